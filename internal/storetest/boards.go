package storetest

import (
	"fmt"
	"time"

	"daybook/internal/board"
	"daybook/internal/fault"
	"daybook/internal/moderate"
	"daybook/internal/play"
	"daybook/internal/player"
)

func (w *world) top() board.Leaderboard { return must(w.Boards.Top(w.Context(), mondayBoard)) }

func (w *world) rows() (rows []string) {
	for _, row := range w.top().Rows {
		rows = append(rows, fmt.Sprint(row.Rank, " ", row.Name))
	}
	return rows
}

func (w *world) standing(run play.Run) board.Standing {
	return must(w.Boards.Standing(w.Context(), run))
}

func (w *world) operator() moderate.Board {
	return moderate.Board{App: w.another(w.Rules).App, Index: w.store, ID: mondayBoard}
}

var boardTests = tests{
	"order is by time, then guesses, and ties share a rank": func(w *world) {
		w.win(w.name("a", "Slow"), time.Minute)
		w.win(w.name("b", "Guesser"), 10*time.Second, "wrong")
		w.win(w.name("c", "Twin"), 10*time.Second)
		tied := w.win("d", 10*time.Second)
		w.win(w.name("e", "Hasty"), time.Second)
		w.equal("rows", w.rows(), []string{"1 Twin", "1 Anonymous", "3 Guesser", "4 Slow"})
		w.equal("standing", w.standing(tied), board.Standing{Rank: 1, Total: 4})
		w.equal("entry id", w.top().Rows[1].ID, tied.EntryID())

		unindexed := postedWin("f", play.Score{ElapsedMs: 30_000, Guesses: 1})
		w.equal("a win that the index lacks", w.standing(unindexed), board.Standing{Rank: 4, Total: 5})
		w.equal("work for the schedule", must(w.Boards.Refresh(w.Context())), 0)
	},

	"players post, remove and rename": func(w *world) {
		ctx, key := w.Context(), w.key("ann")
		ann := must(w.Players.Apply(ctx, "ann", player.Settings{AutoPost: new(false)}))
		must(w.Runs.Start(ctx, key))
		w.refused("posting early", failure(w.Runs.Post(ctx, ann, key)), fault.RunOpen)
		w.win("ann", time.Minute)
		w.equal("not posted", len(w.rows()), 0)
		must(w.Runs.Post(ctx, ann, key))
		w.name("ann", "Ann")
		w.equal("posted and named", w.rows(), []string{"1 Ann"})
		w.name("ann", "")
		w.equal("name cleared", w.rows(), []string{"1 Anonymous"})
		w.equal("still a win", must(w.Runs.Unpost(ctx, key)).Status(), play.Won)
		w.equal("removed", len(w.rows()), 0)

		hasty := w.win("bob", time.Second)
		w.refused("posting an unranked win", failure(w.Runs.Post(ctx, player.Player{ID: "bob"}, hasty.RunKey)), fault.NotRanked)
	},

	"a player cannot undo an operator's removal": func(w *world) {
		ctx, operator := w.Context(), w.operator()
		run := w.win(w.name("ann", "Ann"), time.Minute)
		w.win("bob", time.Hour)
		must(operator.SetRemoved(ctx, run.EntryID(), true))
		w.refused("posting again", failure(w.Runs.Post(ctx, player.Player{ID: "ann"}, run.RunKey)), fault.Removed)
		w.equal("rows", w.rows(), []string{"1 Anonymous"})
		w.equal("the operator's list", must(operator.List(ctx, 10))[1],
			moderate.Entry{ID: run.EntryID(), Name: "Ann", ElapsedMs: 60_000, Guesses: 1, Removed: true})
		must(operator.SetRemoved(ctx, run.EntryID(), false))
		w.equal("restored", w.rows(), []string{"1 Ann", "2 Anonymous"})

		must(w.Runs.Unpost(ctx, run.RunKey))
		must(operator.SetRemoved(ctx, run.EntryID(), true))
		must(w.Runs.Unpost(ctx, run.RunKey))
		w.refused("taking it off and posting again", failure(w.Runs.Post(ctx, player.Player{ID: "ann"}, run.RunKey)), fault.Removed)
		must(operator.SetRemoved(ctx, run.EntryID(), false))
		w.equal("restoring heeds the player's wish", w.rows(), []string{"1 Anonymous"})
	},

	"a bar covers past and future boards": func(w *world) {
		ctx, operator := w.Context(), w.operator()
		barred, other := w.win("ann", time.Minute), w.win("bob", time.Hour)
		must(operator.SetBarred(ctx, barred.EntryID(), true))
		w.equal("the other's standing", w.standing(other), board.Standing{Rank: 1, Total: 1})
		w.at(monday+1, 0)
		next := w.win("ann", time.Minute)
		w.equal("the next win", next.Listing(), play.Withheld)
		must(operator.SetBarred(ctx, barred.EntryID(), false))
		w.equal("both are back", []any{len(w.rows()), must(w.Runs.Get(ctx, next.RunKey)).Listing()}, []any{2, play.Public})

		must(w.Players.Change(ctx, "bob", func(p *player.Player) error { p.Barred = true; return nil }))
		w.equal("a bar that has yet to reach the runs", []int{len(w.rows()), w.top().Total}, []int{1, 1})
	},

	"with the board off nothing is posted": func(w *world) {
		w = w.another(play.Rules{Attempts: 5, NoBoard: true})
		run := w.win("ann", time.Minute)
		w.equal("ranked but not posted", []any{run.RankedWin(), run.Listing()}, []any{true, play.Private})
		w.refused("posting", failure(w.Runs.Post(w.Context(), player.Player{ID: "ann"}, run.RunKey)), fault.NotFound)
	},

	"a large board ranks from a snapshot and keeps its top live": func(w *world) {
		ctx := w.Context()
		entries := make([]board.Entry, board.LiveLimit-1)
		for i := range entries {
			entries[i] = board.Entry{Player: numbered(i), Score: play.Score{ElapsedMs: int64(10_000 + 100*i), Guesses: 1}}
		}
		w.fillBoard(entries)
		middling := w.win("ann", 60_050*time.Millisecond)
		w.equal("at the limit", w.standing(middling), board.Standing{Rank: 502, Total: 1000})

		slow := w.win("bob", time.Hour)
		counted := w.Clock.Now()
		w.equal("past the limit", w.standing(slow), board.Standing{Rank: 1001, Total: 1001, AsOf: counted})

		quick := w.win(w.name("cy", "Cy"), 5*time.Second)
		w.equal("the top is live", []any{w.rows()[0], len(w.rows()), w.standing(quick).Rank}, []any{"1 Cy", board.TopSize, 1})
		w.equal("others wait for the snapshot", w.standing(middling), board.Standing{Rank: 502, Total: 1001, AsOf: counted})

		schedule := w.another(w.Rules)
		w.wait(time.Minute)
		w.equal("boards refreshed", must(schedule.Boards.Refresh(ctx)), 1)
		w.equal("after the refresh", w.standing(middling), board.Standing{Rank: 503, Total: 1002, AsOf: w.Clock.Now()})
		w.wait(time.Hour)
		w.equal("boards refreshed when nothing changed", must(schedule.Boards.Refresh(ctx)), 0)
		w.equal("an unchanged snapshot is current", w.top().AsOf, w.Clock.Now())

		must(w.Runs.Unpost(ctx, quick.RunKey))
		check(w.Erase(ctx, "bob"))
		w.wait(time.Minute)
		must(schedule.Boards.Refresh(ctx))
		w.equal("small and live again", w.standing(middling), board.Standing{Rank: 502, Total: 1000})
	},
}
