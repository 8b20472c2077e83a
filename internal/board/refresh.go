package board

import (
	"context"
	"errors"
	"fmt"
	"time"

	"daybook/internal/play"
	"daybook/internal/record"
)

const (
	// markEvery is how often one process marks a board, however many wins it sees.
	markEvery = 20 * time.Second
	// settle is how long after a mark the writes that it covers may still be reaching the index.
	settle = markEvery + 20*time.Second
	// firstCountLimit bounds what a player's request counts when a large board has no snapshot.
	firstCountLimit = 10_000
)

// Relist wraps a write that puts the run on its board or takes it off.
// The mark comes first, so that a crash between the two cannot leave a snapshot stale for good.
func (s *Service) Relist(ctx context.Context, run play.Run, write func() error) error {
	id, now := ID{run.Game, run.Date}, s.clock.Now()
	memory := s.memory(id)
	_, err := memory.marked.get(now, func() (struct{}, time.Duration, error) {
		// A small board needs no mark. If it grows large meanwhile, firstSnapshot marks it.
		snapshot, err := s.store.Snapshot(ctx, id)
		if err == nil && len(snapshot.Counts) > 0 {
			err = s.store.MarkStale(ctx, id, now)
		}
		return struct{}{}, markEvery, err
	})
	if err != nil {
		return err
	}
	err = write()
	if cutoff := memory.cutoff.Load(); cutoff == nil || run.Score().Compare(*cutoff) <= 0 {
		memory.top.expire()
	}
	return err
}

// trueUntil gives the latest time at which the snapshot is known to have been right.
func (s *Service) trueUntil(ctx context.Context, snapshot Snapshot) (time.Time, error) {
	now := s.clock.Now()
	change, err := s.store.Mark(ctx, snapshot.Board)
	switch {
	case change.First.IsZero():
		return now, err
	case change.First.After(snapshot.AsOf):
		return change.First, err
	default:
		return snapshot.AsOf, err
	}
}

// firstSnapshot counts a board that has just outgrown live ranks, and hands it over to Refresh.
func (s *Service) firstSnapshot(ctx context.Context, previous Snapshot) (tally, error) {
	if err := s.store.MarkStale(ctx, previous.Board, s.clock.Now()); err != nil {
		return tally{}, err
	}
	counted, err := s.count(ctx, previous.Board, firstCountLimit)
	if err != nil {
		return tally{}, err
	}
	if err := s.save(ctx, previous, counted); err != nil && !errors.Is(err, record.ErrConflict) {
		return tally{}, err
	}
	return counted, nil
}

// Refresh counts the large boards that have changed, and says how many there were.
// With none, it costs one read. Running it twice at once is harmless.
func (s *Service) Refresh(ctx context.Context) (refreshed int, err error) {
	changes, err := s.store.Marks(ctx)
	for _, change := range changes {
		if failure := s.refresh(ctx, change); failure != nil {
			err = errors.Join(err, fmt.Errorf("counting the %s board of %s: %w", change.Board.Game, change.Board.Date, failure))
		}
	}
	return len(changes), err
}

func (s *Service) refresh(ctx context.Context, change Mark) error {
	counted, err := s.count(ctx, change.Board, 0)
	if err != nil {
		return err
	}
	err = record.Retry(ctx, func() error {
		previous, err := s.store.Snapshot(ctx, change.Board)
		if err != nil {
			return err
		}
		if stored := decodeCounts(previous.Counts); stored != nil && !stored.header.Partial && previous.AsOf.After(counted.asOf) {
			return nil
		}
		return s.save(ctx, previous, counted)
	})
	if err == nil && counted.asOf.Sub(change.Last) >= settle {
		err = s.store.ClearMark(ctx, change)
	}
	memory := s.memory(change.Board)
	memory.tally.expire()
	memory.top.expire()
	return err
}

func (s *Service) count(ctx context.Context, id ID, limit int) (tally, error) {
	counted := tally{counts: new(counts), asOf: s.clock.Now()}
	for entry, err := range s.store.Entries(ctx, id, play.Public, limit) {
		if err != nil {
			return tally{}, err
		}
		counted.counts.add(entry.Score)
	}
	counted.counts.header.Partial = limit > 0 && counted.counts.total() == limit
	counted.counts.thin()
	return counted, nil
}

func (s *Service) save(ctx context.Context, previous Snapshot, counted tally) (err error) {
	next := Snapshot{Board: previous.Board, AsOf: counted.asOf, Version: previous.Version + 1}
	if counted.counts.total() > LiveLimit {
		if next.Counts, err = counted.counts.encode(); err != nil {
			return err
		}
	}
	return s.store.PutSnapshot(ctx, next)
}
