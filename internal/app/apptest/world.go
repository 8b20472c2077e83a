// Package apptest is the stage for the domain's tests: an App on a real store, with a toy game,
// a clock that moves only when told to, and a way to pause or fail any call to the store.
package apptest

import (
	"reflect"
	"sync/atomic"
	"testing"
	"time"

	"daybook/internal/app"
	"daybook/internal/day"
	"daybook/internal/fault"
	"daybook/internal/play"
	"daybook/internal/store/sqlite"
)

// Monday is the day on which every test begins, at 08:00.
var Monday = day.Of(time.Date(2027, 1, 4, 0, 0, 0, 0, time.UTC))

// World is one server of one site.
type World struct {
	*testing.T
	*app.App
	Store *Faulty
	nowMs *atomic.Int64
}

// NewWorld makes a site on an empty SQLite database.
func NewWorld(t *testing.T) *World {
	store := Must(sqlite.Open(t.Context(), t.TempDir()))
	t.Cleanup(func() { Check(store.Close()) })
	return WorldOn(t, store)
}

// WorldOn makes a site on the given store.
func WorldOn(t *testing.T, store app.Store) *World {
	w := &World{T: t, Store: &Faulty{Store: store}, nowMs: new(atomic.Int64)}
	w.At(Monday, 8*time.Hour)
	return w.Another(play.Rules{Attempts: 5, MinTime: 3 * time.Second})
}

// Another is a second server on the same store and clock.
func (w *World) Another(rules play.Rules) *World {
	server := *w
	clock := func() time.Time { return time.UnixMilli(w.nowMs.Load()) }
	server.App = app.New(w.Store, app.Config{Games: []play.Game{toy{}}, Rules: rules, Clock: clock})
	server.Boards.Patience = time.Minute
	return &server
}

// Elsewhere is a separate site, with a store and a clock of its own.
func (w *World) Elsewhere() *World { return NewWorld(w.T) }

// At sets the clock to a time after a date's midnight.
func (w *World) At(date day.Date, after time.Duration) {
	w.nowMs.Store(date.Time().Add(after).UnixMilli())
}

// Wait moves the clock on.
func (w *World) Wait(d time.Duration) { w.nowMs.Add(d.Milliseconds()) }

// Equal ends the test unless got and want are deeply equal.
func (w *World) Equal(what string, got, want any) {
	w.Helper()
	if !reflect.DeepEqual(got, want) {
		w.Fatalf("%s:\n got %+v\nwant %+v", what, got, want)
	}
}

// Refused ends the test unless err is a refusal with the code.
func (w *World) Refused(what string, err error, code fault.Code) {
	w.Helper()
	if !fault.Is(err, code) {
		w.Fatalf("%s: got %v, want %s", what, err, code)
	}
}
