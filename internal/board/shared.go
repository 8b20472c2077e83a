package board

import (
	"sync"
	"sync/atomic"
	"time"
)

// shared is a value that many requests want at once. It is loaded by one of them at a time.
//
// A request takes the result of any load that began after it arrived, which is as fresh as a
// load of its own. It takes an older result only for as long as that load said it would keep.
type shared[T any] struct {
	begun       atomic.Int64 // how many loads have begun
	expiredUpTo atomic.Int64

	mu      sync.Mutex
	value   T
	load    int64 // which load gave the value
	expires time.Time
}

func (s *shared[T]) get(now time.Time, load func() (value T, keep time.Duration, err error)) (T, error) {
	begunAtArrival := s.begun.Load()
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.load > begunAtArrival || s.load > s.expiredUpTo.Load() && now.Before(s.expires) {
		return s.value, nil
	}
	number := s.begun.Add(1)
	value, keep, err := load()
	if err == nil {
		s.value, s.load, s.expires = value, number, now.Add(keep)
		if keep == 0 {
			s.expires = time.Time{}
		}
	}
	return value, err
}

// expire stops the value, and any that is being loaded, from being kept.
func (s *shared[T]) expire() { s.expiredUpTo.Store(s.begun.Load()) }
