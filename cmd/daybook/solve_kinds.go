package main

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"daybook/internal/grade"
)

// A puzzleKind is what generate and solve need to know of a game.
type puzzleKind struct {
	name  string
	sized bool
	// generate also returns the JSON form, which has the answer.
	generate func(rng *rand.Rand, size int, g grade.Grade) (puzzle typedPuzzle, withAnswer any)
	readText func(text string) (typedPuzzle, error)
	readJSON func(object []byte) (typedPuzzle, error)
}

// A typedPuzzle prints as lines that its kind's readText takes back.
type typedPuzzle interface {
	fmt.Stringer
	solve() solveResult
}

// A solveResult prints as a report for a person, and marshals as one for a program.
type solveResult interface {
	fmt.Stringer
	isUnique() bool
}

// puzzleKindOf finds the game that the first operand names.
func puzzleKindOf(operands []string) (puzzleKind, error) {
	if len(operands) == 0 {
		return puzzleKind{}, usagef("name a game: code or binary")
	}
	switch name := operands[0]; name {
	case "code":
		return puzzleKind{name, false, generateCode, readCodeText, readCodeJSON}, nil
	case "binary":
		return puzzleKind{name, true, generateBinary, readBinaryText, readBinaryJSON}, nil
	default:
		return puzzleKind{}, usagef("%q is not a game: use code or binary", name)
	}
}

// heading gives the line that parts one printed puzzle from the next.
func (k puzzleKind) heading(number int) string {
	return fmt.Sprintf("%s%s puzzle %d", strings.ToUpper(k.name[:1]), k.name[1:], number)
}
