// Package play runs a daily game: which puzzle belongs to a day, and each player's timed attempt at it.
// It knows no puzzle's rules; a Game supplies those.
package play

import (
	"context"
	"encoding/json"
	"math/rand/v2"
	"time"

	"daybook/internal/day"
	"daybook/internal/player"
	"daybook/internal/puzzle/grade"
	"daybook/internal/words"
)

// Game is one kind of daily puzzle.
type Game interface {
	// Name is the game's name in routes and stored records.
	Name() string
	// FirstDay is zero for a game that is as old as the site.
	FirstDay() day.Date
	// Terms adapts the site's rules to the game.
	Terms(site Rules) Terms
	// Generate makes a puzzle: what a player sees at Begin, and its one answer.
	Generate(rng *rand.Rand, g grade.Grade) (public any, answer string)
	// ReadGuess gives a guess in the form of an answer. One that could not be an answer is a fault.BadGuess;
	// any other error means that the puzzle is damaged.
	ReadGuess(public json.RawMessage, guess string) (string, error)
	// Working gives the steps that lead to the answer.
	Working(public json.RawMessage, lang *words.Language) (any, error)
}

// Rules are the operator's settings.
type Rules struct {
	Attempts int
	MinTime  time.Duration
	// NoBoard turns the public leaderboard off.
	NoBoard bool
}

// Terms are the conditions under which one game is played.
type Terms struct {
	// AttemptLimit is 0 for no limit.
	AttemptLimit int
	// MinTime is the quickest win that is ranked.
	MinTime time.Duration
	// Assistance says whether the page offers hints.
	Assistance bool
}

// Store keeps puzzles, runs and summaries, by the rules of package record.
type Store interface {
	SummaryStore

	Puzzle(ctx context.Context, game string, date day.Date) (Puzzle, error)
	PutPuzzle(ctx context.Context, p Puzzle) error

	// FirstDay gives the date on which the archive begins, if one is recorded.
	FirstDay(ctx context.Context) (date day.Date, recorded bool, err error)
	// ExtendArchive records the first day, unless an earlier one is recorded already.
	ExtendArchive(ctx context.Context, date day.Date) error

	Run(ctx context.Context, key RunKey) (Run, error)
	// Runs gives a player's runs from one date to another, both included, by date and then game, up to a limit.
	Runs(ctx context.Context, id player.ID, from, to day.Date, limit int) ([]Run, error)
	// PutRun also files the run under its Listing, or as Belated.
	PutRun(ctx context.Context, run Run) error
	// DeleteRun succeeds if there is no such run.
	DeleteRun(ctx context.Context, run Run) error
}
