package server

import (
	"context"
	"sync"
	"time"
)

// An allowance says how much work a queue lets through.
type allowance struct {
	// atOnce is how many jobs run together.
	atOnce int
	// Work is measured in time. A queue earns share of each second that passes, and can save up to savings.
	share   float64
	savings time.Duration
	// room is how many requests it holds, and roomWhenPoor how many once less than a quarter of its savings is left.
	room, roomWhenPoor int
}

// A queue gives requests their turns at costly work, in the order in which they came.
// Once its savings are spent it slows a few requests down to what it earns, and turns a crowd away.
type queue struct {
	allowance
	refusal error
	turns   chan struct{}

	mu   sync.Mutex
	held int
	// paidAt is when the work done so far is earned. It lies ahead for a queue in debt.
	paidAt time.Time
}

func newQueue(a allowance, refusal error) *queue {
	return &queue{allowance: a, refusal: refusal, turns: make(chan struct{}, a.atOnce)}
}

// join counts a request until it leaves, or refuses it for want of room.
func (q *queue) join() error {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.held >= q.roomNow() {
		return q.refusal
	}
	q.held++
	return nil
}

func (q *queue) leave() {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.held--
}

func (q *queue) roomNow() int {
	if time.Since(q.paidAt) < q.timeToEarn(q.savings/4) {
		return q.roomWhenPoor
	}
	return q.room
}

func (q *queue) timeToEarn(work time.Duration) time.Duration {
	return time.Duration(float64(work) / q.share)
}

// inTurn does the job of a request that has joined, unless it is refused or ctx ends first.
func (q *queue) inTurn(ctx context.Context, job func() error) error {
	select {
	case q.turns <- struct{}{}:
		defer func() { <-q.turns }()
	case <-ctx.Done():
		return q.refusal
	}
	q.mu.Lock()
	// The jobs ahead may have spent the savings. Then a crowd is told so now, and not after a long wait.
	crowded, debt := q.held > q.roomNow(), time.Until(q.paidAt)
	q.mu.Unlock()
	if crowded || debt > 0 && !sleep(ctx, debt) {
		return q.refusal
	}
	return job()
}

func (q *queue) chargeSince(began time.Time) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if richest := time.Now().Add(-q.timeToEarn(q.savings)); q.paidAt.Before(richest) {
		q.paidAt = richest
	}
	q.paidAt = q.paidAt.Add(q.timeToEarn(time.Since(began)))
}
