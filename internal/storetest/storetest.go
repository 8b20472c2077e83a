// Package storetest is the contract that every store passes unchanged: first how it keeps records,
// then how the domain behaves on top of it.
package storetest

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"daybook/internal/app"
	"daybook/internal/day"
	"daybook/internal/fault"
	"daybook/internal/grade"
	"daybook/internal/play"
	"daybook/internal/player"
)

// Run checks a store. Each call of open must give a new, empty one.
func Run(t *testing.T, open func(*testing.T) app.Store) {
	for name, suite := range map[string]tests{
		"records": recordTests, "index": indexTests, "runs": runTests,
		"boards": boardTests, "leagues": leagueTests, "erasure": erasureTests, "backup": backupTests,
	} {
		for title, test := range suite {
			t.Run(name+"/"+title, func(t *testing.T) { test(newWorld(t, open)) })
		}
	}
}

type tests map[string]func(*world)

// monday is the day on which every test begins, at 08:00.
var monday = day.Of(time.Date(2027, 1, 4, 0, 0, 0, 0, time.UTC))

const (
	gameName = "toy"
	answer   = "right"
)

// toy stands in for a puzzle, as the domain needs to know none.
type toy struct{}

func (toy) Name() string { return gameName }

func (toy) Terms(site play.Rules) play.Terms {
	return play.Terms{AttemptLimit: site.Attempts, MinTime: site.MinTime, Assistance: true}
}

func (toy) Generate(rng *rand.Rand, g grade.Grade) (any, string) {
	return fmt.Sprint(g, " ", rng.Uint64()), answer
}

func (toy) ReadGuess(_ json.RawMessage, guess string) (string, error) {
	if guess == "" {
		return "", errors.New("Say something.")
	}
	return guess, nil
}

func (toy) Working(json.RawMessage) (any, error) { return "because", nil }

// world is an app on the store under test, with a clock that moves only when told to.
type world struct {
	*testing.T
	*app.App
	store app.Store
	open  func(*testing.T) app.Store
	nowMs *atomic.Int64
}

func newWorld(t *testing.T, open func(*testing.T) app.Store) *world {
	w := &world{T: t, store: open(t), open: open, nowMs: new(atomic.Int64)}
	w.at(monday, 8*time.Hour)
	return w.another(play.Rules{Attempts: 5, MinTime: 3 * time.Second})
}

// another is a second server on the same store and clock.
func (w *world) another(rules play.Rules) *world {
	server := *w
	clock := func() time.Time { return time.UnixMilli(w.nowMs.Load()) }
	server.App = app.New(w.store, app.Config{Games: []play.Game{toy{}}, Rules: rules, Clock: clock})
	return &server
}

// elsewhere is a separate site, with a store and a clock of its own.
func (w *world) elsewhere() *world { return newWorld(w.T, w.open) }

func (w *world) at(date day.Date, after time.Duration) {
	w.nowMs.Store(date.Time().Add(after).UnixMilli())
}

func (w *world) wait(d time.Duration) { w.nowMs.Add(d.Milliseconds()) }

func (w *world) key(id player.ID) play.RunKey {
	return play.RunKey{Player: id, Game: gameName, Date: w.Clock.Today()}
}

func (w *world) guess(key play.RunKey, text string) (play.Run, error) {
	return w.Runs.Guess(w.Context(), must(w.Players.Get(w.Context(), key.Player)), key, text)
}

// win plays today's puzzle in the given time, after some wrong guesses.
func (w *world) win(id player.ID, taking time.Duration, wrong ...string) play.Run {
	key := w.key(id)
	must(w.Runs.Start(w.Context(), key))
	w.wait(taking)
	for _, text := range wrong {
		must(w.guess(key, text))
	}
	return must(w.guess(key, answer))
}

func (w *world) name(id player.ID, name string) player.ID {
	must(w.Players.Apply(w.Context(), id, player.Settings{Name: &name}))
	return id
}

func (w *world) equal(what string, got, want any) {
	w.Helper()
	if !reflect.DeepEqual(got, want) {
		w.Fatalf("%s:\n got %+v\nwant %+v", what, got, want)
	}
}

func (w *world) refused(what string, err error, code fault.Code) {
	w.Helper()
	if !fault.Is(err, code) {
		w.Fatalf("%s: got %v, want %s", what, err, code)
	}
}

// must and check panic, because they are also called from goroutines that may not call Fatal.
func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func failure[T any](_ T, err error) error { return err }

// together calls do(0) to do(n-1), at most 50 at once, and counts the calls that succeed.
func together(n int, do func(i int) error) (succeeded int) {
	var (
		group sync.WaitGroup
		count atomic.Int64
	)
	slots := make(chan struct{}, 50)
	for i := range n {
		slots <- struct{}{}
		group.Go(func() {
			if do(i) == nil {
				count.Add(1)
			}
			<-slots
		})
	}
	group.Wait()
	return int(count.Load())
}

func numbered(i int) player.ID { return player.ID(fmt.Sprintf("player%05d", i)) }
