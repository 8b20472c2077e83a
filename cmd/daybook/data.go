package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"daybook/internal/app"
	"daybook/internal/day"
	"daybook/internal/games"
	"daybook/internal/settings"
	"daybook/internal/sqlite"
)

const defaultDataDir = "daybook-data"

// dataOptions are the settings of every command that touches stored data.
type dataOptions struct {
	flags  *flag.FlagSet
	dir    string
	config app.Config
	// rehearsal is set by --now. Unless a store is named, it keeps made-up days out of the real one.
	rehearsal bool
	// mustExist stops a mistyped folder from passing for an empty site.
	mustExist bool
}

func dataFlags(flags *flag.FlagSet) *dataOptions {
	options := &dataOptions{flags: flags, config: app.Config{Games: games.All(), Clock: time.Now}}
	flags.StringVar(&options.dir, "data", "", "`folder` of the SQLite database (default "+defaultDataDir+")")
	settings.FirstDay(flags, &options.config.FirstDay)
	return options
}

// allowRehearsal registers --now.
func (o *dataOptions) allowRehearsal() {
	o.flags.Func("now", "start the clock at this `time`, on a temporary store unless one is named", func(text string) error {
		for _, layout := range []string{time.RFC3339, "2006-01-02T15:04:05", "2006-01-02T15:04", time.DateTime, time.DateOnly} {
			if start, err := time.Parse(layout, text); err == nil && start.Year() >= 2000 {
				o.config.Clock, o.rehearsal = day.ClockFrom(start), true
				return nil
			}
		}
		return errors.New("give a time from 2000 on, such as 2027-01-04T23:59:30Z")
	})
}

// use opens the store, calls do and closes the store.
func (o *dataOptions) use(ctx context.Context, do func(*app.App, app.Store) error) (err error) {
	if today := o.config.Clock.Today(); o.config.FirstDay > today {
		return usagef("the first day, %s, is after today, %s", o.config.FirstDay, today)
	}
	dir := cmp.Or(o.dir, defaultDataDir)
	if o.rehearsal && o.dir == "" {
		if dir, err = os.MkdirTemp("", "daybook-"); err != nil {
			return err
		}
		defer os.RemoveAll(dir)
	}
	if _, err := os.Stat(filepath.Join(dir, sqlite.FileName)); o.mustExist && errors.Is(err, fs.ErrNotExist) {
		return usagef("there is no Daybook data in the folder %s; name the right one with --data", dir)
	}
	store, err := sqlite.Open(ctx, dir)
	if err != nil {
		return err
	}
	err = do(app.New(store, o.config), store)
	return cmp.Or(err, store.Close())
}
