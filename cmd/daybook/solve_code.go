package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"

	"daybook/internal/code"
	"daybook/internal/grade"
)

type typedCode []code.Clue

func generateCode(rng *rand.Rand, _ int, g grade.Grade) (typedPuzzle, any) {
	puzzle, answer := code.Generate(rng, g)
	return typedCode(puzzle.Clues), struct {
		code.Puzzle
		Answer code.Code `json:"answer"`
	}{puzzle, answer}
}

func readCodeText(text string) (typedPuzzle, error) {
	clues, err := code.ReadClues(text)
	return typedCode(clues), err
}

func readCodeJSON(object []byte) (typedPuzzle, error) {
	// Pointers tell a field that is missing from one that is zero.
	var puzzle struct {
		Clues []struct {
			Digits     *code.Code `json:"digits"`
			RightPlace *int       `json:"rightPlace"`
			WrongPlace *int       `json:"wrongPlace"`
		} `json:"clues"`
	}
	if err := json.Unmarshal(object, &puzzle); err != nil {
		return nil, err
	}
	if len(puzzle.Clues) == 0 {
		return nil, errors.New(`This is not a code puzzle: it has no "clues".`)
	}
	var clues typedCode
	for i, c := range puzzle.Clues {
		if c.Digits == nil || c.RightPlace == nil || c.WrongPlace == nil {
			return nil, fmt.Errorf(`Row %d needs "digits", "rightPlace" and "wrongPlace".`, i+1)
		}
		clues = append(clues, code.Clue{Digits: *c.Digits, RightPlace: *c.RightPlace, WrongPlace: *c.WrongPlace})
	}
	return clues, code.CheckClues(clues)
}

func (clues typedCode) String() string {
	var text strings.Builder
	for i, clue := range clues {
		fmt.Fprintf(&text, "%d. %s  %s\n", i+1, clue.Digits, clue.Label())
	}
	return text.String()
}

type codeResult struct {
	Solutions []code.Code `json:"solutions"`
	Working   []code.Step `json:"working"`
	SpareRows []int       `json:"spareRows"`
	total     int
}

func (clues typedCode) solve() solveResult {
	all := code.Solutions(clues)
	result := codeResult{all[:min(len(all), maxSolutions)], code.Working(clues), []int{}, len(all)}
	if result.isUnique() {
		result.SpareRows = code.SpareRows(clues)
	}
	return result
}

func (r codeResult) isUnique() bool { return r.total == 1 }

func (r codeResult) String() string {
	switch {
	case r.total == 0:
		return "No solution: no code of three different digits fits every row.\n"
	case r.total > maxSolutions:
		return fmt.Sprintf("Several solutions: %d codes fit every row. The first %d are %s.\n", r.total, maxSolutions, commaList(r.Solutions))
	case r.total > 1:
		return fmt.Sprintf("Several solutions: %d codes fit every row. They are %s.\n", r.total, commaList(r.Solutions))
	}
	var text strings.Builder
	fmt.Fprintf(&text, "Answer: %s\n", r.Solutions[0])
	for i, step := range r.Working {
		writeStep(&text, i+1, step.Title, step.Text)
	}
	if len(r.SpareRows) == 1 {
		fmt.Fprintf(&text, "\nSpare row: %d. The answer is the same without it.\n", r.SpareRows[0])
	} else if len(r.SpareRows) > 1 {
		fmt.Fprintf(&text, "\nSpare rows: %s. The answer is the same without any one of them.\n", commaList(r.SpareRows))
	}
	return text.String()
}

func commaList[T any](items []T) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(items), "[]"), " ", ", ")
}
