package storetest

import (
	"fmt"
	"strconv"
	"time"

	"daybook/internal/day"
	"daybook/internal/fault"
	"daybook/internal/league"
	"daybook/internal/play"
	"daybook/internal/player"
	"daybook/internal/record"
)

func entrant(id player.ID, name string) league.Entrant { return league.Entrant{ID: id, Name: &name} }

// found makes a league of the players, the first as its founder.
func (w *world) found(members ...player.ID) league.League {
	l := must(w.Leagues.Create(w.Context(), entrant(members[0], "Founder"), "Office", ""))
	for _, member := range members[1:] {
		l = must(w.Leagues.Join(w.Context(), entrant(member, "Member"), l.Invite()))
	}
	return l
}

func (w *world) leaguesOf(id player.ID) []league.League {
	return must(w.Leagues.Of(w.Context(), must(w.Players.Get(w.Context(), id))))
}

func (w *world) standings(l league.League, week day.Date) league.Standings {
	return must(w.Leagues.Standings(w.Context(), l, w.Calendar.Games(), week))[gameName]
}

var leagueTests = tests{
	"only members see a league and only its founder runs it": func(w *world) {
		ctx := w.Context()
		l := w.found("ann", "bob", "cy")
		w.refused("an outsider", failure(w.Leagues.Get(ctx, "eve", l.ID)), fault.NotFound)
		w.refused("an outsider renaming", failure(w.Leagues.Rename(ctx, "eve", l.ID, "Mine")), fault.NotFound)
		w.refused("joining without a name", failure(w.Leagues.Join(ctx, league.Entrant{ID: "eve"}, l.Invite())), fault.BadName)
		w.refused("joining without the secret", failure(w.Leagues.Invited(ctx, l.ID+".")), fault.NotFound)
		w.refused("a member renaming", failure(w.Leagues.Rename(ctx, "bob", l.ID, "Mine")), fault.NotFounder)
		w.refused("a member removing", failure(w.Leagues.Remove(ctx, "bob", l.ID, l.MemberID("cy"))), fault.NotFounder)
		w.equal("renamed", must(w.Leagues.Rename(ctx, "ann", l.ID, " Lab ")).Name, "Lab")
		w.equal("joining twice", must(w.Leagues.Join(ctx, league.Entrant{ID: "bob"}, l.Invite())).Members, l.Members)

		after := must(w.Leagues.Remove(ctx, "ann", l.ID, l.MemberID("bob")))
		w.refused("a removed member", failure(w.Leagues.Get(ctx, "bob", l.ID)), fault.NotFound)
		w.refused("the old link", failure(w.Leagues.Join(ctx, league.Entrant{ID: "bob"}, l.Invite())), fault.NotFound)
		w.equal("a removed member's leagues", len(w.leaguesOf("bob")), 0)

		check(w.Leagues.Leave(ctx, "ann", l.ID))
		replaced := must(w.Leagues.ReplaceLink(ctx, "cy", l.ID))
		w.refused("the replaced link", failure(w.Leagues.Invited(ctx, after.Invite())), fault.NotFound)
		check(w.Leagues.Leave(ctx, "cy", l.ID))
		w.refused("an empty league", failure(w.Leagues.Invited(ctx, replaced.Invite())), fault.NotFound)
		w.equal("an empty league's name", must(w.store.League(ctx, l.ID)).Name, "")
	},

	"a repeated request founds one league": func(w *world) {
		for range 2 {
			must(w.Leagues.Create(w.Context(), entrant("ann", "Ann"), "Office", "request"))
		}
		w.equal("leagues", len(w.leaguesOf("ann")), 1)
	},

	"fifty members at most, even in a rush": func(w *world) {
		l := w.found("ann")
		for i := range league.MaxMembers - 5 {
			l.Members = append(l.Members, numbered(100+i))
		}
		l.Version++
		check(w.store.PutLeague(w.Context(), l))
		join := func(i int) error {
			return failure(w.Leagues.Join(w.Context(), entrant(numbered(i), "Member"), l.Invite()))
		}
		w.equal("joined", together(12, join), 4)
		w.refused("one more", join(12), fault.LeagueFull)
		w.equal("whose name was not taken", must(w.Players.Get(w.Context(), numbered(12))).Name, "")
	},

	"ten leagues at most, even in a rush": func(w *world) {
		create := func(i int) error {
			return failure(w.Leagues.Create(w.Context(), entrant("ann", "Ann"), "League", strconv.Itoa(i)))
		}
		founded := together(14, create)
		for i := 100; founded < league.MaxPerPlayer; founded++ {
			check(create(i + founded))
		}
		w.refused("one more", create(99), fault.TooManyLeagues)
		for _, refused := range [][2]string{{"Renamed", "League"}, {"Renamed", ""}, {"", "League"}} {
			err := failure(w.Leagues.Create(w.Context(), entrant("ann", refused[0]), refused[1], ""))
			w.equal("refused, and the name", []any{err != nil, must(w.Players.Get(w.Context(), "ann")).Name}, []any{true, "Ann"})
		}
		memberships := 0
		for _, l := range must(record.Collect(w.store.AllLeagues(w.Context()))) {
			memberships += len(l.Members)
		}
		w.equal("memberships and those listed", []int{memberships, len(w.leaguesOf("ann"))}, []int{10, 10})
		check(w.Leagues.Leave(w.Context(), "ann", w.leaguesOf("ann")[0].ID))
		check(create(99))
	},

	"standings derive from the week's runs": func(w *world) {
		l := w.found("ann", "bob", "cy", "di")
		must(w.Players.Apply(w.Context(), "bob", player.Settings{AutoPost: new(false)}))
		w.at(monday-1, 0)
		w.win("di", time.Minute)
		w.at(monday, 0)
		w.win("outsider", 5*time.Second)
		w.win("ann", 30*time.Second)
		w.win("bob", 10*time.Second)
		w.win("cy", 20*time.Second)
		w.win("di", time.Second)
		w.at(monday+6, 0)
		w.win("ann", 10*time.Second)
		w.win("cy", 10*time.Second)
		w.win("bob", 11*time.Second)
		must(w.Runs.Start(w.Context(), w.key("di")))

		names := map[string]player.ID{}
		for _, member := range l.Members {
			names[l.MemberID(member)] = member
		}
		var today, table []string
		for _, result := range w.standings(l, monday).Today {
			today = append(today, fmt.Sprintf("%s %s %d", names[result.Member], result.Status, result.Points))
		}
		for _, row := range w.standings(l, monday).Table {
			table = append(table, fmt.Sprintf("%d %s %d", row.Rank, names[row.Member], row.Points))
		}
		w.equal("today", today, []string{"ann won 5", "cy won 5", "bob won 3", "di playing 0"})
		w.equal("table", table, []string{"1 cy 9", "2 ann 8", "2 bob 8", "4 di 0"})
		lastWeek := w.standings(l, monday-7)
		w.equal("last Sunday, and today beside it", []int{*lastWeek.Table[0].Days[6], len(lastWeek.Today)}, []int{5, 4})
	},
}

var erasureTests = tests{
	"only the dead token is left": func(w *world) {
		ctx := w.Context()
		l := w.found("ann", "bob")
		w.found("ann")
		w.win("ann", time.Minute)
		for range 2 {
			check(w.Erase(ctx, "ann"))
		}
		left := must(w.Players.Get(ctx, "ann"))
		w.equal("the player", left, player.Player{ID: "ann", Deleted: true, Stamp: left.Stamp})
		w.equal("the board", len(w.rows()), 0)
		w.equal("the league", must(w.Leagues.Get(ctx, "bob", l.ID)).Members, []player.ID{"bob"})

		w.refused("a start in flight", failure(w.Runs.Start(ctx, w.key("ann"))), fault.NoCookie)
		w.refused("a join in flight", failure(w.Leagues.Join(ctx, league.Entrant{ID: "ann"}, l.Invite())), fault.NoCookie)
		w.equal("runs", must(record.Collect(w.store.AllRuns(ctx))), []play.Run(nil))
	},
}
