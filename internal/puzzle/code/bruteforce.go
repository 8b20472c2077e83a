package code

import "slices"

// The generator's checks by brute force, so that what it promises does not
// depend on which techniques have been written.

// flawless is a player who notes every fact that follows from the rows in view.
type flawless struct {
	length int
	// fits holds the codes that each row admits.
	fits [][]traits
}

func flawlessAt(rows []*row) flawless {
	p := flawless{length: len(rows[0].Digits)}
	for _, r := range rows {
		p.fits = append(p.fits, sieveOf(r.Clue).keep(everyCode[p.length]()))
	}
	return p
}

// infer gives all that follows from some rows and what is known.
func (p flawless) infer(known beliefs, rows ...*row) beliefs {
	codes, others := everyCode[p.length](), []sieve(nil)
	for i, r := range rows {
		if i == 0 {
			codes = p.fits[r.number-1]
		} else {
			others = append(others, sieveOf(r.Clue))
		}
	}
	agreed := beliefs{^traits(0), ^traits(0)}
	for _, code := range codes {
		if known.allow(code) && !slices.ContainsFunc(others, func(s sieve) bool { return !s.passes(code) }) {
			agreed = beliefs{agreed.has & code, agreed.lacks &^ code}
		}
	}
	return agreed
}

// finishesOneRowAtATime reports whether the player never needs two rows in view.
func (p flawless) finishesOneRowAtATime(rows []*row) bool {
	for known := (beliefs{}); ; {
		before := known
		for _, r := range rows {
			known = p.infer(known, r)
		}
		if known == before {
			return known.has|known.lacks == ^traits(0)
		}
	}
}

// canSkipAMove reports whether the player could pass over a move that places
// no digit, and still see that each later one follows from its rows.
func (p flawless) canSkipAMove(moves []move) bool {
	var known beliefs
	for i, m := range moves {
		if digitsThatAre(At, m.facts) == 0 && p.follows(known, moves[i+1:]) {
			return true
		}
		known = known.with(m.facts)
	}
	return false
}

func (p flawless) follows(known beliefs, moves []move) bool {
	for _, m := range moves {
		inferred := p.infer(known, m.rows...)
		if inferred.with(m.facts) != inferred {
			return false
		}
		known = known.with(m.facts)
	}
	return true
}
