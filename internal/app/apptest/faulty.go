package apptest

import (
	"context"
	"errors"
	"iter"
	"sync"
	"sync/atomic"
	"time"

	"daybook/internal/app"
	"daybook/internal/board"
	"daybook/internal/day"
	"daybook/internal/league"
	"daybook/internal/play"
	"daybook/internal/player"
)

// ErrBroken is what a call fails with.
var ErrBroken = errors.New("the store is broken")

// Call names a method of the store that a test can get in the way of.
type Call string

// The calls.
const (
	PutRun     Call = "PutRun"
	GetPlayer  Call = "Player"
	PutLeague  Call = "PutLeague"
	Entries    Call = "Entries"
	Snapshot   Call = "Snapshot"
	MarkStale  Call = "MarkStale"
	Runs       Call = "Runs"
	Summary    Call = "Summary"
	PutSummary Call = "PutSummary"
)

// Faulty is a real store, with something done before the calls that a test chooses.
type Faulty struct {
	app.Store
	// RunsRead counts what Runs has given.
	RunsRead atomic.Int64
	before   sync.Map // Call to func(context.Context) error
}

// Fail makes every such call fail until Mend.
func (f *Faulty) Fail(call Call) {
	f.before.Store(call, func(context.Context) error { return ErrBroken })
}

// Stall makes every such call wait until its caller gives up, until Mend.
func (f *Faulty) Stall(call Call) {
	f.before.Store(call, func(ctx context.Context) error { <-ctx.Done(); return ctx.Err() })
}

// Mend lets all calls through again.
func (f *Faulty) Mend() { f.before.Clear() }

// Race runs first, pauses it just before its next such call, and runs second meanwhile.
// It panics if first never makes the call, as the race would then not have happened.
func (f *Faulty) Race(call Call, first, second func()) {
	raced := false
	f.before.Store(call, func(context.Context) error {
		f.before.Delete(call)
		second()
		raced = true
		return nil
	})
	first()
	if !raced {
		panic("there was no call of " + call)
	}
}

func (f *Faulty) meet(ctx context.Context, call Call) error {
	if do, ok := f.before.Load(call); ok {
		return do.(func(context.Context) error)(ctx)
	}
	return nil
}

// PutRun implements play.Store.
func (f *Faulty) PutRun(ctx context.Context, run play.Run) error {
	if err := f.meet(ctx, PutRun); err != nil {
		return err
	}
	return f.Store.PutRun(ctx, run)
}

// Runs implements play.Store.
func (f *Faulty) Runs(ctx context.Context, id player.ID, from, to day.Date, limit int) ([]play.Run, error) {
	if err := f.meet(ctx, Runs); err != nil {
		return nil, err
	}
	runs, err := f.Store.Runs(ctx, id, from, to, limit)
	f.RunsRead.Add(int64(len(runs)))
	return runs, err
}

// Summary implements play.Store.
func (f *Faulty) Summary(ctx context.Context, id player.ID) (play.Summary, error) {
	if err := f.meet(ctx, Summary); err != nil {
		return play.Summary{}, err
	}
	return f.Store.Summary(ctx, id)
}

// PutSummary implements play.Store.
func (f *Faulty) PutSummary(ctx context.Context, summary play.Summary) error {
	if err := f.meet(ctx, PutSummary); err != nil {
		return err
	}
	return f.Store.PutSummary(ctx, summary)
}

// Player implements player.Store.
func (f *Faulty) Player(ctx context.Context, id player.ID) (player.Player, error) {
	if err := f.meet(ctx, GetPlayer); err != nil {
		return player.Player{}, err
	}
	return f.Store.Player(ctx, id)
}

// PutLeague implements league.Store.
func (f *Faulty) PutLeague(ctx context.Context, l league.League) error {
	if err := f.meet(ctx, PutLeague); err != nil {
		return err
	}
	return f.Store.PutLeague(ctx, l)
}

// Entries implements board.Store.
func (f *Faulty) Entries(ctx context.Context, id board.ID, listing play.Listing, limit int) iter.Seq2[board.Entry, error] {
	if err := f.meet(ctx, Entries); err != nil {
		return func(yield func(board.Entry, error) bool) { yield(board.Entry{}, err) }
	}
	return f.Store.Entries(ctx, id, listing, limit)
}

// Snapshot implements board.Store.
func (f *Faulty) Snapshot(ctx context.Context, id board.ID) (board.Snapshot, error) {
	if err := f.meet(ctx, Snapshot); err != nil {
		return board.Snapshot{}, err
	}
	return f.Store.Snapshot(ctx, id)
}

// MarkStale implements board.Store.
func (f *Faulty) MarkStale(ctx context.Context, id board.ID, at time.Time) error {
	if err := f.meet(ctx, MarkStale); err != nil {
		return err
	}
	return f.Store.MarkStale(ctx, id, at)
}
