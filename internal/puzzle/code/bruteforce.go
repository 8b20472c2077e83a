package code

// The generator's checks by brute force, so that what it promises does not
// depend on which techniques have been written.

// oneRowAtATimeIsEnough reports whether a flawless player could finish by
// noting every fact that follows from one row and the facts so far.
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
		for place := range Length {
			note(&index.placing[digit][place])
		}
	}
	return sharing
}

// hasSkippableMove reports whether a flawless player could pass over a move that
// places no digit, and still see that each later one follows from its rows.
func hasSkippableMove(moves []move) bool {
	for i, m := range moves {
		if digitsThatAre(At, m.facts) == 0 && allFollow(without(moves, i)) {
			return true
		}
	}
	return false
}

func allFollow(moves []move) bool {
	possible := everyCode().all
	for _, m := range moves {
		fit := possible
		for _, r := range m.rows {
			codes := fitting(r.Clue)
			fit.keep(&codes)
		}
		if agreeing(fit, m.facts) != fit {
			return false
		}
		possible = agreeing(possible, m.facts)
	}
	return true
}

// agreeing returns those of the codes that the facts are true of.
func agreeing(codes codeSet, facts []Fact) codeSet {
	index := everyCode()
	for _, fact := range facts {
		switch fact.Is {
		case Absent:
			codes.remove(&index.holding[fact.Digit])
		case Present:
			codes.keep(&index.holding[fact.Digit])
		case At:
			codes.keep(&index.placing[fact.Digit][fact.place()])
		case NotAt:
			codes.remove(&index.placing[fact.Digit][fact.place()])
		}
	}
	return codes
}
