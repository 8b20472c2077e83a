package play_test

import (
	"strconv"
	"strings"
	"testing"
	"time"

	. "daybook/internal/app/apptest"
	"daybook/internal/fault"
	"daybook/internal/play"
	"daybook/internal/player"
	"daybook/internal/store/record"
	"daybook/internal/words"
)

func TestEveryMoveCanBeRepeated(t *testing.T) {
	w := NewWorld(t)
	ctx, key := w.Context(), w.Key("ann")
	w.Refused("a guess before Begin", Failure(w.Guess(key, Answer)), fault.NotStarted)
	started := Must(w.Runs.Start(ctx, key))
	w.Wait(10 * time.Second)
	w.Equal("starting again", Must(w.Runs.Start(ctx, key)), started)

	wrong := Must(w.Guess(key, "wrong"))
	w.Equal("the same guess", Must(w.Guess(key, "wrong")), wrong)
	w.Refused("a bad guess", Failure(w.Guess(key, "")), fault.BadGuess)
	_, _, err := w.Runs.Review(ctx, key, words.English())
	w.Refused("an early review", err, fault.RunOpen)

	won := Must(w.Guess(key, Answer))
	w.Equal("the score", won.Score(), play.Score{ElapsedMs: 10_000, Guesses: 2})
	w.Wait(time.Minute)
	w.Equal("the winning guess again", Must(w.Guess(key, Answer)), won)
	w.Equal("an earlier guess again", Must(w.Guess(key, "wrong")), won)
	w.Refused("a new guess", Failure(w.Guess(key, "new")), fault.RunEnded)
	w.Refused("giving up a win", Failure(w.Runs.Resign(ctx, key)), fault.RunEnded)
	w.Refused("a hint after the win", Failure(w.Runs.Assist(ctx, key)), fault.RunEnded)
}

func TestFiftyGuessesAtOnceUseFiveAttempts(t *testing.T) {
	w := NewWorld(t)
	key := w.Key("ann")
	servers := []*World{w, w.Another(w.Rules)}
	Must(w.Runs.Start(w.Context(), key))
	accepted := Together(50, func(i int) error { return Failure(servers[i%2].Guess(key, strconv.Itoa(i))) })
	run := Must(w.Runs.Get(w.Context(), key))
	w.Equal("accepted, stored and status", []any{accepted, len(run.Guesses), run.Status()}, []any{5, 5, play.Lost})
}

func TestServersThatRaceToCreateADayAgreeOnItsPuzzle(t *testing.T) {
	w := NewWorld(t)
	seen := make([]string, 8)
	Together(len(seen), func(i int) error {
		server := w.Another(w.Rules)
		run := Must(server.Runs.Start(w.Context(), w.Key(Numbered(i))))
		seen[i] = string(Must(server.Runs.Puzzle(w.Context(), run)).Public)
		return nil
	})
	Check(w.Calendar.Stock(w.Context()))
	stored := Must(w.Store.Puzzle(w.Context(), Toy, Monday))
	for _, public := range seen {
		w.Equal("the puzzle", public, string(stored.Public))
	}
	w.Equal("played and easy", stored.Played && strings.HasPrefix(seen[0], `"easy`), true)
	w.Equal("days stocked", len(Must(record.Collect(w.Store.AllPuzzles(w.Context())))), 1+play.DaysAhead)
}

func TestOnlyTodayAndTheArchiveCanBeReached(t *testing.T) {
	w := NewWorld(t)
	ctx := w.Context()
	Check(w.Calendar.Check(ctx, w.Calendar.Games()[0], Monday))
	Check(w.Calendar.Check(ctx, w.Calendar.Games()[0], Monday-30))
	w.Refused("tomorrow", w.Calendar.Check(ctx, w.Calendar.Games()[0], Monday+1), fault.NotFound)
	w.Refused("before the first day", w.Calendar.Check(ctx, w.Calendar.Games()[0], Monday-31), fault.NotFound)
	w.Equal("today's puzzle is withheld from pages", Failure(w.Calendar.PublicPuzzle(ctx, Toy, Monday)) != nil, true)
	w.At(Monday+100, 0)
	Check(w.Another(w.Rules).Calendar.Check(ctx, w.Calendar.Games()[0], Monday-30))
}

func TestARunKeepsTheLimitThatItBeganWith(t *testing.T) {
	w := NewWorld(t)
	key := w.Key("ann")
	Must(w.Runs.Start(w.Context(), key))
	stricter := w.Another(play.Rules{Attempts: 1})
	w.Equal("status", Must(stricter.Guess(key, "wrong")).Status(), play.Playing)
	w.Equal("a new run's limit", Must(stricter.Runs.Get(w.Context(), w.Key("bob"))).AttemptLimit, 1)
}

func TestARunBelongsToTheDateThatItBeganOn(t *testing.T) {
	w := NewWorld(t)
	ctx := w.Context()
	w.At(Monday+1, -30*time.Second)
	resumable := func(id player.ID) bool { return Must(w.Runs.Glance(ctx, id, w.Clock.Today())).Games[Toy].Resumable }
	prompt, tardy, never := w.Key("ann"), w.Key("bob"), w.Key("cy")
	Must(w.Runs.Start(ctx, prompt))
	Must(w.Runs.Start(ctx, tardy))

	w.At(Monday+1, time.Hour-time.Millisecond)
	w.Equal("resumable", resumable("ann"), true)
	w.Equal("just in time", Must(w.Guess(prompt, Answer)).Listing(), play.Public)
	w.Equal("resumable once won", resumable("ann"), false)
	w.Equal("the new day", Must(w.Runs.Get(ctx, w.Key("ann"))).Status(), play.New)
	w.Equal("begun after midnight", Must(w.Runs.Start(ctx, never)).Unranked(w.Clock.Now()), play.Archive)
	w.Equal("resumable from the archive", resumable("cy"), false)

	w.Wait(time.Millisecond)
	w.Equal("resumable at one", resumable("bob"), false)
	late := Must(w.Guess(tardy, Answer))
	w.Equal("late", []any{late.Unranked(w.Clock.Now()), late.Listing()}, []any{play.Late, play.Unlisted})
}

func TestAWinTimedByAClockThatSteppedBackIsNotRanked(t *testing.T) {
	w := NewWorld(t).Another(play.Rules{Attempts: 5})
	w.Equal("the reason", w.Win("ann", -time.Minute).Unranked(w.Clock.Now()), play.TooFast)
}
