package api_test

import (
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"daybook/e2e/harness"
)

const today = "/api/code/" + harness.Monday

func TestAWinGoesOnTheBoardUnderThePlayersName(t *testing.T) {
	s := serve(t)
	ann := s.player("<b>Ann</b>")
	run := ann.Begin("code", "today")
	ann.Guess(run, run.WrongCodes(1)[0])
	won := ann.Guess(run, run.Answer())
	equal(t, "the run", []any{won.Status, won.Ranked, won.Posted, won.Rank, len(won.Guesses)}, []any{"won", true, true, 1, 2})

	stranger := s.visitor()
	board := harness.Ask[harness.Leaderboard](stranger, "GET", today+"/leaderboard", "")
	entry := board.Entries[0]
	equal(t, "the entry", []any{board.Total, entry.ID, entry.Name, entry.ElapsedMs, entry.Guesses}, []any{1, won.EntryID, "<b>Ann</b>", won.ElapsedMs, 2})
	equal(t, "the stranger's cookie", stranger.Cookie, "")
}

func TestNothingIsGivenAwayEarly(t *testing.T) {
	s := serve(t)
	for _, game := range []string{"code", "binary"} {
		c, path := s.player("Ann"), "/api/"+game+"/"
		equal(t, "the puzzle before Begin", len(harness.Ask[harness.Run](c, "GET", path+"today/run", "").Puzzle), 0)
		equal(t, "review before Begin", c.Do("GET", path+"today/review", "").Refusal(), "409 not_started")
		equal(t, "a guess before Begin", c.Do("POST", path+harness.Monday+"/guess", harness.GuessBody("0")).Refusal(), "409 not_started")
		for _, request := range [][3]string{{"GET", "run"}, {"GET", "review"}, {"GET", "leaderboard"}, {"POST", "start", "{}"}} {
			equal(t, "tomorrow's "+request[1], c.Do(request[0], path+"2027-01-05/"+request[1], request[2]).Refusal(), "404 not_found")
		}

		run := c.Begin(game, "today")
		equal(t, "review in play", c.Do("GET", run.Path("review"), "").Refusal(), "409 run_open")
		for _, route := range []string{run.Path("run"), "/api/me", "/api/me/runs", "/api/me/export"} {
			if body := string(c.Do("GET", route, "").Body); strings.Contains(body, `"`+run.Answer()+`"`) {
				t.Errorf("%s gives the answer: %s", route, body)
			}
		}
		c.Do("POST", run.Path("resign"), "{}")
		equal(t, "the answer at last", harness.Ask[struct{ Answer string }](c, "GET", run.Path("review"), "").Answer, run.Answer())
		equal(t, "review by another", s.visitor().Do("GET", run.Path("review"), "").Refusal(), "409 not_started")
	}
}

func TestBadInputIsNamedAndCostsNoAttempt(t *testing.T) {
	c := serve(t).player("Ann")
	run := c.Begin("code", "today")
	for _, bad := range []struct{ method, path, body, refusal, message string }{
		{"POST", today + "/guess", `{"guess":"04"}`, "400 bad_guess", "three"},
		{"POST", today + "/guess", `{"guess":"0421"}`, "400 bad_guess", "three"},
		{"POST", today + "/guess", `{"guess":"a42"}`, "400 bad_guess", "digit"},
		{"POST", today + "/guess", `{"guess":"044"}`, "400 bad_guess", "digit"},
		{"POST", today + "/guess", `{}`, "400 bad_guess", "three"},
		{"POST", today + "/guess", `{"guess":142}`, "400 bad_request", `"guess" must be a string`},
		{"POST", today + "/guess", `{"guess":"042"`, "400 bad_request", "JSON"},
		{"POST", today + "/guess", `{"guess":"042"}{}`, "400 bad_request", "JSON"},
		{"POST", today + "/resign", `[]`, "400 bad_request", "JSON"},
		{"POST", today + "/resign", ``, "415 not_json", "Content-Type"},
		{"POST", today + "/guess", `{"guess":"042","pad":"` + strings.Repeat("x", 4096) + `"}`, "413 too_large", "4096"},
		{"POST", "/api/code/today/guess", `{"guess":"042"}`, "400 bad_request", "own date"},
		{"POST", "/api/code/2027-02-30/guess", `{"guess":"042"}`, "400 bad_request", "2027-02-30"},
		{"POST", today + "/assist", `{}`, "404 not_found", "no hints"},
		{"GET", "/api/code/1999-01-01/run", ``, "404 not_found", "begins on 2026-12-05"},
		{"GET", "/api/chess/today/run", ``, "404 not_found", "chess"},
		{"GET", "/api/me/runs?month=2027-13", ``, "400 bad_request", "2027-13"},
		{"GET", "/api/nothing", ``, "404 not_found", "route"},
		{"OPTIONS", today + "/guess", ``, "405 bad_method", "POST"},
		{"PUT", today + "/entry", ``, "409 run_open", "Finish"},
		{"PUT", "/api/me", `{"name":"a\u202eb","autoPost":false}`, "400 bad_name", "direction"},
	} {
		reply := c.Do(bad.method, bad.path, bad.body)
		if reply.Refusal() != bad.refusal || !strings.Contains(strings.ReplaceAll(string(reply.Body), `\"`, `"`), bad.message) {
			t.Errorf("%s %s %.30s: %d %s", bad.method, bad.path, bad.body, reply.Status, reply.Body)
		}
	}
	equal(t, "a form from another site", c.Do("POST", today+"/resign", "{}", "Content-Type", "text/plain").Refusal(), "415 not_json")
	after := harness.Ask[harness.Run](c, "GET", run.Path("run"), "")
	equal(t, "the run", []any{after.Status, len(after.Guesses)}, []any{"playing", 0})
	me := harness.Ask[me](c, "GET", "/api/me", "")
	equal(t, "the settings", []any{me.Name, me.AutoPost}, []any{"Ann", true})
}

