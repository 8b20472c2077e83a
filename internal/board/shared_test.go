package board

import (
	"runtime"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

func TestALiveValueIsNeverOlderThanItsRequest(t *testing.T) {
	var (
		value   shared[int64]
		written atomic.Int64
		group   sync.WaitGroup
	)
	for range 8 {
		group.Go(func() {
			for range 500 {
				mine := written.Add(1)
				seen, _ := value.get(time.Now(), func() (int64, time.Duration, error) {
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
	var value shared[int]
	start, loads := time.Now(), 0
	at := func(after time.Duration) int {
		got, _ := value.get(start.Add(after), func() (int, time.Duration, error) { loads++; return loads, time.Second, nil })
		return got
	}
	got := [4]int{at(0), at(999 * time.Millisecond), at(time.Second)}
	value.expire()
	if got[3] = at(time.Second); got != [4]int{1, 1, 2, 3} {
		t.Errorf("loads seen: %v", got)
	}
}
