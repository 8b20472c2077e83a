package play_test

import (
	"math/rand/v2"
	"testing"
	"time"

	. "daybook/internal/app/apptest"
	"daybook/internal/day"
	"daybook/internal/play"
	"daybook/internal/player"
)

// Each life mixes daily play, the archive, runs taken up days later, moderation, failures and a clock that is set back.
func TestStatisticsAlwaysEqualThoseOfTheWholeHistory(t *testing.T) {
	for seed := range uint64(4) {
		w, rng := NewWorld(t), rand.New(rand.NewPCG(seed, 0))
		var begun []play.RunKey
		for range 500 {
			key := w.Key("ann")
			switch dice := rng.IntN(100); {
			case dice < 15:
				key.Date -= day.Date(rng.IntN(40))
			case dice < 30 && len(begun) > 0:
				key = begun[rng.IntN(len(begun))]
			case dice < 35:
				w.Store.Fail([]Call{Summary, PutSummary}[dice%2])
			case dice < 36 && seed%2 == 0:
				w.Wait(-50 * time.Hour)
				key = w.Key("ann")
			}
			begun = append(begun, Must(w.Runs.Start(w.Context(), key)).RunKey)
			w.Wait(time.Duration(rng.IntN(200_000)) * time.Millisecond)
			// A run that has ended refuses most of these, which is part of a life too.
			switch dice := rng.IntN(10); {
			case dice < 7:
				_, _ = w.Guess(key, []string{Answer, Answer, "wrong"}[dice%3])
			case dice < 8:
				_, _ = w.Runs.Resign(w.Context(), key)
			default:
				Must(w.Runs.Change(w.Context(), key, func(run *play.Run) error { run.Removed = !run.Removed; return nil }))
			}
			glance := Must(w.Runs.Glance(w.Context(), "ann", w.Clock.Today()))
			w.Equal("the streak", glance.Games[Toy].Streak, w.Recounted("ann").Streak)
			if rng.IntN(3) == 0 {
				w.Equal("statistics", w.Stats("ann"), w.Recounted("ann"))
			}
			w.Store.Mend()
			w.Wait([]time.Duration{0, 4 * time.Minute, 50 * time.Minute, 11 * time.Hour}[rng.IntN(4)])
		}
		if kept := Must(w.Store.Summary(w.Context(), "ann")); kept.Version < 5 {
			t.Errorf("the summary was written only %d times", kept.Version)
		}
	}
}

func TestALongHistoryIsReadOnce(t *testing.T) {
	w := NewWorld(t)
	w.FillHistory("ann", 1000)
	want := w.Recounted("ann")
	w.Equal("the streak", want.Streak, 1000)

	w.Store.RunsRead.Store(0)
	Together(4, func(int) error { return Failure(w.Runs.Stats(w.Context(), "ann")) })
	if read := w.Store.RunsRead.Load(); read >= 2000 {
		t.Errorf("four requests at once read %d runs", read)
	}
	w.Store.RunsRead.Store(0)
	w.Equal("from the summary", w.Stats("ann"), want)
	w.Equal("runs read", w.Store.RunsRead.Load(), int64(0))
}

func TestADamagedSummaryIsRebuilt(t *testing.T) {
	w := NewWorld(t)
	w.FillHistory("ann", 20)
	want := w.Stats("ann")
	for _, damage := range []func([]byte) []byte{
		func(data []byte) []byte { return data[:len(data)/2] },
		func(data []byte) []byte { data[5]++; return data },
	} {
		summary := Must(w.Store.Summary(w.Context(), "ann"))
		sound := string(summary.Totals)
		summary.Totals, summary.Version = damage(summary.Totals), summary.Version+1
		Check(w.Store.PutSummary(w.Context(), summary))
		w.Equal("statistics", w.Stats("ann"), want)
		w.Equal("the summary", string(Must(w.Store.Summary(w.Context(), "ann")).Totals), sound)
	}
}

func TestNoSummaryOutlivesAnErasure(t *testing.T) {
	w := NewWorld(t)
	for id, writtenBefore := range map[player.ID]bool{"ann": false, "bob": true} {
		w.FillHistory(id, 20)
		if writtenBefore {
			Check(w.Runs.Recount(w.Context(), id))
		}
		w.Store.Race(PutSummary, func() { w.Stats(id) }, func() { Check(w.Erase(w.Context(), id)) })
		w.Equal("the summary", Must(w.Store.Summary(w.Context(), id)), play.Summary{Player: id})
	}
}
