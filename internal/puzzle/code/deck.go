package code

import (
	"math/rand/v2"
	"slices"
	"sync"
)

// A label is one of the six that a generated row can have.
type label int

const (
	noneRight label = iota
	oneRight
	oneWrong
	twoRight
	twoWrong
	oneOfEach
	anyLabel // left to chance
)

// labelCounts gives each label's right-place and wrong-place counts.
var labelCounts = [anyLabel][2]int{{0, 0}, {1, 0}, {0, 1}, {2, 0}, {0, 2}, {1, 1}}

// deckAnswer is the answer of every hand. Renaming the digits makes it any other.
var deckAnswer = Code{0, 1, 2}

// A card is a clue that is true of deckAnswer, with the codes that it lets through.
type card struct {
	Clue
	label label
	fit   codeSet
}

// A deck holds a card for each row of digits, at that row's index among the codes.
type deck struct {
	cards    [codeCount]card
	piles    [anyLabel][]*card
	inPile   [anyLabel]codeSet
	admitted [codeCount]codeSet // for each wrong code, the cards that let it through
}

var theDeck = sync.OnceValue(func() *deck {
	d := new(deck)
	for i, digits := range everyCode().codes {
		clue := Score(digits, deckAnswer)
		label := label(slices.Index(labelCounts[:], [2]int{clue.RightPlace, clue.WrongPlace}))
		if label < 0 {
			continue
		}
		d.cards[i] = card{clue, label, fitting(clue)}
		d.piles[label] = append(d.piles[label], &d.cards[i])
		d.inPile[label].add(i)
		for code := range d.cards[i].fit.all() {
			if everyCode().codes[code] != deckAnswer {
				d.admitted[code].add(i)
			}
		}
	}
	return d
})

func (d *deck) draw(rng *rand.Rand, l label) *card {
	if l == anyLabel {
		l = label(rng.IntN(int(anyLabel)))
	}
	return d.piles[l][rng.IntN(len(d.piles[l]))]
}

// finishers lists the cards of a label that rule out every wrong code left.
// Finding them all at once is far quicker than drawing until one turns up.
func (d *deck) finishers(left *codeSet, l label) []*card {
	able := d.inPile[l]
	for code := range left.all() {
		if able.remove(&d.admitted[code]); able == (codeSet{}) {
			return nil
		}
	}
	var cards []*card
	for i := range able.all() {
		cards = append(cards, &d.cards[i])
	}
	return cards
}

// codesLeft returns the codes that fit a hand when the card at one index is ignored.
func codesLeft(hand []*card, ignored int) codeSet {
	left := everyCode().all
	for i, c := range hand {
		if i != ignored {
			left.keep(&c.fit)
		}
	}
	return left
}
