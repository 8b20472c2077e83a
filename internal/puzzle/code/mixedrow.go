package code

// The techniques that sort the correct digits of a mixed row into those that stay and those that move.

// oneStays finds the only digits of a mixed row that can be in the right place.
func oneStays(k knowledge, r *row) []deduction {
	able := r.mayStay(k)
	if !r.isMixed() || able.size() != r.RightPlace || r.digitsAt(able).size() != r.RightPlace || able&^k.taken == 0 {
		return nil
	}
	return []deduction{r.staying(able &^ k.taken)}
}

// otherMoves moves a digit of the code out of a mixed row's place for it,
// because the digits in the right place are others.
func otherMoves(k knowledge, r *row) []deduction {
	if !r.isMixed() || r.needsInPlace(k) != 0 {
		return nil
	}
	return r.moveOn(k)
}

// restStay keeps a digit of the code where a mixed row shows it, because the digits in the wrong place are others.
func restStay(k knowledge, r *row) (found []deduction) {
	if !r.isMixed() || r.misplaced(k).size() != r.WrongPlace {
		return nil
	}
	for digit := range (r.digits & k.unplaced()).all() {
		if places := r.shows(digit); places.size() == 1 && k.open(digit)&places != 0 {
			found = append(found, r.staying(places))
		}
	}
	return found
}

// cannotStay crosses out a digit that a mixed row would keep in a place that it cannot have,
// because the digits in the wrong place are others.
func cannotStay(k knowledge, r *row) (found []deduction) {
	if !r.isMixed() || r.misplaced(k).size() != r.WrongPlace {
		return nil
	}
	for digit := range (r.candidates(k) &^ r.digitsAt(r.mayStay(k))).all() {
		found = append(found, deduce(Absent, setOf(digit))...)
	}
	return found
}

// staying makes the deduction that the row's digits in some places are right where they are.
func (r *row) staying(places set) deduction {
	d := deduction{digits: r.digitsAt(places), places: places}
	for place := range places.all() {
		d.facts = append(d.facts, at(r.Digits[place], place))
	}
	return d
}
