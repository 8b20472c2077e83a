package day_test

import (
	"testing"
	"time"

	"daybook/internal/day"
)

func TestTheDateIsUTCsWhereverTheClockIs(t *testing.T) {
	instant := time.Date(2027, 3, 14, 23, 59, 59, 999e6, time.UTC)
	for _, offset := range []int{-8 * 3600, 0, 5*3600 + 45*60, 14 * 3600} {
		local := instant.In(time.FixedZone("", offset))
		if got := day.Of(local).String() + " " + day.Of(local.Add(time.Millisecond)).String(); got != "2027-03-14 2027-03-15" {
			t.Errorf("at %v: %s", local, got)
		}
	}
}

func TestWeeksRunFromMondayToSunday(t *testing.T) {
	monday, _ := day.Parse("2026-12-28")
	for date := range day.Range(monday, monday+6) {
		if date.Monday() != monday {
			t.Errorf("the week of %s begins on %s", date, date.Monday())
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range []string{"2028-02-29", "2027-02-29", "2027-1-4", "1969-12-31", "0000-01-01", "9999-12-31"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if date, err := day.Parse(text); err == nil && date.String() != text {
			t.Errorf("%q was read as %s", text, date)
		}
	})
}
