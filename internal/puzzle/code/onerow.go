package code

// The techniques that read one row.

// noneCorrect crosses out the digits of a row that has none correct.
func noneCorrect(k knowledge, r *row) []deduction {
	if r.correct() > 0 || r.candidates(k) == 0 {
		return nil
	}
	return deduce(Absent, r.candidates(k))
}

// alreadyCounted crosses out the rest of a row whose correct digits are all known.
func alreadyCounted(k knowledge, r *row) []deduction {
	if r.correct() == 0 || r.needs(k) != 0 || r.candidates(k) == 0 {
		return nil
	}
	return deduce(Absent, r.candidates(k))
}

// stranded returns the row's undecided digits for which its label leaves no open place.
func (r *row) stranded(k knowledge) set {
	var digits set
	for digit := range r.candidates(k).all() {
		if k.open(digit)&r.allows(digit) == 0 {
			digits |= setOf(digit)
		}
	}
	return digits
}

// nowhereToGo crosses out a digit that the row would send to a place it cannot have.
func nowhereToGo(k knowledge, r *row) (found []deduction) {
	for digit := range r.stranded(k).all() {
		found = append(found, deduce(Absent, setOf(digit))...)
	}
	return found
}

// whatIsLeft takes the row's correct digits to be those that remain when the
// others are ruled out.
func whatIsLeft(k knowledge, r *row) []deduction {
	fresh := r.candidates(k) &^ r.stranded(k)
	if fresh == 0 || fresh.size() != r.needs(k) {
		return nil
	}
	var facts []Fact
	for _, digit := range r.inOrder(fresh) {
		places := k.open(digit) & r.allows(digit)
		if places.size() == 1 && (r.allStay() || places == k.free()) {
			facts = append(facts, at(digit, places.first()))
			continue
		}
		facts = append(facts, Fact{Digit: digit, Is: Present})
		for place := range (k.open(digit) &^ places).all() {
			facts = append(facts, notAt(digit, place))
		}
	}
	return []deduction{{facts: facts, digits: fresh}}
}

// rightPlace places a digit of the code that a row has in the right place.
func rightPlace(k knowledge, r *row) (found []deduction) {
	if !r.allStay() {
		return nil
	}
	for digit := range (r.digits & k.unplaced()).all() {
		places := r.shows(digit)
		if places.size() == 1 && k.open(digit)&places != 0 {
			found = append(found, placing(digit, places.first()))
		}
	}
	return found
}

// wrongPlace moves a digit of the code that a row has in the wrong place.
func wrongPlace(k knowledge, r *row) []deduction {
	if !r.allMove() {
		return nil
	}
	return r.moveOn(k)
}

// moveOn bars the row's unplaced digits of the code from where it shows them,
// and places any that this leaves one place.
func (r *row) moveOn(k knowledge) (found []deduction) {
	for digit := range (r.digits & k.unplaced()).all() {
		if facts := k.barring(digit, r.shows(digit)); facts != nil {
			found = append(found, deduction{facts: facts, digits: setOf(digit), places: r.shows(digit) & k.open(digit)})
		}
	}
	return found
}
