// Package day is the UTC calendar that puzzles follow.
package day

import (
	"fmt"
	"iter"
	"time"
)

// Date counts UTC days from 1970-01-01, so dates compare and add as integers.
// Its text form is YYYY-MM-DD.
type Date int32

// Last is 9999-12-31, the last date that sorts correctly as text.
const Last Date = 2932896

const secondsPerDay = 24 * 60 * 60

// Of gives the UTC date that holds the instant t.
func Of(t time.Time) Date {
	return Date(t.Truncate(secondsPerDay*time.Second).Unix() / secondsPerDay)
}

// Parse reads YYYY-MM-DD.
func Parse(text string) (Date, error) {
	t, err := time.Parse(time.DateOnly, text)
	if err != nil {
		return 0, fmt.Errorf("%.40q is not a calendar date in the form YYYY-MM-DD", text)
	}
	return Of(t), nil
}

// Range yields the dates from first to last, both included.
func Range(first, last Date) iter.Seq[Date] {
	return func(yield func(Date) bool) {
		for d := first; d <= last; d++ {
			if !yield(d) {
				return
			}
		}
	}
}

// Time gives the midnight at which the date begins.
func (d Date) Time() time.Time { return time.Unix(int64(d)*secondsPerDay, 0).UTC() }

// Monday gives the first day of the date's Monday-to-Sunday week.
func (d Date) Monday() Date { return d - Date((d.Time().Weekday()+6)%7) }

func (d Date) String() string { return d.Time().Format(time.DateOnly) }

// MarshalText writes YYYY-MM-DD.
func (d Date) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads YYYY-MM-DD.
func (d *Date) UnmarshalText(text []byte) (err error) {
	*d, err = Parse(string(text))
	return err
}
