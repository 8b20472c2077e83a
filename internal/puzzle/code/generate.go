package code

import (
	"math/rand/v2"
	"slices"

	"daybook/internal/puzzle/grade"
)

const (
	minLabelKinds = 3
	// A working should be long enough to be a puzzle, and short enough to enjoy.
	minSteps, maxSteps = 4, 10
)

// A recipe says what a grade asks for, and how to find it.
type recipe struct {
	rowsInStep int // the most that one step may read
	margin     int // the fewest codes still possible when any one row is ignored
	// shapes are the kinds of hand to deal, each as likely as the others. A shape
	// is kept until it yields a puzzle. That is what gets the strong labels their
	// share: they tend to leave another row spare, so few survive a blind deal.
	// They hardly fit a hard puzzle at all, and the other grades make up for it.
	shapes []shape
}

// A shape is the label of each row.
type shape []label

var recipes = map[grade.Grade]recipe{
	grade.Easy: {rowsInStep: 1, margin: 2, shapes: []shape{
		{oneOfEach, anyLabel, anyLabel, anyLabel},
		{oneOfEach, anyLabel, anyLabel, anyLabel, anyLabel},
		{oneOfEach, oneOfEach, anyLabel, anyLabel},
		{oneOfEach, twoRight, anyLabel, anyLabel},
		{oneOfEach, twoRight, anyLabel, anyLabel, anyLabel},
		{oneOfEach, twoRight, oneRight, anyLabel, anyLabel},
		{twoRight, twoRight, anyLabel, anyLabel},
		{twoRight, twoWrong, anyLabel, anyLabel},
	}},
	grade.Medium: {rowsInStep: 2, margin: 3, shapes: []shape{
		{oneOfEach, anyLabel, anyLabel, anyLabel},
		{oneOfEach, oneOfEach, anyLabel, anyLabel},
		{oneOfEach, twoWrong, anyLabel, anyLabel},
		{oneOfEach, oneRight, anyLabel, anyLabel},
		{twoRight, anyLabel, anyLabel, anyLabel},
		{twoRight, oneRight, anyLabel, anyLabel},
		{twoRight, oneWrong, anyLabel, anyLabel},
		{twoRight, noneRight, anyLabel, anyLabel},
		{noneRight, oneWrong, anyLabel, anyLabel, anyLabel},
	}},
	grade.Hard: {rowsInStep: 3, margin: 6, shapes: []shape{
		{oneWrong, oneRight, anyLabel, anyLabel},
		{oneWrong, oneWrong, anyLabel, anyLabel},
		{oneWrong, oneRight, twoWrong, anyLabel},
		{oneWrong, oneWrong, twoWrong, anyLabel},
		{oneWrong, oneRight, noneRight, anyLabel},
		{oneWrong, oneRight, twoRight, anyLabel},
	}},
}

// Generate makes a puzzle of one of the grades, and returns it with its answer.
// All 720 answers are equally likely, whatever the labels.
// It panics on a grade that grade.Parse refuses.
func Generate(rng *rand.Rand, g grade.Grade) (Puzzle, Code) {
	recipe := recipes[g]
	shape := recipe.shapes[rng.IntN(len(recipe.shapes))]
	names := rng.Perm(10)
	rename := func(c Code) Code { return Code{names[c[0]], names[c[1]], names[c[2]]} }
	for {
		hand := recipe.deal(rng, shape)
		if recipe.rowsInStep > 1 && oneRowAtATimeIsEnough(hand) {
			continue
		}
		clues := make([]Clue, len(hand))
		for i, from := range rng.Perm(len(hand)) {
			clues[i] = Clue{rename(hand[from].Digits), hand[from].RightPlace, hand[from].WrongPlace}
		}
		moves, ok := solver{rows: rowsOf(clues), maxRows: recipe.rowsInStep}.solve()
		if ok && len(moves) >= minSteps && len(moves) <= maxSteps && !hasSkippableMove(moves) {
			return Puzzle{Grade: g, Clues: clues}, rename(deckAnswer)
		}
	}
}

// deal finds a hand of varied labels with one answer and the recipe's margin.
func (r recipe) deal(rng *rand.Rand, s shape) []*card {
	deck := theDeck()
	hand := make([]*card, len(s))
	for {
		var kinds set
		for i, label := range s {
			hand[i] = deck.draw(rng, label)
			kinds |= setOf(int(hand[i].label))
		}
		if kinds.size() < minLabelKinds {
			continue
		}
		left := codesLeft(hand, 0)
		if left.size() < r.margin {
			continue
		}
		finishers := deck.finishers(&left, hand[0].label)
		for _, i := range rng.Perm(len(finishers)) {
			if hand[0] = finishers[i]; r.keepsMargin(hand) {
				return hand
			}
		}
	}
}

// keepsMargin checks the margin for every card but the first, which was chosen to have it.
func (r recipe) keepsMargin(hand []*card) bool {
	for ignored := 1; ignored < len(hand); ignored++ {
		if left := codesLeft(hand, ignored); left.size() < r.margin {
			return false
		}
	}
	return true
}

// Renamed gives the same puzzle with its digits renamed, so that another code is the answer.
func (p Puzzle) Renamed(answer, wanted Code) Puzzle {
	names := []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}
	for place, digit := range answer {
		holder := slices.Index(names, wanted[place])
		names[digit], names[holder] = names[holder], names[digit]
	}
	p.Clues = slices.Clone(p.Clues)
	for i := range p.Clues {
		for place, digit := range p.Clues[i].Digits {
			p.Clues[i].Digits[place] = names[digit]
		}
	}
	return p
}
