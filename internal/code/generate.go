package code

import (
	"math/rand/v2"

	"daybook/internal/grade"
)

// labels are the counts that a generated row can have: right place, wrong place.
var labels = [...][2]int{{0, 0}, {1, 0}, {0, 1}, {2, 0}, {0, 2}, {1, 1}}

const (
	minRows, maxRows = 4, 5
	minLabelKinds    = 3
	// maxSteps keeps a working short enough to read with pleasure.
	maxSteps = 10
)

// A recipe says what a grade asks for, and how to find it.
type recipe struct {
	rowsInStep int // the most that one step may read
	margin     int // the fewest codes still possible when any one row is ignored
	// odds are the chances of drawing each of the labels. Strong rows tend to
	// leave others spare, so they are drawn far more often than they survive.
	odds [len(labels)]int
}

var recipes = map[grade.Grade]recipe{
	grade.Easy:   {rowsInStep: 1, margin: 2, odds: [...]int{2, 3, 3, 4, 3, 4}},
	grade.Medium: {rowsInStep: 2, margin: 3, odds: [...]int{2, 2, 2, 8, 3, 5}},
	grade.Hard:   {rowsInStep: 3, margin: 6, odds: [...]int{3, 2, 2, 4, 3, 4}},
}

// Generate makes a puzzle of one of the grades, and returns it with its answer.
// The answer is drawn first and kept, so all 720 are equally likely.
func Generate(rng *rand.Rand, g grade.Grade) (Puzzle, Code) {
	recipe := recipes[g]
	answer := everyCode().codes[rng.IntN(codeCount)]
	deck := newDeck(answer, recipe.odds)
	hand := make([]*card, maxRows)
	for {
		hand = hand[:minRows+rng.IntN(maxRows-minRows+1)]
		deck.deal(rng, hand)
		if clues, ok := recipe.accept(hand); ok {
			return Puzzle{Grade: g, Clues: clues}, answer
		}
	}
}

// A card is a true clue, with the codes that it lets through.
type card struct {
	Clue
	label int
	fit   codeSet
}

// A deck holds the true clues for one answer in a pile for each label. A pile
// is listed as many times as its odds.
type deck [][]card

func newDeck(answer Code, odds [len(labels)]int) deck {
	var piles [len(labels)][]card
	for _, digits := range everyCode().codes {
		clue := Score(digits, answer)
		for label, counts := range labels {
			if counts == [2]int{clue.RightPlace, clue.WrongPlace} {
				piles[label] = append(piles[label], card{clue, label, fitting(clue)})
			}
		}
	}
	var d deck
	for label, pile := range piles {
		for range odds[label] {
			d = append(d, pile)
		}
	}
	return d
}

func (d deck) deal(rng *rand.Rand, hand []*card) {
	for i := range hand {
		pile := d[rng.IntN(len(d))]
		hand[i] = &pile[rng.IntN(len(pile))]
	}
}

// accept returns the hand's clues if they make a good puzzle of the grade. The
// cheapest checks come first, as nearly every hand fails.
func (r recipe) accept(hand []*card) ([]Clue, bool) {
	var kinds set
	for _, c := range hand {
		kinds |= setOf(c.label)
	}
	if kinds.size() < minLabelKinds {
		return nil, false
	}
	for ignored := range hand {
		if codesLeft(hand, ignored) < r.margin {
			return nil, false
		}
	}
	if codesLeft(hand, -1) != 1 || r.rowsInStep > 1 && oneRowAtATimeIsEnough(hand) {
		return nil, false
	}
	clues := make([]Clue, len(hand))
	for i, c := range hand {
		clues[i] = c.Clue
	}
	moves, ok := solver{rows: rowsOf(clues), maxRows: r.rowsInStep}.solve()
	return clues, ok && len(moves) <= maxSteps
}

// codesLeft counts the codes that fit the hand when the card at one index, if any, is ignored.
func codesLeft(hand []*card, ignored int) int {
	left := everyCode().all
	for i, c := range hand {
		if i != ignored {
			left.keep(&c.fit)
		}
	}
	return left.size()
}

// oneRowAtATimeIsEnough reports whether a flawless player could finish by
// noting every fact that follows from one row and the facts so far. It is brute
// force, so that a grade does not depend on which techniques have been written.
func oneRowAtATimeIsEnough(hand []*card) bool {
	possible := everyCode().all // the codes that agree with the facts so far
	for before := (codeSet{}); possible != before; {
		before = possible
		for _, c := range hand {
			fit := c.fit
			fit.keep(&possible)
			possible = sharingFactsOf(fit)
		}
	}
	return possible.size() == 1
}

// sharingFactsOf returns the codes that agree with every fact true of all of these.
func sharingFactsOf(codes codeSet) codeSet {
	index := everyCode()
	sharing := index.all
	note := func(fact *codeSet) {
		overlap := codes
		overlap.keep(fact)
		switch overlap {
		case codes:
			sharing.keep(fact)
		case codeSet{}:
			sharing.remove(fact)
		}
	}
	for digit := range index.holding {
		note(&index.holding[digit])
		for place := range length {
			note(&index.placing[digit][place])
		}
	}
	return sharing
}