func TestTheBinaryPuzzleTakesOnlyAGridThatKeepsTheRules(t *testing.T) {
	s := serve(t)
	c := s.player("Ann")
	run := c.Begin("binary", "today")
	answer := run.Answer()
	inverted := strings.NewReplacer("0", "1", "1", "0").Replace(answer)
	for _, grid := range []string{"." + answer[1:], answer[:36], strings.Repeat("0", 64), inverted, "x"} {
		equal(t, grid, c.Do("POST", run.Path("guess"), harness.GuessBody(grid)).Refusal(), "400 bad_guess")
	}
	c.Do("POST", run.Path("assist"), "{}")
	won := c.Guess(run, answer)
	equal(t, "the run", []any{won.Status, won.UnrankedReason, won.AttemptLimit, len(won.Guesses)}, []any{"won", "assisted", (*int)(nil), 1})
	equal(t, "posting it", c.Do("PUT", run.Path("entry"), "{}").Refusal(), "409 not_ranked")
	equal(t, "the streak", harness.Ask[me](c, "GET", "/api/me", "").Stats["binary"].Streak, 1)
}

func TestAKilledServerKeepsTheFiveOfFiftyGuessesThatItTook(t *testing.T) {
	s := serve(t, "--data", t.TempDir())
	c := s.player("Ann")
	run := c.Begin("code", "today")
	var (
		taken sync.Map
		group sync.WaitGroup
	)
	for _, guess := range run.WrongCodes(50) {
		group.Go(func() {
			reply, err := c.Try("POST", run.Path("guess"), harness.GuessBody(guess))
			if reply.Status == http.StatusOK {
				taken.Store(guess, true)
			} else if reply.Refusal() != "409 run_ended" {
				t.Errorf("%s: %v %s", guess, err, reply.Body)
			}
		})
	}
	group.Wait()
	s.Kill()
	s.Start()
	after := harness.Ask[harness.Run](c, "GET", run.Path("run"), "")
	equal(t, "the run", []any{after.Status, len(after.Guesses), string(after.Puzzle)}, []any{"lost", 5, string(run.Puzzle)})
	for _, guess := range after.Guesses {
		taken.Delete(guess)
	}
	taken.Range(func(guess, _ any) bool { t.Errorf("%s was acknowledged, and is gone", guess); return true })
}

func TestTheDayTurnsAtMidnight(t *testing.T) {
	s := serve(t, "--data", t.TempDir())
	c := s.player("Ann")
	run := c.Begin("code", "today")
	s.Stop()
	s.Start("--now=" + harness.Monday + "T23:59:58Z")
	for deadline := time.Now().Add(time.Minute); !strings.Contains(s.Log(), `"msg":"published","date":"2027-01-05"`); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("nothing was published: %s", s.Log())
		}
	}
	next := harness.Ask[harness.Run](c, "GET", "/api/code/today/run", "")
	equal(t, "the new day", []string{next.Date, next.Status, next.Resume}, []string{"2027-01-05", "new", harness.Monday})
	won := c.Guess(run, run.Answer())
	equal(t, "yesterday's run", []any{won.Date, won.Ranked, won.Rank}, []any{harness.Monday, true, 1})
	equal(t, "yesterday for others", s.visitor().Begin("code", harness.Monday).UnrankedReason, "archive")
}

func TestSettingsChangeTheRules(t *testing.T) {
	c := serve(t, "--attempts=2", "--min-time=1h", "--no-board").player("Ann")
	won := c.Win("code")
	equal(t, "the run", []any{*won.AttemptLimit, won.UnrankedReason}, []any{2, "too_fast"})
	equal(t, "the board", c.Do("GET", today+"/leaderboard", "").Refusal(), "404 not_found")
	equal(t, "leagues", c.Do("POST", "/api/leagues", `{"name":"Class"}`).Refusal(), "200")
}
