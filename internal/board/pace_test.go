package board

import (
	"testing"
	"time"

	"daybook/internal/day"
)

func TestOnlyAHugeOpenBoardWaitsToBeCounted(t *testing.T) {
	const date day.Date = 20_000
	for _, c := range []struct {
		entries      uint32
		openFor, age time.Duration
		waits        bool
	}{
		{100_000, 12 * time.Hour, time.Second, false},
		{500_000, 12 * time.Hour, 4 * time.Minute, true},
		{500_000, 12 * time.Hour, 5 * time.Minute, false},
		{500_000, 12 * time.Hour, -time.Hour, false},
		{9_000_000, 30 * time.Minute, time.Minute, false},
		{9_000_000, 24 * time.Hour, 10 * time.Minute, false},
		{500_000, 26 * time.Hour, time.Minute, false},
	} {
		data, err := (&counts{countsHeader{Scores: 1}, []step{{Through: c.entries}}}).encode()
		now := date.Time().Add(c.openFor)
		if got := (Snapshot{Board: ID{Date: date}, AsOf: now.Add(-c.age), Counts: data}).goodEnough(now); err != nil || got != c.waits {
			t.Errorf("%+v: got %v, %v", c, got, err)
		}
	}
}
