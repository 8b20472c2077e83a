// Package games fits each puzzle to play.Game. A new daily game is one more entry here.
package games

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"strings"

	"daybook/internal/code"
	"daybook/internal/fault"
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

func (codeGame) ReadGuess(public json.RawMessage, text string) (string, error) {
	if _, err := cluesOf(public); err != nil {
		return "", err
	}
	guess, err := code.ParseCode(strings.TrimSpace(text))
	return guess.String(), badGuess(err)
}

func (codeGame) Working(public json.RawMessage) (any, error) {
	clues, err := cluesOf(public)
	if err != nil {
		return nil, err
	}
	return code.Working(clues), nil
}

func cluesOf(public json.RawMessage) ([]code.Clue, error) {
	var puzzle code.Puzzle
	if err := json.Unmarshal(public, &puzzle); err != nil {
		return nil, err
	}
	if len(puzzle.Clues) == 0 {
		return nil, errors.New("it has no clues")
	}
	return puzzle.Clues, code.CheckClues(puzzle.Clues)
}

func badGuess(err error) error {
	if err == nil {
		return nil
	}
	return fault.New(fault.BadGuess, "%v", err)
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
	givens, err := givensOf(public)
	if err != nil {
		return "", err
	}
	grid, err := takuzu.ParseGrid(strings.TrimSpace(text))
	if err != nil {
		return "", badGuess(err)
	}
	return grid.String(), badGuess(takuzu.CheckSolution(givens, grid))
}

func (binaryGame) Working(public json.RawMessage) (any, error) {
	givens, err := givensOf(public)
	if err != nil {
		return nil, err
	}
	return takuzu.Working(givens), nil
}

func givensOf(public json.RawMessage) (takuzu.Grid, error) {
	var puzzle takuzu.Puzzle
	err := json.Unmarshal(public, &puzzle)
	if err == nil && puzzle.Givens.Size() == 0 {
		err = errors.New("it has no givens")
	}
	return puzzle.Givens, err
}
