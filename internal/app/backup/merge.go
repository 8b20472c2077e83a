package backup

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"daybook/internal/app"
	"daybook/internal/play"
	"daybook/internal/player"
	"daybook/internal/store/record"
)

// merger decides, record by record, whether the file's copy or the store's stands.
type merger struct {
	app   *app.App
	store app.Store

	mu     sync.Mutex
	report Report
	// barred holds the players with a bar on either side, whose runs may come from the other.
	barred sync.Map
}

// errKept means that the store's copy stands.
var errKept = errors.New("kept")

// Report says what an import did.
type Report struct {
	Written int
	// These count what stood in the store against a later copy in the file.
	KeptEndedRuns, KeptBars, KeptRemovals int
}

func (m *merger) count(of *int) {
	m.mu.Lock()
	defer m.mu.Unlock()
	*of++
}

func (m *merger) merge(ctx context.Context, l line) error {
	err := record.Retry(ctx, func() error {
		switch {
		case l.Puzzle != nil:
			return m.puzzle(ctx, *l.Puzzle)
		case l.Player != nil:
			return m.player(ctx, *l.Player)
		case l.League != nil:
			return m.league(ctx, *l.League)
		default:
			return m.run(ctx, *l.Run)
		}
	})
	if errors.Is(err, errKept) {
		return nil
	}
	if err == nil {
		m.count(&m.report.Written)
	}
	return err
}

// replacing keeps the file's time, so that importing the same file again finds nothing newer.
func replacing(stored record.Stamp, updated time.Time) record.Stamp {
	return record.Stamp{Version: stored.Version + 1, Updated: updated}
}

func (l puzzleLine) sameAs(stored play.Puzzle) bool {
	return l.Answer == stored.Answer && bytes.Equal(l.Public, stored.Public)
}

func (m *merger) replaceablePuzzle(ctx context.Context, l puzzleLine) (play.Puzzle, error) {
	stored, err := m.store.Puzzle(ctx, l.Game, l.Date)
	if err == nil && stored.Played && !l.sameAs(stored) {
		err = fmt.Errorf("this store has a different %s puzzle for %s, and somebody has played it, so the file needs a new folder or table", l.Game, l.Date)
	}
	return stored, err
}

func (m *merger) checkPuzzle(ctx context.Context, l line) error {
	_, err := m.replaceablePuzzle(ctx, *l.Puzzle)
	return err
}

func (m *merger) puzzle(ctx context.Context, l puzzleLine) error {
	stored, err := m.replaceablePuzzle(ctx, l)
	switch {
	case err != nil:
		return err
	case l.sameAs(stored) && (stored.Played || !l.Played):
		return errKept
	}
	return m.store.PutPuzzle(ctx, l.record(replacing(stored.Stamp, l.Updated)))
}

// player lets a deletion stand, whichever side it is on and however old it is. It lifts no bar.
func (m *merger) player(ctx context.Context, l playerLine) error {
	stored, err := m.store.Player(ctx, l.ID)
	if l.Barred || stored.Barred {
		m.barred.Store(l.ID, true)
	}
	switch {
	case err != nil:
		return err
	case l.Deleted:
		return m.deletedPlayer(ctx, l, stored)
	case stored.Deleted || !l.Updated.After(stored.Updated):
		return errKept
	}
	next := l.record(replacing(stored.Stamp, l.Updated))
	// The file's player may not know of leagues that they joined here.
	joinedHere, err := m.app.Leagues.Of(ctx, stored)
	if err != nil {
		return err
	}
	for _, league := range joinedHere {
		if !slices.Contains(next.Leagues, league.ID) {
			next.Leagues = append(slices.Clip(next.Leagues), league.ID)
		}
	}
	next.Barred = l.Barred || stored.Barred
	if err = m.app.Records.PutPlayer(ctx, next); err == nil && next.Barred != l.Barred {
		m.count(&m.report.KeptBars)
	}
	return err
}

func (m *merger) deletedPlayer(ctx context.Context, l playerLine, stored player.Player) error {
	history, err := m.app.Runs.History(ctx, l.ID)
	switch {
	case err != nil:
		return err
	case len(history) > 0 || len(stored.Leagues) > 0:
		return m.app.Erase(ctx, l.ID)
	case stored.Deleted:
		return errKept
	}
	return m.app.Records.PutPlayer(ctx, player.Player{ID: l.ID, Deleted: true, Stamp: replacing(stored.Stamp, l.Updated)})
}

func (m *merger) league(ctx context.Context, l leagueLine) error {
	stored, err := m.store.League(ctx, l.ID)
	switch {
	case err != nil:
		return err
	case !l.Updated.After(stored.Updated):
		return errKept
	}
	next := l.record(replacing(stored.Stamp, l.Updated))
	for _, id := range l.Members {
		member, err := m.store.Player(ctx, id)
		switch {
		case err != nil:
		case member.Deleted:
			next.Drop(id)
		case !slices.Contains(member.Leagues, l.ID):
			// The stamp barely moves, so that this hides no real change in a later export.
			member.Leagues, member.Stamp = append(member.Leagues, l.ID), member.Next(member.Updated)
			err = m.app.Records.PutPlayer(ctx, member)
		}
		if err != nil {
			return err
		}
	}
	return m.store.PutLeague(ctx, next)
}

// run lets a result stand, whichever side it is on, and undoes nothing that an operator did.
func (m *merger) run(ctx context.Context, l runLine) error {
	stored, err := m.store.Run(ctx, l.key())
	if err != nil {
		return err
	}
	next, isLater := l.record(replacing(stored.Stamp, l.Updated)), l.Updated.After(stored.Updated)
	switch {
	case isLater && stored.Ended() && !stored.Finished.Equal(next.Finished):
		m.count(&m.report.KeptEndedRuns)
		return errKept
	case !isLater && (stored.Ended() || !next.Ended()):
		return errKept
	}
	owner, err := m.store.Player(ctx, l.Player)
	switch {
	case err != nil:
		return err
	case owner.Deleted:
		return errKept
	}
	next.Barred, next.Removed = l.Barred || owner.Barred && next.RankedWin(), l.Removed || stored.Removed
	if err = m.app.Records.PutRun(ctx, next); err == nil && next.Removed != l.Removed {
		m.count(&m.report.KeptRemovals)
	}
	return err
}

// alignBars gives each run its player's bar, whichever side each of them came from.
func (m *merger) alignBars(ctx context.Context) error {
	for id := range m.barred.Range {
		if err := m.app.Runs.CopyBar(ctx, id.(player.ID)); err != nil {
			return err
		}
	}
	return nil
}
