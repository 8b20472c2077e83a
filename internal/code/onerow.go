package code

import "fmt"

// The techniques that read one row.

// noneCorrect crosses out the digits of a row that has none correct.
func noneCorrect(k knowledge, r row) []deduction {
	if r.correct() > 0 || r.candidates(k) == 0 {
		return nil
	}
	return deduce(factsOf(Absent, r.candidates(k)), func(kept []Fact) string {
		out := digitsThatAre(Absent, kept)
		if out == r.candidates(k) {
			return fmt.Sprintf("Nothing in row %d is correct, so cross out %s.", r.number, r.list(out))
		}
		return fmt.Sprintf("Nothing in row %d is correct, so its digits are all out. The %s here %s %s.",
			r.number, agree(out.size(), "one that matters", "ones that matter"), agree(out.size(), "is", "are"), r.list(out))
	})
}

// alreadyCounted crosses out the rest of a row whose correct digits are all known.
func alreadyCounted(k knowledge, r row) []deduction {
	if r.correct() == 0 || r.needs(k) != 0 || r.candidates(k) == 0 {
		return nil
	}
	return deduce(factsOf(Absent, r.candidates(k)), func(kept []Fact) string {
		return fmt.Sprintf("Row %d has only %s, and we already have %s, so %s.", r.number,
			count(r.correct(), "correct digit"), r.list(r.digits&k.present), r.areOut(digitsThatAre(Absent, kept)))
	})
}

// stranded returns the row's undecided digits for which its label leaves no open place.
func (r row) stranded(k knowledge) set {
	var digits set
	for digit := range r.candidates(k).all() {
		if k.open(digit)&r.allows(digit) == 0 {
			digits |= setOf(digit)
		}
	}
	return digits
}

// nowhereToGo crosses out a digit that the row would send to a place it cannot have.
func nowhereToGo(k knowledge, r row) (found []deduction) {
	for digit := range r.stranded(k).all() {
		found = append(found, deduction{factsOf(Absent, setOf(digit)), func([]Fact) string {
			places := r.allows(digit)
			return fmt.Sprintf("%s. If %d were correct it would be %s, but %s. So %[2]d is out.",
				capital(r.claim()), digit, placeList(places, "or"), k.obstacles(digit, places))
		}})
	}
	return found
}

// whatIsLeft takes the row's correct digits to be those that remain when the
// others are ruled out.
func whatIsLeft(k knowledge, r row) []deduction {
	fresh := r.candidates(k) &^ r.stranded(k)
	if fresh == 0 || fresh.size() != r.needs(k) {
		return nil
	}
	var facts []Fact
	for _, digit := range r.inOrder(fresh) {
		places := k.open(digit) & r.allows(digit)
		if places.size() == 1 && (r.allStay() || k.taken|places == allPlaces) {
			facts = append(facts, at(digit, places.first()))
			continue
		}
		facts = append(facts, Fact{Digit: digit, Is: Present})
		for place := range (k.open(digit) &^ places).all() {
			facts = append(facts, notAt(digit, place))
		}
	}
	return deduce(facts, func(kept []Fact) string {
		return fmt.Sprintf("%s. %s%s.", capital(r.claim()), r.elimination(k, fresh), r.whereabouts(fresh, kept))
	})
}

// elimination says why the correct digits that the row still needs can only be the fresh ones.
func (r row) elimination(k knowledge, fresh set) string {
	n, found := fresh.size(), r.digits&k.present
	others := r.digits &^ found &^ fresh
	if others == 0 {
		return "They can only be " + r.list(r.digits)
	}
	opening, subject, denial := "", agree(n, "it", "they"), agree(n, "It can't be", "Neither can be")
	if found != 0 {
		opening, subject, denial = "We already have "+r.list(found)+". ", "the other", "The other can't be"
	}
	if others&^k.absent == 0 {
		return fmt.Sprintf("%sWith %s crossed out, %s must be %s", opening, r.list(others), subject, r.list(fresh))
	}
	return fmt.Sprintf("%s%s %s, so %s must be %s", opening, denial, r.excuses(k, others, r.allows), agree(n, "it", "they"), r.list(fresh))
}

