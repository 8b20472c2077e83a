package play

import (
	"context"

	"golang.org/x/sync/errgroup"

	"daybook/internal/day"
	"daybook/internal/player"
)

const (
	// lastDate is 9999-12-31, the last date that sorts correctly as text.
	lastDate day.Date = 2932896

	parallelDeletes = 16
)

// Between gives a player's runs from one date to another, both included, oldest first.
func (s *Service) Between(ctx context.Context, id player.ID, from, to day.Date) ([]Run, error) {
	return s.store.Runs(ctx, id, from, to)
}

// History gives all of a player's runs, oldest first.
func (s *Service) History(ctx context.Context, id player.ID) ([]Run, error) {
	return s.store.Runs(ctx, id, 0, lastDate)
}

// EraseHistory deletes all of a player's runs, and so their entries on the boards.
func (s *Service) EraseHistory(ctx context.Context, id player.ID) error {
	runs, err := s.History(ctx, id)
	if err != nil {
		return err
	}
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(parallelDeletes)
	for _, run := range runs {
		group.Go(func() error { return s.store.DeleteRun(ctx, run) })
	}
	return group.Wait()
}
