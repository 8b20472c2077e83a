package takuzu

import (
	"fmt"
	"strings"
)

// A trial shows why a line cannot be completed once a wrong digit is supposed in it.
//
// Where no easy technique applied before, the reason always has one form: pairs and gaps force some squares, and
// then keeping one digit from making triples takes more of the other than the line may have.
type trial struct {
	// forced is what pairs and gaps add.
	forced line
	// The line has count of the scarce digit, and needs another in the three places from each of needs.
	scarce, count int
	needs         mask
}

func try(supposed line, size int) trial {
	l := followPairsAndGaps(supposed, size)
	var t trial
	for scarce := range 2 {
		t = trial{scarce: scarce, count: l.holding(scarce).count(), needs: stretchesNeeding(l, scarce, size)}
		if t.count+t.needs.count() > size/2 {
			break
		}
	}
	t.forced = line{l.zeros &^ supposed.zeros, l.ones &^ supposed.ones}
	return t
}

func followPairsAndGaps(l line, size int) line {
	for before := (line{}); l != before; {
		before = l
		for digit := range 2 {
			others := l.holding(1 - digit)
			l = l.with((others.besidePairs()|others.gaps())&fullMask(size)&^l.filled(), digit)
		}
	}
	return l
}

// stretchesNeeding gives the starts of stretches of three that lack the digit. They share no blank, so each needs its own.
func stretchesNeeding(l line, digit, size int) (starts mask) {
	held := l.holding(digit)
	for start := range size - 2 {
		if stretch := mask(0b111) << start; stretch&held == 0 {
			starts |= 1 << start
			held |= 1 << (stretch &^ l.filled()).last()
		}
	}
	return starts
}

func (t trial) effort() int { return t.forced.filled().count() + t.needs.count() }

func (t trial) explain(id lineID, size int) string {
	var text strings.Builder
	var forced []string
	for digit := range 2 {
		if places := t.forced.holding(digit); places != 0 {
			forced = append(forced, fmt.Sprintf("%d in %s", digit, id.namePlaces(places)))
		}
	}
	if forced != nil {
		fmt.Fprintf(&text, "Pairs and gaps would force %s. ", strings.Join(forced, ", and "))
	}

	fmt.Fprintf(&text, "%s would then have ", capital(id.name()))
	held, allowed := countOf(t.count, t.scarce), numberWords[size/2]
	switch {
	case t.count > size/2:
		fmt.Fprintf(&text, "%s, but it takes only %s.", held, allowed)
	case t.count == size/2:
		fmt.Fprintf(&text, "all %s, which leaves three %ds together in %s.", held, 1-t.scarce, id.nameThree(t.needs.first()))
	default:
		var stretches []string
		for start := range t.needs.places() {
			stretches = append(stretches, fmt.Sprintf("%d–%d", start+1, start+3))
		}
		fmt.Fprintf(&text, "%s, and to avoid three %ds together it would need another in each of %ss %s. That makes %s, but it takes only %s.",
			held, 1-t.scarce, id.crossing(0).kind(), list(stretches, "and"), numberWords[t.count+len(stretches)], allowed)
	}
	return text.String()
}
