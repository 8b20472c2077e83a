package main

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"
	"time"

	"daybook/internal/app"
	"daybook/internal/app/moderate"
	"daybook/internal/app/settings"
	"daybook/internal/board"
	"daybook/internal/day"
)

const moderateOperands = "list GAME DATE | remove|restore|bar|unbar GAME DATE ENTRY"

func setupModerate(flags *flag.FlagSet) action {
	var limit int
	settings.IntVar(flags, &limit, "limit", board.TopSize, 0, 1_000_000_000, "most `entries` to list, of those shown and of those withheld; 0 is all")
	asJSON := flags.Bool("json", false, "print one JSON object an entry")
	data := dataFlags(flags)
	data.mustExist = true

	return func(ctx context.Context, std streams, operands []string) error {
		listing := len(operands) == 3 && operands[0] == "list"
		if !listing && (len(operands) != 4 || moderations[operands[0]].change == nil) {
			return usagef("moderate takes %s", moderateOperands)
		}
		return data.use(ctx, func(a *app.App, store app.Store) error {
			id, err := boardNamed(a, operands[1], operands[2])
			if err != nil {
				return usageError{err}
			}
			target, entries := moderate.Board{App: a, Index: store, ID: id}, make([]moderate.Entry, 1)
			if listing {
				entries, err = target.List(ctx, limit)
			} else {
				m := moderations[operands[0]]
				entries[0], err = m.change(target, ctx, strings.ToLower(operands[3]), m.to)
			}
			if err != nil {
				return err
			}
			if *asJSON {
				return printJSONLines(std.out, entries)
			}
			return printEntries(std.out, id, entries)
		})
	}
}

var moderations = map[string]struct {
	change func(moderate.Board, context.Context, string, bool) (moderate.Entry, error)
	to     bool
}{
	"remove":  {moderate.Board.SetRemoved, true},
	"restore": {moderate.Board.SetRemoved, false},
	"bar":     {moderate.Board.SetBarred, true},
	"unbar":   {moderate.Board.SetBarred, false},
}

func boardNamed(a *app.App, game, date string) (id board.ID, err error) {
	id = board.ID{Game: game, Date: a.Clock.Today()}
	if _, err = a.Calendar.Game(game); err == nil && date != "today" {
		id.Date, err = day.Parse(date)
	}
	return id, err
}

func printJSONLines[T any](w io.Writer, values []T) error {
	for _, value := range values {
		if err := json.NewEncoder(w).Encode(value); err != nil {
			return err
		}
	}
	return nil
}

// printEntries puts the name last and in quotes, so that it cannot pass for another column.
func printEntries(w io.Writer, id board.ID, entries []moderate.Entry) error {
	if len(entries) == 0 {
		_, err := fmt.Fprintf(w, "The %s board of %s is empty.\n", id.Game, id.Date)
		return err
	}
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "ENTRY\tSTATE\tTIME\tGUESSES\tNAME")
	for _, e := range entries {
		fmt.Fprintf(table, "%s\t%s\t%v\t%d\t%q\n", e.ID, e.State(), time.Duration(e.ElapsedMs)*time.Millisecond, e.Guesses, e.Name)
	}
	return table.Flush()
}