// whereabouts ends an elimination with what the facts say of the fresh digits' places.
func (r row) whereabouts(fresh set, facts []Fact) string {
	var clauses []string
	shown := knowledge{}.with(facts...)
	for _, digit := range r.inOrder(fresh) {
		where, barred := placeList(shown.open(digit), "or"), placeList(shown.barred[digit], "or")
		named := fresh.size() == 1 && r.digits.size() > r.correct() // the sentence so far ends with this digit
		switch placed := shown.placed.has(digit); {
		case placed && named && r.allStay():
			return ", which stays " + where
		case placed && named:
			return ", which takes the free " + where + " place"
		case placed:
			clauses = append(clauses, fmt.Sprintf("%d is %s", digit, where))
		case barred != "" && named:
			return fmt.Sprintf(". So %d is in the code, but not %s", digit, barred)
		case barred != "":
			clauses = append(clauses, fmt.Sprintf("%d isn't %s", digit, barred))
		}
	}
	if clauses == nil {
		return ""
	}
	return ". That also tells us that " + list(clauses, "and")
}

// rightPlace places a digit of the code that a row has in the right place.
func rightPlace(k knowledge, r row) (found []deduction) {
	if !r.allStay() {
		return nil
	}
	for digit := range (r.digits & k.unplaced()).all() {
		places := r.shows(digit)
		if places.size() != 1 || k.open(digit)&places == 0 {
			continue
		}
		found = append(found, deduction{[]Fact{at(digit, places.first())}, func([]Fact) string {
			return fmt.Sprintf("We know %d is in the code, and row %d has it in the right place, so it is %s.",
				digit, r.number, placeWords[places.first()])
		}})
	}
	return found
}

// wrongPlace moves a digit of the code that a row has in the wrong place.
func wrongPlace(k knowledge, r row) []deduction {
	if !r.allMove() {
		return nil
	}
	return r.moveOn(k, func(digit int) string {
		return fmt.Sprintf("We know %d is in the code, and row %d has it in the wrong place, so it", digit, r.number)
	})
}

// otherMoves moves a digit of the code out of a mixed row's place for it,
// because another digit is the one in the right place.
func otherMoves(k knowledge, r row) []deduction {
	stays := r.inPlace(k)
	if r.RightPlace != 1 || r.WrongPlace == 0 || stays == 0 {
		return nil
	}
	return r.moveOn(k, func(digit int) string {
		return fmt.Sprintf("Row %d has only one digit in the right place, and that is %s. So %d, which is also in the code,", r.number, r.list(stays), digit)
	})
}

// moveOn bars the row's unplaced digits of the code from where it shows them,
// and places any that this leaves one place. The reason ends with its subject.
func (r row) moveOn(k knowledge, reason func(digit int) string) (found []deduction) {
	for digit := range (r.digits & k.unplaced()).all() {
		shown := r.shows(digit) & k.open(digit)
		if shown == 0 {
			continue
		}
		left := k.open(digit) &^ shown
		fact := notAt(digit, shown.first())
		if left.size() == 1 {
			fact = at(digit, left.first())
		}
		found = append(found, deduction{[]Fact{fact}, func([]Fact) string {
			text := fmt.Sprintf("%s isn't %s.", reason(digit), placeList(shown, "or"))
			other := allPlaces &^ shown &^ left
			switch {
			case fact.Is == NotAt:
				return text
			case other == 0:
				return fmt.Sprintf("%s It must be %s.", text, placeWords[fact.place()])
			case other&k.taken == 0:
				return fmt.Sprintf("%s It isn't %s either, so it must be %s.", text, placeList(other, "or"), placeWords[fact.place()])
			default:
				return fmt.Sprintf("%s That leaves the %s place, since %s.", text, placeWords[fact.place()], k.obstacles(digit, other))
			}
		}})
	}
	return found
}

// oneStays finds the only digit of a mixed row that can be the one in the right place.
func oneStays(k knowledge, r row) []deduction {
	if r.RightPlace != 1 || r.WrongPlace == 0 {
		return nil
	}
	var able set
	for place, digit := range r.Digits {
		if k.open(digit).has(place) {
			able |= setOf(place)
		}
	}
	if able.size() != 1 || able&k.taken != 0 {
		return nil
	}
	place := able.first()
	digit := r.Digits[place]
	return deduce([]Fact{at(digit, place)}, func([]Fact) string {
		excuses := r.excuses(k, r.digits&^setOf(digit), r.shows)
		text := fmt.Sprintf("One digit of row %d is in the right place. It can't be %s, so it must be %d", r.number, excuses, digit)
		if elsewhere := r.shows(digit) &^ able; elsewhere != 0 {
			text += " (" + k.obstacles(digit, elsewhere) + ")"
		}
		return text + ", which stays " + placeWords[place] + "."
	})
}
