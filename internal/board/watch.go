package board

import (
	"context"
	"time"

	"daybook/internal/play"
	"daybook/internal/player"
)

// Records holds the runs and players that boards are made from.
type Records interface {
	play.Store
	player.Store
}

// Watch wraps records so that every write through it keeps the boards in step.
func (s *Service) Watch(records Records) Records { return watched{records, s} }

type watched struct {
	Records
	boards *Service
}

func (w watched) PutRun(ctx context.Context, run play.Run) error {
	return w.boards.write(ctx, run, w.Records.PutRun)
}

func (w watched) DeleteRun(ctx context.Context, run play.Run) error {
	return w.boards.write(ctx, run, w.Records.DeleteRun)
}

// PutPlayer drops the remembered leaderboards, so that the next read joins names and bars again.
func (w watched) PutPlayer(ctx context.Context, p player.Player) error {
	err := w.Records.PutPlayer(ctx, p)
	for _, memory := range w.boards.memories.Values() {
		memory.expireTops()
	}
	return err
}

// write stores or deletes a run. On an open board, and so for every win, that is its only call to the store.
func (s *Service) write(ctx context.Context, run play.Run, write func(context.Context, play.Run) error) error {
	if run.Listing() == play.Unlisted {
		return write(ctx, run)
	}
	id := ID{run.Game, run.Date}
	if err := s.markIfClosed(ctx, id); err != nil {
		return err
	}
	err := write(ctx, run)
	memory := s.memory(id)
	memory.top.expireIfReachedBy(run.Score())
	memory.brief.expireIfReachedBy(run.Score())
	return err
}

// markIfClosed comes before a write, so that a crash between the two cannot leave a snapshot stale for good.
func (s *Service) markIfClosed(ctx context.Context, id ID) error {
	now := s.clock.Now()
	if now.Before(id.openUntil()) {
		return nil
	}
	_, err := s.memory(id).marked.get(ctx, now, func() (struct{}, time.Duration, error) {
		// A small board needs no mark. If it grows large meanwhile, firstSnapshot marks it.
		snapshot, err := s.store.Snapshot(ctx, id)
		if err == nil && len(snapshot.Counts) > 0 {
			err = s.store.MarkStale(ctx, id, now)
		}
		return struct{}{}, markEvery, err
	})
	return err
}
