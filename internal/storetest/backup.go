package storetest

import (
	"bytes"
	"os"
	"slices"
	"strings"
	"time"

	"daybook/internal/backup"
	"daybook/internal/play"
	"daybook/internal/player"
)

func (w *world) export() string {
	var file bytes.Buffer
	must(backup.Export(w.Context(), w.store, &file, func() {}))
	return file.String()
}

// contents is an export in an order that does not depend on the store.
func (w *world) contents() []string { return slices.Sorted(strings.Lines(w.export())) }

func (w *world) load(file string) (written int, err error) {
	spool := must(os.CreateTemp(w.TempDir(), ""))
	defer spool.Close()
	return must(backup.Check(strings.NewReader(file), spool)).Apply(w.Context(), w.App, w.store, func() {})
}

// publish does what the publisher does to a new store.
func (w *world) publish() {
	must(w.Calendar.FirstDay(w.Context()))
	check(w.Calendar.Stock(w.Context()))
}

var backupTests = tests{
	"everything moves to a store that has been published to": func(w *world) {
		w.publish()
		w.found("ann", "bob", "gone")
		w.name("bob", "李 👨‍👩‍👧‍👦 <&>")
		must(w.operator().SetBarred(w.Context(), w.win("bob", time.Minute, "wrong").EntryID(), true))
		must(w.operator().SetRemoved(w.Context(), w.win("cy", time.Minute).EntryID(), true))
		w.win("ann", time.Minute)
		w.win("hasty", 0)
		must(w.Runs.Assist(w.Context(), must(w.Runs.Start(w.Context(), w.key("di"))).RunKey))
		check(w.Erase(w.Context(), "gone"))

		target := w.elsewhere()
		target.publish()
		w.equal("written", must(target.load(w.export())), len(w.contents())-2)
		w.equal("the copy", target.contents(), w.contents())
		w.equal("its board", target.rows(), []string{"1 Founder"})
		w.equal("written the second time", must(target.load(w.export())), 0)
	},

	"a puzzle that somebody has played stops an import before it writes": func(w *world) {
		w.publish()
		w.win(w.name("ann", "Ann"), time.Minute)
		target := w.elsewhere()
		target.at(monday+3, 0)
		target.publish()
		must(target.Runs.Start(w.Context(), target.key("bob")))
		before := target.contents()
		_, err := target.load(w.export())
		w.equal("the refusal", err.Error(), "this store has a different toy puzzle for 2027-01-07, and somebody has played it, so the file needs a new folder or table; nothing was imported")
		w.equal("the store", target.contents(), before)
	},

	"an old backup undoes nothing": func(w *world) {
		ctx := w.Context()
		w.publish()
		l := w.found("ann", "bob")
		w.win("bob", time.Minute)
		must(w.Runs.Start(ctx, w.key("ann")))
		old := w.export()

		check(w.store.ExtendArchive(ctx, monday-100))
		w.win(w.name("ann", "Renamed"), time.Minute)
		check(w.Erase(ctx, "bob"))
		check(w.Leagues.Leave(ctx, "ann", l.ID))
		now := w.contents()
		w.equal("written", must(w.load(old)), 0)
		w.equal("the store", w.contents(), now)
	},

	"a deletion in a newer backup hides no other change to a league": func(w *world) {
		l := w.found("ann", "gone", "removed")
		target := w.elsewhere()
		must(target.load(w.export()))
		check(w.Erase(w.Context(), "gone"))
		l = must(w.Leagues.Remove(w.Context(), "ann", l.ID, l.MemberID("removed")))
		target.wait(time.Hour)
		must(target.load(w.export()))
		copied := target.leaguesOf("ann")[0]
		w.equal("members and link", []any{copied.Members, copied.Invite()}, []any{l.Members, l.Invite()})
	},

	"a newer backup brings its changes and its deletions": func(w *world) {
		ctx := w.Context()
		w.found("ann", "bob")
		w.win("bob", time.Minute)
		must(w.Runs.Start(ctx, w.key("ann")))
		target := w.elsewhere()
		must(target.load(w.export()))
		target.found("ann")

		w.win("ann", time.Minute)
		w.name("ann", "Renamed")
		check(w.Erase(ctx, "bob"))
		must(target.load(w.export()))
		w.equal("the board", target.rows(), []string{"1 Renamed"})
		w.equal("the deleted player's runs", must(target.Runs.History(ctx, "bob")), []play.Run(nil))
		leagues := target.leaguesOf("ann")
		w.equal("the leagues of both stores", []any{len(leagues), leagues[0].Members}, []any{2, []player.ID{"ann"}})
	},
}
