package code

import (
	"iter"
	"math/bits"
	"slices"
	"sync"
)

// codeCount is the number of codes of three distinct digits.
const codeCount = 10 * 9 * 8

// codeSet holds one bit for each code, in rising order.
type codeSet [(codeCount + 63) / 64]uint64

func (s *codeSet) add(index int) { s[index/64] |= 1 << (index % 64) }

// all yields the indexes of the codes in rising order.
func (s *codeSet) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(i*64 + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

// keep removes the codes that are not also in other.
func (s *codeSet) keep(other *codeSet) {
	for i := range s {
		s[i] &= other[i]
	}
}

// remove removes the codes that are also in other.
func (s *codeSet) remove(other *codeSet) {
	for i := range s {
		s[i] &^= other[i]
	}
}

func (s *codeSet) size() int {
	n := 0
	for _, word := range s {
		n += bits.OnesCount64(word)
	}
	return n
}

// codeIndex lists every code, and finds them by the digits that they hold.
type codeIndex struct {
	codes   []Code
	all     codeSet
	holding [10]codeSet
	placing [10][Length]codeSet
}

var everyCode = sync.OnceValue(func() *codeIndex {
	index := new(codeIndex)
	for n := range 1000 {
		c := Code{n / 100, n / 10 % 10, n % 10}
		if setOf(c[:]...).size() < Length {
			continue
		}
		index.all.add(len(index.codes))
		for place, digit := range c {
			index.holding[digit].add(len(index.codes))
			index.placing[digit][place].add(len(index.codes))
		}
		index.codes = append(index.codes, c)
	}
	return index
})

// fitting returns the codes that a clue is true of.
func fitting(clue Clue) codeSet {
	index := everyCode()
	var inCode, inPlace [Length]codeSet
	for place, digit := range clue.Digits {
		inPlace[place] = index.placing[digit][place]
		if slices.Index(clue.Digits[:], digit) == place {
			inCode[place] = index.holding[digit]
		}
	}
	fit := index.all
	for i := range fit {
		fit[i] &= exactly(clue.correct(), inCode[0][i], inCode[1][i], inCode[2][i])
		fit[i] &= exactly(clue.RightPlace, inPlace[0][i], inPlace[1][i], inPlace[2][i])
	}
	return fit
}

// exactly returns the bits that are set in just n of three words.
func exactly(n int, a, b, c uint64) uint64 {
	odd, most := a^b^c, a&b|a&c|b&c
	switch n {
	case 0:
		return ^odd &^ most
	case 1:
		return odd &^ most
	case 2:
		return most &^ odd
	case 3:
		return most & odd
	default:
		return 0
	}
}

// Solutions lists, in rising order, the codes that every clue is true of.
func Solutions(clues []Clue) []Code {
	index := everyCode()
	left := index.all
	for _, clue := range clues {
		fit := fitting(clue)
		left.keep(&fit)
	}
	solutions := []Code{}
	for i := range left.all() {
		solutions = append(solutions, index.codes[i])
	}
	return solutions
}

// SpareRows lists, counting from 1, each row that could be left out by itself
// without letting in another solution.
func SpareRows(clues []Clue) []int {
	solutions := len(Solutions(clues))
	spare := []int{}
	for i := range clues {
		if len(Solutions(without(clues, i))) == solutions {
			spare = append(spare, i+1)
		}
	}
	return spare
}

// SpoilingRows lists, for clues with no solution, each row without which they would have some.
func SpoilingRows(clues []Clue) (rows []int) {
	for i := range clues {
		if len(Solutions(without(clues, i))) > 0 {
			rows = append(rows, i+1)
		}
	}
	return rows
}

// Common writes the digits that some codes share, with a dot in each place where they differ.
func Common(codes []Code) string {
	common := []byte(codes[0].String())
	for place := range common {
		if slices.ContainsFunc(codes, func(c Code) bool { return c[place] != codes[0][place] }) {
			common[place] = '.'
		}
	}
	return string(common)
}

// without returns a copy of items that lacks the one at index i.
func without[T any](items []T, i int) []T {
	return slices.Concat(items[:i], items[i+1:])
}
