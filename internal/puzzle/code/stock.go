package code

import (
	_ "embed"
	"math/rand/v2"
	"strings"
	"sync"

	"daybook/internal/puzzle/grade"
)

// Hard three-digit puzzles are so few that the dealer is slow to find one, and finds some far more often than others.
// So it has dealt them beforehand: each line is the rows of one for the answer 012, and none is another in disguise.
//
//go:embed stock.txt
var stockText string

var stock = sync.OnceValue(func() []string { return strings.Split(strings.TrimSpace(stockText), "\n") })

// fromStock disguises a puzzle until it has the answer and is still hard, as a working depends on the order of things.
func fromStock(rng *rand.Rand, answer Code) []Clue {
	const disguises = 8
	for {
		rows := strings.Fields(stock()[rng.IntN(len(stock()))])
		for range disguises {
			if clues := disguise(rng, rows, answer); standards[grade.Hard].admits(clues) {
				return clues
			}
		}
	}
}

// disguise reorders the rows and columns of a puzzle from stock, and renames its digits.
func disguise(rng *rand.Rand, rows []string, answer Code) (clues []Clue) {
	columns := rng.Perm(len(answer))
	var names []int
	for _, column := range columns {
		names = append(names, answer[column])
	}
	names = append(names, shuffle(rng, (allDigits&^setOf(answer...)).list())...)
	for _, text := range shuffle(rng, rows) {
		digits := make(Code, len(answer))
		for place, column := range columns {
			digits[column] = names[text[place]-'0']
		}
		clues = append(clues, Score(digits, answer))
	}
	return clues
}
