// Package games fits each puzzle to play.Game. A new daily game is one more entry here.
package games

import (
	"encoding/json"
	"math/rand/v2"
	"strings"

	"daybook/internal/code"
	"daybook/internal/grade"
	"daybook/internal/play"
	"daybook/internal/takuzu"
)

// All lists the daily games.
func All() []play.Game { return []play.Game{codeGame{}, binaryGame{}} }

type codeGame struct{}

func (codeGame) Name() string { return "code" }

func (codeGame) Terms(site play.Rules) play.Terms {
	return play.Terms{AttemptLimit: site.Attempts, MinTime: site.MinTime}
}

func (codeGame) Generate(rng *rand.Rand, g grade.Grade) (any, string) {
	puzzle, answer := code.Generate(rng, g)
	return puzzle, answer.String()
}

func (codeGame) ReadGuess(_ json.RawMessage, text string) (string, error) {
	guess, err := code.ParseCode(strings.TrimSpace(text))
	return guess.String(), err
}

func (codeGame) Working(public json.RawMessage) (any, error) {
	var puzzle code.Puzzle
	if err := json.Unmarshal(public, &puzzle); err != nil {
		return nil, err
	}
	return code.Working(puzzle.Clues), nil
}

const dailyGridSize = 8

type binaryGame struct{}

func (binaryGame) Name() string { return "binary" }

func (binaryGame) Terms(site play.Rules) play.Terms {
	return play.Terms{MinTime: 3 * site.MinTime, Assistance: true}
}

func (binaryGame) Generate(rng *rand.Rand, g grade.Grade) (any, string) {
	puzzle, answer := takuzu.Generate(rng, dailyGridSize, g)
	return puzzle, answer.String()
}

// ReadGuess takes only a grid that keeps every rule, and there is just one such grid.
func (binaryGame) ReadGuess(public json.RawMessage, text string) (string, error) {
	var puzzle takuzu.Puzzle
	if err := json.Unmarshal(public, &puzzle); err != nil {
		return "", err
	}
	grid, err := takuzu.ParseGrid(strings.TrimSpace(text))
	if err != nil {
		return "", err
	}
	return grid.String(), takuzu.CheckSolution(puzzle.Givens, grid)
}

func (binaryGame) Working(public json.RawMessage) (any, error) {
	var puzzle takuzu.Puzzle
	if err := json.Unmarshal(public, &puzzle); err != nil {
		return nil, err
	}
	return takuzu.Working(puzzle.Givens), nil
}
