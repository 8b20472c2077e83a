package board

import (
	"context"
	"errors"
	"runtime"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

func TestALiveValueIsNeverOlderThanItsRequest(t *testing.T) {
	var (
		value   = newCoalesced[int64]()
		written atomic.Int64
		group   sync.WaitGroup
	)
	for range 8 {
		group.Go(func() {
			for range 500 {
				mine := written.Add(1)
				seen, _ := value.get(t.Context(), time.Now(), func() (int64, time.Duration, error) {
					defer runtime.Gosched()
					return written.Load(), 0, nil
				})
				if seen < mine {
					t.Errorf("wrote %d, then read %d", mine, seen)
				}
			}
		})
	}
	group.Wait()
}

func TestAKeptValueLastsUntilItsTimeOrExpire(t *testing.T) {
	value := newCoalesced[int]()
	start, loads := time.Now(), 0
	at := func(after time.Duration) int {
		got, _ := value.get(t.Context(), start.Add(after), func() (int, time.Duration, error) { loads++; return loads, time.Second, nil })
		return got
	}
	got := [4]int{at(0), at(999 * time.Millisecond), at(time.Second)}
	value.expire()
	if got[3] = at(time.Second); got != [4]int{1, 1, 2, 3} {
		t.Errorf("loads seen: %v", got)
	}
}

func TestARequestCanStopWaitingForAStalledLoad(t *testing.T) {
	value := newCoalesced[int]()
	_, err := value.get(t.Context(), time.Now(), func() (int, time.Duration, error) {
		impatient, cancel := context.WithTimeout(t.Context(), time.Millisecond)
		defer cancel()
		got, err := value.get(impatient, time.Now(), nil)
		return got, 0, err
	})
	if !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
}
