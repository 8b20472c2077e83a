package board

import "time"

const (
	// entriesAMinute is how much counting one open board is worth.
	entriesAMinute = 100_000
	longestPause   = 10 * time.Minute
)

// RecountPause gives how long the count of an open board stays good enough. A huge board costs the most to count,
// and moves the least in a minute. But one that has only just opened grows fast, so the pause is at most
// a hundredth of its age.
func RecountPause(entries int, openFor time.Duration) time.Duration {
	if entries <= entriesAMinute {
		return 0
	}
	return min(time.Duration(entries)*time.Minute/entriesAMinute, openFor/100, longestPause)
}

// goodEnough reports whether counting the board again can wait.
func (s Snapshot) goodEnough(now time.Time) bool {
	counted, age := decodeCounts(s.Counts), now.Sub(s.AsOf)
	return counted != nil && !counted.header.Partial && now.Before(s.Board.openUntil()) &&
		age >= 0 && age < RecountPause(counted.total(), now.Sub(s.Board.Date.Time()))
}
