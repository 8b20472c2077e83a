package code

import (
	"math/rand/v2"

	"daybook/internal/puzzle/grade"
	"daybook/internal/words"
)

// TechniqueTitles gives the title of every technique by its id.
func TechniqueTitles() map[string]string {
	titles := map[string]string{whatIfID: words.M(wordings[whatIfID].title).Error()}
	for _, t := range techniques {
		titles[t.id] = words.M(wordings[t.id].title).Error()
	}
	return titles
}

// DealForStock deals a hard puzzle for the answer 012, from rows of any label.
func DealForStock(rng *rand.Rand) []Clue {
	d := dealer{standard: standards[grade.Hard], rng: rng, answer: Code{0, 1, 2}, share: deckSize}
	return d.deal()
}
