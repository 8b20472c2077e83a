package code

// The techniques that count correct digits across rows, whatever their places.

// rowWithinRow crosses out the rest of a row whose needs are met by the
// candidates of another.
func rowWithinRow(k knowledge, inner, outer *row) []deduction {
	candidates := inner.candidates(k)
	rest := outer.candidates(k) &^ candidates
	if inner.needs(k) < 1 || inner.needs(k) != outer.needs(k) || candidates&^outer.digits != 0 || rest == 0 {
		return nil
	}
	return []deduction{{facts: factsOf(Absent, rest), lead: inner, other: outer}}
}

// theDifference compares two rows that share digits, where the richer can only
// make its count with every digit that the poorer lacks.
func theDifference(k knowledge, richer, poorer *row) []deduction {
	shared := richer.candidates(k) & poorer.digits
	gained, lost := richer.candidates(k)&^shared, poorer.candidates(k)&^shared
	if shared == 0 || gained == 0 || poorer.needs(k) < 1 || richer.needs(k)-poorer.needs(k) != gained.size() {
		return nil
	}
	return []deduction{{facts: append(factsOf(Present, gained), factsOf(Absent, lost)...), digits: shared, lead: richer, other: poorer}}
}

// demand is what several rows still need between them.
type demand struct {
	needs      int
	candidates set
	shared     set // the candidates of more than one row
	thrice     set // and of more than two
}

// demandOf adds up the rows' needs. It reports false if one of them has none.
func demandOf(k knowledge, rows []*row) (demand, bool) {
	var d demand
	for _, r := range rows {
		if r.needs(k) < 1 {
			return d, false
		}
		d.needs += r.needs(k)
		d.thrice |= d.shared & r.digits
		d.shared |= d.candidates & r.digits
		d.candidates |= r.candidates(k)
	}
	return d, true
}

// sharedDigit finds the digits that must serve several rows, because they
// need more between them than the code can hold.
func sharedDigit(k knowledge, rows []*row) []deduction {
	d, ok := demandOf(k, rows)
	excess := d.needs - k.missing()
	if !ok || excess < 1 || d.shared.size() != 1 && (d.shared.size() != excess || d.thrice != 0) {
		return nil
	}
	return deduce(Present, d.shared)
}

// noRoom crosses out every other digit when rows with no candidate in common
// account for all that the code still lacks.
func noRoom(k knowledge, rows []*row) []deduction {
	d, ok := demandOf(k, rows)
	others := k.undecided() &^ d.candidates
	if !ok || d.needs != k.missing() || d.shared != 0 || others == 0 {
		return nil
	}
	return deduce(Absent, others)
}

// leftOver takes in the digits that some rows do not show, because those rows
// cannot supply the code without them.
func leftOver(k knowledge, rows []*row) []deduction {
	d, ok := demandOf(k, rows)
	others := k.undecided() &^ d.candidates
	if !ok || others == 0 || d.needs+others.size() != k.missing() {
		return nil
	}
	return deduce(Present, others)
}

// countedTwice crosses out the digits that rows share, because the code would
// be left short if one digit served two of them.
func countedTwice(k knowledge, rows []*row) []deduction {
	d, ok := demandOf(k, rows)
	if !ok || d.shared == 0 || d.candidates != k.undecided() || d.needs != k.missing() {
		return nil
	}
	return deduce(Absent, d.shared)
}
