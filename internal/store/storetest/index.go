package storetest

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"time"

	. "daybook/internal/app/apptest"
	"daybook/internal/board"
	"daybook/internal/play"
	"daybook/internal/store/record"
)

func entries(w *World, listing play.Listing, limit int) []board.Entry {
	return Must(record.Collect(w.Store.Entries(w.Context(), MondayBoard, listing, limit)))
}

var indexTests = tests{
	"entries come by time, guesses and player": func(w *World) {
		rng := rand.New(rand.NewPCG(1, 1))
		times := []int64{0, 9, 10, 999, 1000, 41_200, 89_999_999} // of every width, in case they sort as text
		want := make([]board.Entry, 150)
		for i := range want {
			want[i] = board.Entry{Player: Numbered(i), Score: play.Score{ElapsedMs: times[rng.IntN(len(times))], Guesses: 1 + rng.IntN(12)}}
		}
		w.FillBoard(want)
		otherGame, otherDay := PostedWin("a", want[0].Score), PostedWin("b", want[0].Score)
		otherGame.Game = "other"
		otherDay.Date++
		Check(w.Store.PutRun(w.Context(), otherGame))
		Check(w.Store.PutRun(w.Context(), otherDay))

		slices.SortFunc(want, func(a, b board.Entry) int { return cmp.Or(a.Compare(b.Score), cmp.Compare(a.Player, b.Player)) })
		w.Equal("all", entries(w, play.Public, 0), want)
		w.Equal("the best", entries(w, play.Public, 1), want[:1])
		w.Equal("the top", entries(w, play.Public, 100), want[:100])
		w.Equal("a limit past the end", entries(w, play.Public, 1001), want)
		for range w.Store.Entries(w.Context(), MondayBoard, play.Public, 0) {
			break // a walk that yields again after this panics
		}
	},

	"a run follows its listing": func(w *World) {
		run := PostedWin("ann", play.Score{ElapsedMs: 5000, Guesses: 1})
		expect := func(what string, public, withheld int) {
			w.Equal(what, []int{len(entries(w, play.Public, 0)), len(entries(w, play.Withheld, 0))}, []int{public, withheld})
		}
		put := func(posted, removed bool) {
			run.Posted, run.Removed = posted, removed
			Check(w.Store.PutRun(w.Context(), run))
			run.Version++
		}
		put(true, false)
		expect("posted", 1, 0)
		put(true, true)
		expect("removed", 0, 1)
		put(false, false)
		expect("taken off", 0, 0)
		put(true, false)
		Check(w.Store.DeleteRun(w.Context(), run))
		expect("deleted", 0, 0)
	},

	"a mark is cleared only if it has not moved": func(w *World) {
		ctx := w.Context()
		w.Equal("no mark", Must(w.Store.Mark(ctx, MondayBoard)), board.Mark{Board: MondayBoard})
		Check(w.Store.MarkStale(ctx, MondayBoard, instant))
		stale := Must(w.Store.Mark(ctx, MondayBoard))
		Check(w.Store.MarkStale(ctx, MondayBoard, instant.Add(time.Minute)))
		Check(w.Store.ClearMark(ctx, stale))
		want := board.Mark{Board: MondayBoard, First: instant, Last: instant.Add(time.Minute)}
		w.Equal("marks", Must(w.Store.Marks(ctx)), []board.Mark{want})
		Check(w.Store.ClearMark(ctx, want))
		Check(w.Store.ClearMark(ctx, want))
		w.Equal("marks left", len(Must(w.Store.Marks(ctx))), 0)
	},
}
