package board

import (
	"context"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"
)

// coalesced is a value that many requests want at once. It is loaded by one of them at a time.
//
// A request takes the result of any load that began after it arrived, which is as fresh as a
// load of its own. It takes an older result only for as long as that load said it would keep.
type coalesced[T any] struct {
	begun       atomic.Int64 // how many loads have begun
	expiredUpTo atomic.Int64

	turn    *semaphore.Weighted // not a mutex, so that a request can stop waiting
	value   T
	load    int64 // which load gave the value
	expires time.Time
}

func newCoalesced[T any]() *coalesced[T] { return &coalesced[T]{turn: semaphore.NewWeighted(1)} }

func (c *coalesced[T]) get(ctx context.Context, now time.Time, load func() (value T, keep time.Duration, err error)) (T, error) {
	begunAtArrival := c.begun.Load()
	if err := c.turn.Acquire(ctx, 1); err != nil {
		return *new(T), err
	}
	defer c.turn.Release(1)
	if c.load > begunAtArrival || c.load > c.expiredUpTo.Load() && now.Before(c.expires) {
		return c.value, nil
	}
	number := c.begun.Add(1)
	value, keep, err := load()
	if err == nil {
		c.value, c.load, c.expires = value, number, now.Add(keep)
		if keep == 0 {
			c.expires = time.Time{}
		}
	}
	return value, err
}

// expire stops the value, and any that is being loaded, from being kept.
func (c *coalesced[T]) expire() { c.expiredUpTo.Store(c.begun.Load()) }
