// Command vectors prints what the Go engine makes of some puzzles and texts, for the tests that hold the browser's
// engine to it. It reads a JSON array of texts on standard input and writes one JSON object.
package main

import (
	"encoding/json"
	"log"
	"math/rand/v2"
	"os"

	"daybook/internal/grade"
	"daybook/internal/takuzu"
)

const puzzlesOfEachKind = 4

// A game is a puzzle finished by hints alone. One that needs a Verified value has no grade.
type game struct {
	Grade    grade.Grade `json:"grade,omitempty"`
	Givens   takuzu.Grid `json:"givens"`
	Solution takuzu.Grid `json:"solution"`
	Hints    []hint      `json:"hints"`
}

type hint struct {
	Technique string `json:"technique"`
	Title     string `json:"title"`
	Text      string `json:"text"`
	Cell      int    `json:"cell"`
	Digit     string `json:"digit"`
	RestsOn   []int  `json:"restsOn"`
}

// A reading is the grid in a text and its number of solutions up to three, or else why it was refused.
type reading struct {
	Grid      string `json:"grid,omitempty"`
	Solutions int    `json:"solutions,omitempty"`
	Error     string `json:"error,omitempty"`
}

func main() {
	var texts []string
	if err := json.NewDecoder(os.Stdin).Decode(&texts); err != nil {
		log.Fatal(err)
	}
	if err := json.NewEncoder(os.Stdout).Encode(map[string]any{"games": games(), "readings": readings(texts)}); err != nil {
		log.Fatal(err)
	}
}

func games() []game {
	rng := rand.New(rand.NewPCG(1, 1))
	var all []game
	for _, size := range takuzu.Sizes() {
		for _, g := range grade.All() {
			for range puzzlesOfEachKind {
				puzzle, solution := takuzu.Generate(rng, size, g)
				all = append(all, game{g, puzzle.Givens, solution, hints(puzzle.Givens, solution)})
			}
		}
		givens, solution := beyondHard(rng, size)
		all = append(all, game{"", givens, solution, hints(givens, solution)})
	}
	return all
}

// beyondHard takes a given from a hard puzzle that can spare one and still have a single solution.
func beyondHard(rng *rand.Rand, size int) (givens, solution takuzu.Grid) {
	for {
		puzzle, solution := takuzu.Generate(rng, size, grade.Hard)
		for cell := range size * size {
			if fewer := with(puzzle.Givens, cell, "."); fewer != puzzle.Givens && len(takuzu.Solutions(fewer, 2)) == 1 {
				return fewer, solution
			}
		}
	}
}

func hints(g, solution takuzu.Grid) []hint {
	index := func(row, column int) int { return (row-1)*g.Size() + column - 1 }
	var all []hint
	for {
		step, ok := takuzu.NextStep(g, solution)
		if !ok {
			return all
		}
		first := step.Cells[0]
		h := hint{step.Technique, step.Title, step.Text, index(first.Row, first.Column), string("01"[first.Digit]), []int{}}
		for _, square := range step.RestsOn {
			h.RestsOn = append(h.RestsOn, index(square.Row, square.Column))
		}
		all = append(all, h)
		g = with(g, h.Cell, h.Digit)
	}
}

func with(g takuzu.Grid, cell int, mark string) takuzu.Grid {
	text := g.String()
	changed, err := takuzu.ParseGrid(text[:cell] + mark + text[cell+1:])
	if err != nil {
		log.Fatal(err)
	}
	return changed
}

func readings(texts []string) []reading {
	all := make([]reading, len(texts))
	for i, text := range texts {
		if g, err := takuzu.ReadGrid(text); err != nil {
			all[i].Error = err.Error()
		} else {
			all[i] = reading{Grid: g.String(), Solutions: len(takuzu.Solutions(g, 3))}
		}
	}
	return all
}
