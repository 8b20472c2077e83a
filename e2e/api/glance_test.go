package api_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"daybook/e2e/harness"
)

type glanced struct {
	Player json.RawMessage
	Glance struct {
		HasHistory bool
		Leagues    int
		Games      map[string]struct {
			Streak, Guesses int
			Status          string
		}
	}
}

func TestARunTellsWhereItsPlayerStands(t *testing.T) {
	s := serve(t, "--data", t.TempDir())
	glance := func(c *harness.Client) string {
		return fmt.Sprint(harness.Ask[glanced](c, "GET", "/api/code/today/run", "").Glance)
	}
	equal(t, "a stranger", glance(s.visitor()), "{false 0 map[binary:{0 0 new} code:{0 0 new}]}")

	ann := s.player("Ann")
	ann.Do("POST", "/api/leagues", `{"name":"Office"}`)
	ann.Do("DELETE", harness.Ask[league](ann, "POST", "/api/leagues", `{"name":"Left"}`).path("/members/me"), "")
	ann.Win("code")
	s.Stop()
	s.Start("--now=2027-01-05T08:00:00Z")
	ann.Win("binary")
	equal(t, "the next day", glance(ann), "{true 1 map[binary:{1 1 won} code:{1 0 new}]}")

	run := ann.Begin("code", "today")
	playerAfter := func(guess string) string {
		return string(harness.Ask[glanced](ann, "POST", run.Path("guess"), harness.GuessBody(guess)).Player)
	}
	equal(t, "a run in play", playerAfter(run.WrongCodes(1)[0]), "")
	equal(t, "a dated read", harness.Ask[glanced](ann, "GET", run.Path("run"), "").Glance.Games["code"].Status, "playing")
	equal(t, "a result", playerAfter(run.Answer()), `{"name":"Ann","streak":2,"leagues":1}`)
	equal(t, "a move after it", harness.Ask[glanced](ann, "DELETE", run.Path("entry"), "").Glance.Games["code"].Streak, 2)
}

func TestADayIsComparedWithTheBoardAndEachLeague(t *testing.T) {
	s := serve(t, "--data", t.TempDir())
	ann, bob, cy := s.player("Ann"), s.player("Bob"), s.player("Cy")
	office, home := harness.Ask[league](ann, "POST", "/api/leagues", `{"name":"Office"}`), harness.Ask[league](ann, "POST", "/api/leagues", `{"name":"Home"}`)
	bob.Do("POST", "/api/leagues/join", office.invitation())
	cy.Do("POST", "/api/leagues/join", home.invitation())
	median := func() *int64 {
		return harness.Ask[struct{ MedianMs *int64 }](ann, "GET", today+"/leaderboard", "").MedianMs
	}
	equal(t, "an empty board's median", median(), (*int64)(nil))

	first, stranger := ann.Win("code"), s.player("Eve").Win("code")
	bob.Begin("code", "today")
	equal(t, "the median", *median(), (first.ElapsedMs+stranger.ElapsedMs)/2)

	s.Stop()
	s.Start("--now=2027-01-11T08:00:00Z")
	s.player("Dee").Do("POST", "/api/leagues/join", office.invitation())
	days := harness.Ask[struct {
		Leagues []struct {
			Name    string
			Results []struct {
				Name, Status string
				You          bool
				Rank, Points int
			}
		}
	}](ann, "GET", first.Path("leagues"), "")
	equal(t, "the leagues", fmt.Sprint(days.Leagues), "[{Office [{Ann won true 1 5} {Bob playing false 0 0}]} {Home [{Ann won true 1 5}]}]")
	equal(t, "a stranger's", string(s.visitor().Do("GET", first.Path("leagues"), "").Body), `{"date":"2027-01-04","leagues":[]}`)

	shown := harness.Ask[struct {
		Games map[string]struct{ Champions json.RawMessage }
	}](bob, "GET", office.path(""), "")
	equal(t, "last week's champion", string(shown.Games["code"].Champions), `[{"member":"`+office.Members[0].ID+`","points":5}]`)
	equal(t, "of a game that nobody won", string(shown.Games["binary"].Champions), "[]")
}
