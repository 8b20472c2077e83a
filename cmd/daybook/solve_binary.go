package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"daybook/internal/grade"
	"daybook/internal/takuzu"
)

type typedGrid struct{ grid takuzu.Grid }

func generateBinary(rng *rand.Rand, size int, g grade.Grade) (typedPuzzle, any) {
	puzzle, answer := takuzu.Generate(rng, size, g)
	return typedGrid{puzzle.Givens}, struct {
		takuzu.Puzzle
		Answer takuzu.Grid `json:"answer"`
	}{puzzle, answer}
}

func readBinaryText(text string) (typedPuzzle, error) {
	grid, err := takuzu.ReadGrid(text)
	return typedGrid{grid}, err
}

func readBinaryJSON(object []byte) (typedPuzzle, error) {
	var puzzle takuzu.Puzzle
	if err := json.Unmarshal(object, &puzzle); err != nil {
		return nil, err
	}
	switch size := puzzle.Givens.Size(); {
	case size == 0:
		return nil, errors.New(`This is not a binary puzzle: it has no "givens".`)
	case puzzle.Size != 0 && puzzle.Size != size:
		return nil, fmt.Errorf("The size is given as %d, but the grid is %d×%[2]d.", puzzle.Size, size)
	}
	// Reading it as text also names any rule that the givens break.
	return readBinaryText(typedGrid{puzzle.Givens}.String())
}

func (t typedGrid) String() string {
	var text strings.Builder
	for row := range slices.Chunk(strings.Split(t.grid.String(), ""), t.grid.Size()) {
		fmt.Fprintln(&text, strings.Join(row, " "))
	}
	return text.String()
}

type binaryResult struct {
	Solutions []takuzu.Grid `json:"solutions"`
	Working   []takuzu.Step `json:"working"`
	hasMore   bool
}

func (t typedGrid) solve() solveResult {
	found := takuzu.Solutions(t.grid, maxSolutions+1)
	// Appending to empty lists keeps null out of the JSON.
	result := binaryResult{[]takuzu.Grid{}, []takuzu.Step{}, len(found) > maxSolutions}
	result.Solutions = append(result.Solutions, found[:min(len(found), maxSolutions)]...)
	if result.isUnique() {
		result.Working = append(result.Working, takuzu.Working(t.grid)...)
	}
	return result
}

func (r binaryResult) isUnique() bool { return len(r.Solutions) == 1 }

func (r binaryResult) String() string {
	var text strings.Builder
	switch {
	case len(r.Solutions) == 0:
		return "No solution: no way of filling this grid keeps all three rules.\n"
	case r.isUnique():
		fmt.Fprintf(&text, "Answer:\n%s", typedGrid{r.Solutions[0]})
		for i, step := range r.Working {
			writeStep(&text, i+1, step.Title, step.Text+"\n     "+cellList(step.Cells))
		}
		return text.String()
	case r.hasMore:
		fmt.Fprintf(&text, "Several solutions: more than %d grids fit. Here are %[1]d of them.\n", maxSolutions)
	default:
		fmt.Fprintf(&text, "Several solutions: %d grids fit.\n", len(r.Solutions))
	}
	for _, solution := range r.Solutions {
		fmt.Fprintf(&text, "\n%s", typedGrid{solution})
	}
	return text.String()
}

func cellList(cells []takuzu.Cell) string {
	var entries []string
	for _, cell := range cells {
		entries = append(entries, fmt.Sprintf("%d in row %d, column %d", cell.Digit, cell.Row, cell.Column))
	}
	return "Write " + strings.Join(entries, "; ") + "."
}
