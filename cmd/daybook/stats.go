package main

import (
	"context"
	"flag"
	"fmt"
	"io"
	"text/tabwriter"
	"time"

	"daybook/internal/app"
	"daybook/internal/app/usage"
	"daybook/internal/day"
)

func setupStats(flags *flag.FlagSet) action {
	var since day.Date
	flags.Func("since", "leave out the puzzles before this `date`", func(text string) error { return since.UnmarshalText([]byte(text)) })
	asJSON := flags.Bool("json", false, "print one JSON object for each game and day")
	data := dataFlags(flags)
	data.mustExist = true

	return func(ctx context.Context, std streams, _ []string) error {
		return data.use(ctx, func(_ *app.App, store app.Store) error {
			status := newStatusLine(std.err)
			days, err := usage.Count(ctx, store, since, status.counter("Read %d runs"))
			if status.erase(); err != nil {
				return err
			}
			if *asJSON {
				return printJSONLines(std.out, days)
			}
			return printDays(std.out, since, days)
		})
	}
}

func printDays(w io.Writer, since day.Date, days []*usage.Day) error {
	if len(days) == 0 {
		message := "Nobody has begun a daily puzzle yet."
		if since != 0 {
			message = fmt.Sprintf("Nobody has begun a daily puzzle of %s or later.", since)
		}
		_, err := fmt.Fprintln(w, message)
		return err
	}
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "DATE\tGAME\tBEGUN\tWON\tLOST\tMEDIAN\tRETURNING\tARCHIVE")
	for _, d := range days {
		median := "-"
		if d.MedianMs != nil {
			median = (time.Duration(*d.MedianMs) * time.Millisecond).Round(100 * time.Millisecond).String()
		}
		fmt.Fprintf(table, "%s\t%s\t%d\t%d\t%d\t%s\t%d\t%d\n", d.Date, d.Game, d.Begun, d.Won, d.Lost, median, d.Returning, d.Archive)
	}
	return table.Flush()
}
