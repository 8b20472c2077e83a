package play_test

import (
	"testing"
	"time"

	. "daybook/internal/app/apptest"
	"daybook/internal/day"
	"daybook/internal/play"
)

func streak(w *World) [2]int {
	stats := w.Stats("ann")
	return [2]int{stats.Streak, stats.BestStreak}
}

func TestStreaksCountDatesWonOnTheDay(t *testing.T) {
	w := NewWorld(t)
	ctx := w.Context()
	w.Equal("too fast", w.Win("ann", 2999*time.Millisecond).Unranked(w.Clock.Now()), play.TooFast)

	w.At(Monday+1, 0)
	w.Equal("before today is played", streak(w), [2]int{1, 1})
	Must(w.Runs.Start(ctx, w.Key("ann")))
	Must(w.Runs.Assist(ctx, w.Key("ann")))
	w.Equal("assisted comes before too fast", w.Win("ann", 0).Unranked(w.Clock.Now()), play.Assisted)

	w.At(Monday+3, -time.Minute)
	overnight := Must(w.Runs.Start(ctx, w.Key("ann")))
	w.At(Monday+3, time.Minute)
	w.Equal("while yesterday can still be won", streak(w), [2]int{2, 2})
	Must(w.Guess(overnight.RunKey, Answer))
	w.Equal("once it is", streak(w), [2]int{3, 3})

	w.At(Monday+4, 2*time.Hour)
	w.Equal("after a missed day", streak(w), [2]int{0, 3})
	missed := play.RunKey{Player: "ann", Game: Toy, Date: Monday + 3}
	Must(w.Runs.Start(ctx, missed))
	Must(w.Guess(missed, Answer))
	w.Win("ann", time.Minute)
	w.Equal("the archive mends nothing", streak(w), [2]int{1, 3})

	w.At(Monday+5, 0)
	Must(w.Runs.Start(ctx, w.Key("ann")))
	Must(w.Runs.Resign(ctx, w.Key("ann")))
	w.Equal("after a loss", streak(w), [2]int{0, 3})
}

func TestARunLeftOpenDoesNotJoinTheWinsOnEitherSide(t *testing.T) {
	w := NewWorld(t)
	w.Win("ann", time.Minute)
	w.At(Monday+2, -time.Minute)
	open := Must(w.Runs.Start(w.Context(), w.Key("ann")))
	w.At(Monday+2, time.Minute)
	w.Win("ann", time.Minute)
	w.Equal("while it is open", streak(w), [2]int{1, 1})
	Must(w.Guess(open.RunKey, Answer))
	w.Equal("once it is won", streak(w), [2]int{3, 3})
}

func TestStatisticsTakeTimesFromRankedWins(t *testing.T) {
	w := NewWorld(t)
	for i, seconds := range []time.Duration{40, 1, 10, 25, 90} {
		w.At(Monday+day.Date(i), 0)
		w.Win("ann", seconds*time.Second, []string{"a", "b"}[:i%3]...)
	}
	stats := w.Stats("ann")
	w.Equal("played, won, best, median and recent",
		[]any{stats.Played, stats.Won, *stats.BestMs, *stats.MedianMs, len(stats.Recent)}, []any{5, 5, int64(10_000), int64(32_500), 4})
	w.Equal("guesses", stats.Guesses, []int{2, 2, 1, 0, 0})
}

func TestARunDatedAfterTodayDoesNotCount(t *testing.T) {
	w := NewWorld(t)
	w.At(Monday+30, 0)
	w.Win("ann", time.Minute)
	for date := range day.Range(Monday, Monday+2) {
		w.At(date, 0)
		w.Win("ann", time.Minute)
	}
	w.Equal("the streak", streak(w), [2]int{3, 3})
}
