package storetest

import (
	"strconv"
	"strings"
	"time"

	"daybook/internal/day"
	"daybook/internal/fault"
	"daybook/internal/play"
	"daybook/internal/record"
)

func (w *world) streak() [2]int {
	stats := play.Summarise(must(w.Runs.History(w.Context(), "ann")), gameName, w.Clock.Now())
	return [2]int{stats.Streak, stats.BestStreak}
}

var runTests = tests{
	"every move can be repeated": func(w *world) {
		ctx, key := w.Context(), w.key("ann")
		w.refused("a guess before Begin", failure(w.guess(key, answer)), fault.NotStarted)
		started := must(w.Runs.Start(ctx, key))
		w.wait(10 * time.Second)
		w.equal("starting again", must(w.Runs.Start(ctx, key)), started)

		wrong := must(w.guess(key, "wrong"))
		w.equal("the same guess", must(w.guess(key, "wrong")), wrong)
		w.refused("a bad guess", failure(w.guess(key, "")), fault.BadGuess)
		_, _, err := w.Runs.Review(ctx, key)
		w.refused("an early review", err, fault.RunOpen)

		won := must(w.guess(key, answer))
		w.equal("the score", won.Score(), play.Score{ElapsedMs: 10_000, Guesses: 2})
		w.wait(time.Minute)
		w.equal("the winning guess again", must(w.guess(key, answer)), won)
		w.equal("an earlier guess again", must(w.guess(key, "wrong")), won)
		w.refused("a new guess", failure(w.guess(key, "new")), fault.RunEnded)
		w.refused("giving up a win", failure(w.Runs.Resign(ctx, key)), fault.RunEnded)
		w.refused("a hint after the win", failure(w.Runs.Assist(ctx, key)), fault.RunEnded)
	},

	"fifty guesses at once use five attempts": func(w *world) {
		key := w.key("ann")
		servers := []*world{w, w.another(w.Rules)}
		must(w.Runs.Start(w.Context(), key))
		accepted := together(50, func(i int) error { return failure(servers[i%2].guess(key, strconv.Itoa(i))) })
		run := must(w.Runs.Get(w.Context(), key))
		w.equal("accepted, stored and status", []any{accepted, len(run.Guesses), run.Status()}, []any{5, 5, play.Lost})
	},

	"servers that race to create a day agree on its puzzle": func(w *world) {
		seen := make([]string, 8)
		together(len(seen), func(i int) error {
			server := w.another(w.Rules)
			run := must(server.Runs.Start(w.Context(), w.key(numbered(i))))
			seen[i] = string(must(server.Runs.Puzzle(w.Context(), run)).Public)
			return nil
		})
		check(w.Calendar.Stock(w.Context()))
		stored := must(w.store.Puzzle(w.Context(), gameName, monday))
		for _, public := range seen {
			w.equal("the puzzle", public, string(stored.Public))
		}
		w.equal("played and easy", stored.Played && strings.HasPrefix(seen[0], `"easy`), true)
		w.equal("days stocked", len(must(record.Collect(w.store.AllPuzzles(w.Context())))), 1+play.DaysAhead)
	},

	"only today and the archive can be reached": func(w *world) {
		ctx := w.Context()
		check(w.Calendar.Check(ctx, monday))
		check(w.Calendar.Check(ctx, monday-30))
		w.refused("tomorrow", w.Calendar.Check(ctx, monday+1), fault.NotFound)
		w.refused("before the first day", w.Calendar.Check(ctx, monday-31), fault.NotFound)
		w.equal("today's puzzle is withheld from pages", failure(w.Calendar.PublicPuzzle(ctx, gameName, monday)) != nil, true)
		w.at(monday+100, 0)
		check(w.another(w.Rules).Calendar.Check(ctx, monday-30))
	},

	"a run keeps the limit that it began with": func(w *world) {
		key := w.key("ann")
		must(w.Runs.Start(w.Context(), key))
		stricter := w.another(play.Rules{Attempts: 1})
		w.equal("status", must(stricter.guess(key, "wrong")).Status(), play.Playing)
		w.equal("a new run's limit", must(stricter.Runs.Get(w.Context(), w.key("bob"))).AttemptLimit, 1)
	},

	"a run belongs to the date that it began on": func(w *world) {
		ctx := w.Context()
		w.at(monday+1, -30*time.Second)
		prompt, tardy, never := w.key("ann"), w.key("bob"), w.key("cy")
		must(w.Runs.Start(ctx, prompt))
		must(w.Runs.Start(ctx, tardy))

		w.at(monday+1, time.Hour-time.Millisecond)
		w.equal("resumable", must(w.Runs.Resumable(ctx, w.key("ann"))), true)
		w.equal("just in time", must(w.guess(prompt, answer)).Listing(), play.Public)
		w.equal("resumable once won", must(w.Runs.Resumable(ctx, w.key("ann"))), false)
		w.equal("the new day", must(w.Runs.Get(ctx, w.key("ann"))).Status(), play.New)
		w.equal("begun after midnight", must(w.Runs.Start(ctx, never)).Unranked(w.Clock.Now()), play.Archive)
		w.equal("resumable from the archive", must(w.Runs.Resumable(ctx, w.key("cy"))), false)

		w.wait(time.Millisecond)
		w.equal("resumable at one", must(w.Runs.Resumable(ctx, w.key("bob"))), false)
		late := must(w.guess(tardy, answer))
		w.equal("late", []any{late.Unranked(w.Clock.Now()), late.Listing()}, []any{play.Late, play.Unlisted})
	},

	"streaks count dates won on the day": func(w *world) {
		ctx := w.Context()
		w.equal("too fast", w.win("ann", 2999*time.Millisecond).Unranked(w.Clock.Now()), play.TooFast)

		w.at(monday+1, 0)
		w.equal("before today is played", w.streak(), [2]int{1, 1})
		must(w.Runs.Start(ctx, w.key("ann")))
		must(w.Runs.Assist(ctx, w.key("ann")))
		w.equal("assisted comes before too fast", w.win("ann", 0).Unranked(w.Clock.Now()), play.Assisted)

		w.at(monday+3, -time.Minute)
		overnight := must(w.Runs.Start(ctx, w.key("ann")))
		w.at(monday+3, time.Minute)
		w.equal("while yesterday can still be won", w.streak(), [2]int{2, 2})
		must(w.guess(overnight.RunKey, answer))
		w.equal("once it is", w.streak(), [2]int{3, 3})

		w.at(monday+4, 2*time.Hour)
		w.equal("after a missed day", w.streak(), [2]int{0, 3})
		missed := play.RunKey{Player: "ann", Game: gameName, Date: monday + 3}
		must(w.Runs.Start(ctx, missed))
		must(w.guess(missed, answer))
		w.win("ann", time.Minute)
		w.equal("the archive mends nothing", w.streak(), [2]int{1, 3})

		w.at(monday+5, 0)
		must(w.Runs.Start(ctx, w.key("ann")))
		must(w.Runs.Resign(ctx, w.key("ann")))
		w.equal("after a loss", w.streak(), [2]int{0, 3})
	},

	"a run left open does not join the wins on either side": func(w *world) {
		w.win("ann", time.Minute)
		w.at(monday+2, -time.Minute)
		open := must(w.Runs.Start(w.Context(), w.key("ann")))
		w.at(monday+2, time.Minute)
		w.win("ann", time.Minute)
		w.equal("while it is open", w.streak(), [2]int{1, 1})
		must(w.guess(open.RunKey, answer))
		w.equal("once it is won", w.streak(), [2]int{3, 3})
	},

	"statistics take times from ranked wins": func(w *world) {
		for i, seconds := range []time.Duration{40, 1, 10, 25, 90} {
			w.at(monday+day.Date(i), 0)
			w.win("ann", seconds*time.Second, []string{"a", "b"}[:i%3]...)
		}
		stats := play.Summarise(must(w.Runs.History(w.Context(), "ann")), gameName, w.Clock.Now())
		w.equal("played, won, best, median and recent",
			[]any{stats.Played, stats.Won, *stats.BestMs, *stats.MedianMs, len(stats.Recent)}, []any{5, 5, int64(10_000), int64(32_500), 4})
		w.equal("guesses", stats.Guesses, []int{2, 2, 1, 0, 0})
	},
}
