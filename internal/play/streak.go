package play

import (
	"time"

	"daybook/internal/day"
)

// streak counts consecutive dates won.
type streak struct {
	length, best int
	// next is the date that would carry the streak on.
	next day.Date
	// nextInPlay says that its run has begun, and can still be won in time.
	nextInPlay bool
}

func (r Run) countsForStreak(now time.Time) bool {
	reason := r.Unranked(now)
	return reason != Archive && reason != Late
}

// add takes runs in order of date.
func (s *streak) add(run Run, now time.Time) {
	if !run.countsForStreak(now) {
		return
	}
	if !run.Ended() {
		s.nextInPlay = s.nextInPlay || run.Date == s.next
		return
	}
	if run.Date != s.next || !run.Solved {
		s.length = 0
	}
	if run.Solved {
		s.length++
	}
	s.best, s.next, s.nextInPlay = max(s.best, s.length), run.Date+1, false
}

// on gives the streak's length. It is not over while its next date can still be won.
func (s *streak) on(today day.Date) int {
	if s.next < today && !s.nextInPlay {
		return 0
	}
	return s.length
}
