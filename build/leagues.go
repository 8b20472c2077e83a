package build

import "daybook/internal/league"

func addLeagues(s *Site) error {
	s.addPage(page{
		Path: "/leagues/", View: "leagues/leagues", Nav: "/leagues/", Title: "Leagues",
		Description: "A private weekly table of the daily puzzles for your family, friends or class. Nobody needs an account.",
		Data:        struct{ MaxMembers, MaxLeagues, MaxName int }{league.MaxMembers, league.MaxPerPlayer, league.MaxNameLength},
	})
	return nil
}
