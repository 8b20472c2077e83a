package play

import (
	"slices"
	"time"

	"daybook/internal/day"
)

const recentTimes = 30

// Stats sums up one player's runs of one game.
type Stats struct {
	// Played and Won count ended runs, the archive included.
	Played     int `json:"played"`
	Won        int `json:"won"`
	Streak     int `json:"streak"`
	BestStreak int `json:"bestStreak"`
	// Times come from ranked wins alone: an archive page shows its clues before the clock starts.
	BestMs   *int64      `json:"bestMs"`
	MedianMs *int64      `json:"medianMs"`
	Recent   []DatedTime `json:"recent"`
	// Guesses counts the wins in one guess, in two, and so on.
	Guesses []int `json:"guesses"`
}

// DatedTime is the time of one ranked win.
type DatedTime struct {
	Date      day.Date `json:"date"`
	ElapsedMs int64    `json:"elapsedMs"`
}

// Summarise derives a game's statistics from a player's history, which is oldest first.
// A run dated after today was played while the clock was wrong, and waits for its day.
func Summarise(history []Run, game string, now time.Time) Stats {
	runs := slices.DeleteFunc(slices.Clone(history), func(run Run) bool { return run.Game != game || run.Date > day.Of(now) })
	stats := Stats{Recent: []DatedTime{}, Guesses: []int{}}
	var times []int64
	for _, run := range runs {
		if run.Ended() {
			stats.Played++
		}
		if run.Solved {
			stats.Won++
			for len(stats.Guesses) < max(len(run.Guesses), run.AttemptLimit) {
				stats.Guesses = append(stats.Guesses, 0)
			}
			stats.Guesses[len(run.Guesses)-1]++
		}
		if run.RankedWin() {
			times = append(times, run.ElapsedMs())
			stats.Recent = append(stats.Recent, DatedTime{run.Date, run.ElapsedMs()})
		}
	}
	if n := len(times); n > 0 {
		slices.Sort(times)
		stats.BestMs, stats.MedianMs = new(times[0]), new((times[(n-1)/2]+times[n/2])/2)
		stats.Recent = stats.Recent[max(0, n-recentTimes):]
	}
	stats.Streak, stats.BestStreak = streaks(runs, now)
	return stats
}

func (r Run) countsForStreak(now time.Time) bool {
	reason := r.Unranked(now)
	return reason != Archive && reason != Late
}

// streaks counts consecutive dates won. A streak is not over while its next date can still be won.
func streaks(runs []Run, now time.Time) (current, best int) {
	var next day.Date // the date that would carry the streak on
	nextIsOpen := false
	for _, run := range runs {
		if !run.countsForStreak(now) {
			continue
		}
		if !run.Ended() {
			nextIsOpen = nextIsOpen || run.Date == next
			continue
		}
		if run.Date != next || !run.Solved {
			current = 0
		}
		if run.Solved {
			current++
		}
		best, next, nextIsOpen = max(best, current), run.Date+1, false
	}
	if next < day.Of(now) && !nextIsOpen {
		current = 0
	}
	return current, best
}
