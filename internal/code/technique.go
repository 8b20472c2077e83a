package code

import "iter"

// A technique is one idea that a person can use on the puzzle.
type technique struct {
	id, title string
	rows      int // how many rows it reads at once
	// apply returns what the idea newly shows from these rows, if anything.
	apply func(k knowledge, rows []row) []deduction
}

// A deduction is one use of a technique.
type deduction struct {
	facts []Fact
	// explain words the deduction, given those of its facts that the working keeps.
	explain func(kept []Fact) string
}

// techniques lists the ideas from the plainest. A working always takes the
// first that applies, so it reads two or three rows at once only when it must.
var techniques = []technique{
	{"last-place", "One place left", 0, lastPlace},
	{"none-correct", "Nothing correct", 1, oneRow(noneCorrect)},
	{"right-place", "Right where it is", 1, oneRow(rightPlace)},
	{"already-counted", "Already counted", 1, oneRow(alreadyCounted)},
	{"nowhere-to-go", "Nowhere to go", 1, oneRow(nowhereToGo)},
	{"what-is-left", "What is left", 1, oneRow(whatIsLeft)},
	{"wrong-place", "It has to move", 1, oneRow(wrongPlace)},
	{"one-stays", "Which one stays?", 1, oneRow(oneStays)},
	{"other-moves", "The other one moves", 1, oneRow(otherMoves)},
	{"last-digit", "One digit left", 0, lastDigit},
	{"no-room", "No room for more", 1, noRoom},
	{"left-over", "The digit left over", 1, leftOver},
	{"right-and-wrong", "Right and wrong at once", 2, eitherOrder(rightAndWrong)},
	{"two-places", "Two places at once", 2, eitherOrder(twoPlaces)},
	{"wrong-everywhere", "Wrong everywhere", 2, wrongEverywhere},
	{"row-within-row", "One row inside another", 2, eitherOrder(rowWithinRow)},
	{"the-difference", "Spot the difference", 2, eitherOrder(theDifference)},
	{"shared-digit", "The shared digit", 2, sharedDigit},
	{"no-room", "No room for more", 2, noRoom},
	{"left-over", "The digit left over", 2, leftOver},
	{"counted-twice", "Counted twice", 2, countedTwice},
	{"same-place", "Two digits, one place", 2, samePlace},
	{"wrong-everywhere", "Wrong everywhere", 3, wrongEverywhere},
	{"no-room", "No room for more", 3, noRoom},
	{"shared-digit", "The shared digit", 3, sharedDigit},
	{"left-over", "The digit left over", 3, leftOver},
	{"counted-twice", "Counted twice", 3, countedTwice},
}

func oneRow(apply func(knowledge, row) []deduction) func(knowledge, []row) []deduction {
	return func(k knowledge, rows []row) []deduction { return apply(k, rows[0]) }
}

func eitherOrder(apply func(k knowledge, a, b row) []deduction) func(knowledge, []row) []deduction {
	return func(k knowledge, rows []row) []deduction {
		if found := apply(k, rows[0], rows[1]); found != nil {
			return found
		}
		return apply(k, rows[1], rows[0])
	}
}

// deduce makes the result of a technique that has found something.
func deduce(facts []Fact, explain func(kept []Fact) string) []deduction {
	return []deduction{{facts, explain}}
}

// groups yields every choice of n rows, in one slice that it reuses.
func groups(rows []row, n int) iter.Seq[[]row] {
	return func(yield func([]row) bool) {
		extendGroup(make([]row, 0, n), rows, yield)
	}
}

func extendGroup(group, rest []row, yield func([]row) bool) bool {
	if len(group) == cap(group) {
		return yield(group)
	}
	for i, r := range rest {
		if !extendGroup(append(group, r), rest[i+1:], yield) {
			return false
		}
	}
	return true
}
