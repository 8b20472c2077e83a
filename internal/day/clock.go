package day

import "time"

// Clock tells the time. The server's clock decides every date and every result.
type Clock func() time.Time

// Now gives the time in UTC, cut to the millisecond that the stores keep.
func (c Clock) Now() time.Time { return c().UTC().Truncate(time.Millisecond) }

// Today gives the date of the current puzzle.
func (c Clock) Today() Date { return Of(c()) }

// ClockFrom makes a clock that reads start now and runs on from there.
func ClockFrom(start time.Time) Clock {
	origin := time.Now()
	return func() time.Time { return start.Add(time.Since(origin)) }
}
