package storetest

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"time"

	"daybook/internal/board"
	"daybook/internal/play"
	"daybook/internal/player"
	"daybook/internal/record"
)

var mondayBoard = board.ID{Game: gameName, Date: monday}

// postedWin is a run as the domain would store it.
func postedWin(id player.ID, score play.Score) play.Run {
	started := monday.Time()
	return play.Run{
		RunKey:  play.RunKey{Player: id, Game: gameName, Date: monday},
		Started: started, Finished: started.Add(time.Duration(score.ElapsedMs) * time.Millisecond),
		Solved: true, Guesses: slices.Repeat([]string{answer}, score.Guesses), Posted: true, Stamp: stamp(1),
	}
}

func (w *world) fillBoard(entries []board.Entry) {
	stored := together(len(entries), func(i int) error {
		return w.store.PutRun(w.Context(), postedWin(entries[i].Player, entries[i].Score))
	})
	w.equal("runs stored", stored, len(entries))
}

func (w *world) entries(listing play.Listing, limit int) []board.Entry {
	return must(record.Collect(w.store.Entries(w.Context(), mondayBoard, listing, limit)))
}

var indexTests = tests{
	"entries come by time, guesses and player": func(w *world) {
		rng := rand.New(rand.NewPCG(1, 1))
		times := []int64{0, 9, 10, 999, 1000, 41_200, 89_999_999} // of every width, in case they sort as text
		want := make([]board.Entry, 150)
		for i := range want {
			want[i] = board.Entry{Player: numbered(i), Score: play.Score{ElapsedMs: times[rng.IntN(len(times))], Guesses: 1 + rng.IntN(12)}}
		}
		w.fillBoard(want)
		otherGame, otherDay := postedWin("a", want[0].Score), postedWin("b", want[0].Score)
		otherGame.Game = "other"
		otherDay.Date++
		check(w.store.PutRun(w.Context(), otherGame))
		check(w.store.PutRun(w.Context(), otherDay))

		slices.SortFunc(want, func(a, b board.Entry) int { return cmp.Or(a.Compare(b.Score), cmp.Compare(a.Player, b.Player)) })
		w.equal("all", w.entries(play.Public, 0), want)
		w.equal("the best", w.entries(play.Public, 1), want[:1])
		w.equal("the top", w.entries(play.Public, 100), want[:100])
		w.equal("a limit past the end", w.entries(play.Public, 1001), want)
		for range w.store.Entries(w.Context(), mondayBoard, play.Public, 0) {
			break // a walk that yields again after this panics
		}
	},

	"a run follows its listing": func(w *world) {
		run := postedWin("ann", play.Score{ElapsedMs: 5000, Guesses: 1})
		expect := func(what string, public, withheld int) {
			w.equal(what, []int{len(w.entries(play.Public, 0)), len(w.entries(play.Withheld, 0))}, []int{public, withheld})
		}
		put := func(posted, removed bool) {
			run.Posted, run.Removed = posted, removed
			check(w.store.PutRun(w.Context(), run))
			run.Version++
		}
		put(true, false)
		expect("posted", 1, 0)
		put(true, true)
		expect("removed", 0, 1)
		put(false, false)
		expect("taken off", 0, 0)
		put(true, false)
		check(w.store.DeleteRun(w.Context(), run.RunKey))
		expect("deleted", 0, 0)
	},

	"a mark is cleared only if it has not moved": func(w *world) {
		ctx := w.Context()
		w.equal("no mark", must(w.store.Change(ctx, mondayBoard)), board.Change{Board: mondayBoard})
		check(w.store.MarkChanged(ctx, mondayBoard, instant))
		stale := must(w.store.Change(ctx, mondayBoard))
		check(w.store.MarkChanged(ctx, mondayBoard, instant.Add(time.Minute)))
		check(w.store.ClearChange(ctx, stale))
		want := board.Change{Board: mondayBoard, First: instant, Last: instant.Add(time.Minute)}
		w.equal("marks", must(w.store.Changes(ctx)), []board.Change{want})
		check(w.store.ClearChange(ctx, want))
		check(w.store.ClearChange(ctx, want))
		w.equal("marks left", len(must(w.store.Changes(ctx))), 0)
	},
}
