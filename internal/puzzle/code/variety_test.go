package code_test

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"daybook/internal/puzzle/code"
)

// orders lists every order of n things.
func orders(n int) (all [][]int) {
	if n == 0 {
		return [][]int{{}}
	}
	for _, shorter := range orders(n - 1) {
		for at := range n {
			all = append(all, slices.Insert(slices.Clone(shorter), at, n-1))
		}
	}
	return all
}

var ordersOf = [][][]int{3: orders(3), 4: orders(4), 5: orders(5)}

// undisguised is the same for two three-digit puzzles if renaming digits and reordering rows and columns
// turns one into the other. It is the least spelling of the answer and the rows, with digits named as they appear.
func undisguised(answer string, rows []string) (least string) {
	for _, columns := range ordersOf[len(answer)] {
		for _, order := range ordersOf[len(rows)] {
			var seen, spelt []byte
			for i := range len(rows) + 1 {
				row := answer
				if i > 0 {
					row, spelt = rows[order[i-1]], append(spelt, ' ')
				}
				for _, column := range columns {
					if !slices.Contains(seen, row[column]) {
						seen = append(seen, row[column])
					}
					spelt = append(spelt, '0'+byte(slices.Index(seen, row[column])))
				}
			}
			if least == "" || string(spelt) < least {
				least = string(spelt)
			}
		}
	}
	return least
}

// outline is quick where undisguised is not. No disguise changes it, though different puzzles may share it:
// for each digit it lists the labels of the rows that show it, and whether in its right place.
func outline(answer code.Code, clues []code.Clue) string {
	var digits []string
	for digit := range 10 {
		var showings []string
		for _, clue := range clues {
			if place := slices.Index(clue.Digits, digit); place >= 0 {
				showings = append(showings, fmt.Sprint(clue.RightPlace, clue.WrongPlace, answer[place] == digit))
			}
		}
		slices.Sort(showings)
		digits = append(digits, fmt.Sprint(slices.Contains(answer, digit), showings))
	}
	slices.Sort(digits)
	return fmt.Sprint(digits)
}

func digitsOf(clues []code.Clue) (rows []string) {
	for _, clue := range clues {
		rows = append(rows, clue.Digits.String())
	}
	return rows
}

var restock = flag.Int("restock", 0, "rewrite stock.txt from this many hands")

func TestTheStockHoldsManyPuzzlesAndNoneTwice(t *testing.T) {
	t.Parallel()
	if *restock > 0 {
		rng, found := rand.New(rand.NewPCG(1, 1)), map[string]bool{}
		for range *restock {
			found[strings.TrimPrefix(undisguised("012", digitsOf(code.DealForStock(rng))), "012 ")+"\n"] = true
		}
		if err := os.WriteFile("stock.txt", []byte(strings.Join(slices.Sorted(maps.Keys(found)), "")), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	stock, err := os.ReadFile("stock.txt")
	seen := map[string]bool{}
	for line := range strings.Lines(string(stock)) {
		key := undisguised("012", strings.Fields(line))
		if seen[key] {
			t.Errorf("%s is there twice", line)
		}
		seen[key] = true
	}
	if err != nil || len(seen) < 1200 {
		t.Errorf("got %d puzzles, %v", len(seen), err)
	}
}
