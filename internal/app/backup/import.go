package backup

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"maps"
	"slices"

	"golang.org/x/sync/errgroup"

	"daybook/internal/app"
	"daybook/internal/board"
	"daybook/internal/day"
	"daybook/internal/player"
)

// parallelWrites fills SQLite's commits and hides DynamoDB's latency.
const parallelWrites = 64

// Import is a file that has been checked from end to end, and can be applied to a store.
type Import struct {
	// Records is how many the file holds.
	Records int

	file               io.ReadSeeker
	firstDay           day.Date
	puzzles, deletions []line
}

// Check reads a whole file, and keeps a copy in spool for Apply.
// It returns a *FileError for a file that is damaged, cut short or newer.
func Check(file io.Reader, spool io.ReadWriteSeeker) (*Import, error) {
	checked := &Import{file: spool}
	firstRunOf := map[board.ID]int{}
	err := read(io.TeeReader(file, spool), func(number int, l line) error {
		switch {
		case l.Header != nil:
			checked.firstDay = l.Header.FirstDay
		case l.End != nil:
			checked.Records = l.End.Records
		case l.Puzzle != nil:
			checked.puzzles = append(checked.puzzles, l)
		case l.Player != nil && l.Player.Deleted:
			checked.deletions = append(checked.deletions, l)
		case l.Run != nil:
			id := board.ID{Game: l.Run.Game, Date: l.Run.Date}
			firstRunOf[id] = cmp.Or(firstRunOf[id], number)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	for _, l := range checked.puzzles {
		delete(firstRunOf, board.ID{Game: l.Puzzle.Game, Date: l.Puzzle.Date})
	}
	if len(firstRunOf) > 0 {
		return nil, &FileError{slices.Min(slices.Collect(maps.Values(firstRunOf))), "this run's puzzle is not in the file"}
	}
	return checked, nil
}

// Apply merges the file into a store, and calls progress after each record.
// It refuses, before writing, if the store has another puzzle for a date and somebody has played that.
// An import that was interrupted can be run again.
func (i *Import) Apply(ctx context.Context, a *app.App, store app.Store, progress func()) (Report, error) {
	m := &merger{app: a, store: store}
	if err := each(ctx, i.puzzles, m.checkPuzzle); err != nil {
		return Report{}, fmt.Errorf("%w; nothing was imported", err)
	}
	if i.firstDay != 0 {
		if err := store.ExtendArchive(ctx, i.firstDay); err != nil {
			return Report{}, err
		}
	}
	merge := func(ctx context.Context, l line) error {
		defer progress()
		return m.merge(ctx, l)
	}
	// Puzzles must be in place before their runs, and players before their leagues and runs.
	// Deletions come last: they change leagues, which would then look newer than the file's.
	err := each(ctx, i.puzzles, merge)
	for _, wanted := range []func(line) bool{
		func(l line) bool { return l.Player != nil && !l.Player.Deleted },
		func(l line) bool { return l.League != nil || l.Run != nil },
	} {
		if err == nil {
			err = i.eachLine(ctx, wanted, merge)
		}
	}
	if err == nil {
		err = i.recount(ctx, a)
	}
	if err == nil {
		err = m.alignBars(ctx)
	}
	if err == nil {
		err = each(ctx, i.deletions, merge)
	}
	return m.report, err
}

// recount covers every player with a run in the file, as an import that was interrupted may have written any of them.
func (i *Import) recount(ctx context.Context, a *app.App) error {
	var last player.ID
	beginsAPlayer := func(l line) bool {
		if l.Run == nil || l.Run.Player == last {
			return false
		}
		last = l.Run.Player
		return true
	}
	return i.eachLine(ctx, beginsAPlayer, func(ctx context.Context, l line) error { return a.Runs.Recount(ctx, l.Run.Player) })
}

func workers(ctx context.Context) (*errgroup.Group, context.Context) {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(parallelWrites)
	return group, ctx
}

func each(ctx context.Context, lines []line, do func(context.Context, line) error) error {
	group, ctx := workers(ctx)
	for _, l := range lines {
		group.Go(func() error { return do(ctx, l) })
	}
	return group.Wait()
}

func (i *Import) eachLine(ctx context.Context, wanted func(line) bool, do func(context.Context, line) error) error {
	if _, err := i.file.Seek(0, io.SeekStart); err != nil {
		return err
	}
	group, ctx := workers(ctx)
	err := read(i.file, func(_ int, l line) error {
		if wanted(l) {
			group.Go(func() error { return do(ctx, l) })
		}
		return ctx.Err()
	})
	return cmp.Or(group.Wait(), err)
}
