package code

import "slices"

// Fact is one thing that a step shows about one digit.
type Fact struct {
	Digit int   `json:"digit"`
	Is    State `json:"is"`
	// Position counts from 1. Only At and NotAt have one.
	Position int `json:"position,omitempty"`
}

// State is what a Fact says of its digit.
type State string

// The states. At implies Present; NotAt does not.
const (
	Absent  State = "absent"
	Present State = "present"
	At      State = "at"
	NotAt   State = "notAt"
)

func at(digit, place int) Fact    { return Fact{digit, At, place + 1} }
func notAt(digit, place int) Fact { return Fact{digit, NotAt, place + 1} }
func (f Fact) place() int         { return f.Position - 1 }

// factsOf says the same of several digits.
func factsOf(state State, digits set) []Fact {
	var facts []Fact
	for digit := range digits.all() {
		facts = append(facts, Fact{Digit: digit, Is: state})
	}
	return facts
}

// digitsThatAre picks out the digits that the facts give a state.
func digitsThatAre(state State, facts []Fact) set {
	var digits set
	for _, fact := range facts {
		if fact.Is == state {
			digits |= setOf(fact.Digit)
		}
	}
	return digits
}

// knowledge is what a player has marked on the page so far.
type knowledge struct {
	absent, present, placed set     // digits
	taken                   set     // places
	holder                  Code    // the digit in each taken place
	barred                  [10]set // the places that each digit is known not to have
}

// with returns the knowledge that has these facts too.
func (k knowledge) with(facts ...Fact) knowledge {
	for _, fact := range facts {
		digit := setOf(fact.Digit)
		switch fact.Is {
		case Absent:
			k.absent |= digit
		case Present:
			k.present |= digit
		case At:
			k.present |= digit
			k.placed |= digit
			k.taken |= setOf(fact.place())
			k.holder[fact.place()] = fact.Digit
		case NotAt:
			k.barred[fact.Digit] |= setOf(fact.place())
		}
	}
	return k
}

func (k knowledge) knows(fact Fact) bool {
	switch fact.Is {
	case Absent:
		return k.absent.has(fact.Digit)
	case Present:
		return k.present.has(fact.Digit)
	case At:
		return k.taken.has(fact.place()) && k.holder[fact.place()] == fact.Digit
	default:
		return !k.open(fact.Digit).has(fact.place())
	}
}

// open returns the places that a digit could still have.
func (k knowledge) open(digit int) set {
	if k.absent.has(digit) {
		return 0
	}
	for place := range k.taken.all() {
		if k.holder[place] == digit {
			return setOf(place)
		}
	}
	return allPlaces &^ k.taken &^ k.barred[digit]
}

// undecided returns the digits that are not yet known to be in or out.
func (k knowledge) undecided() set { return allDigits &^ k.absent &^ k.present }

// unplaced returns the digits that are known to be in the code, but not where.
func (k knowledge) unplaced() set { return k.present &^ k.placed }

// pool returns the digits that the free places could still be filled from.
func (k knowledge) pool() set {
	if k.missing() == 0 {
		return k.unplaced()
	}
	return k.unplaced() | k.undecided()
}

// ableToFill returns the digits that could still have a free place.
func (k knowledge) ableToFill(place int) set {
	able := k.pool()
	for digit := range able.all() {
		if k.barred[digit].has(place) {
			able &^= setOf(digit)
		}
	}
	return able
}

// missing is the number of the code's digits that are still to be found.
func (k knowledge) missing() int { return Length - k.present.size() }

func (k knowledge) solved() bool { return k.taken == allPlaces }

// row is a clue as the techniques see it.
type row struct {
	Clue
	number int // from 1
	digits set
}

func rowsOf(clues []Clue) []row {
	rows := make([]row, len(clues))
	for i, clue := range clues {
		rows[i] = row{clue, i + 1, setOf(clue.Digits[:]...)}
	}
	return rows
}

func rowNumbers(rows []row) []int {
	numbers := make([]int, len(rows))
	for i, r := range rows {
		numbers[i] = r.number
	}
	return numbers
}

// inOrder returns some of the row's digits as the eye meets them.
func (r row) inOrder(digits set) (ordered []int) {
	for _, digit := range r.Digits {
		if digits.has(digit) && !slices.Contains(ordered, digit) {
			ordered = append(ordered, digit)
		}
	}
	return ordered
}

// allStay and allMove report whether the row has correct digits, and they are
// all in the right places or all in the wrong ones.
func (r row) allStay() bool { return r.RightPlace > 0 && r.WrongPlace == 0 }
func (r row) allMove() bool { return r.WrongPlace > 0 && r.RightPlace == 0 }

// shows returns the places where the row has a digit.
func (r row) shows(digit int) set {
	var places set
	for place, shown := range r.Digits {
		if shown == digit {
			places |= setOf(place)
		}
	}
	return places
}

// allows returns the places that the row's label leaves for one of its digits,
// if that digit is in the code.
func (r row) allows(digit int) set {
	switch {
	case r.allStay():
		return r.shows(digit)
	case r.allMove():
		return allPlaces &^ r.shows(digit)
	default:
		return allPlaces
	}
}

// needs is the number of the row's correct digits that are still to be found.
func (r row) needs(k knowledge) int { return r.correct() - (r.digits & k.present).size() }

// candidates returns the digits among which the row's needs must be met.
func (r row) candidates(k knowledge) set { return r.digits & k.undecided() }

// inPlace returns the row's digits that are known to be where it shows them.
func (r row) inPlace(k knowledge) set {
	var digits set
	for place, digit := range r.Digits {
		if k.knows(at(digit, place)) {
			digits |= setOf(digit)
		}
	}
	return digits
}
