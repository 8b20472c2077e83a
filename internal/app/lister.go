package app

import (
	"context"
	"iter"

	"daybook/internal/league"
	"daybook/internal/play"
	"daybook/internal/player"
)

// Lister walks every record of a store for a command, in any order and in bounded memory.
// A record that exists throughout the walk is yielded exactly once.
type Lister interface {
	AllPuzzles(ctx context.Context) iter.Seq2[play.Puzzle, error]
	AllPlayers(ctx context.Context) iter.Seq2[player.Player, error]
	// AllRuns yields each player's runs together.
	AllRuns(ctx context.Context) iter.Seq2[play.Run, error]
	AllLeagues(ctx context.Context) iter.Seq2[league.League, error]
}
