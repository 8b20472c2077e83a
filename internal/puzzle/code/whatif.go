package code

import (
	"math"
	"slices"
)

const whatIfID = "what-if"

// whatIf is the last resort, for puzzles made elsewhere: suppose one thing,
// follow it to a contradiction, and conclude the opposite. It takes the argument
// that settles most in the fewest moves, and opens one supposition within
// another only when nothing less will do. Three can place every digit, so it
// never fails on a puzzle with one answer.
func (s solver) whatIf(k knowledge) (move, bool) {
	for depth := range s.whatIfDepth {
		inner := solver{s.rows, 1, depth}
		var best argument
		lowest := math.MaxInt
		for _, supposed := range suppositions(k) {
			a, ok := inner.refute(k, supposed)
			if !ok {
				continue
			}
			if cost := len(a.moves) + s.doubtsLeft(k.with(supposed.opposite())); cost < lowest {
				best, lowest = a, cost
			}
		}
		if lowest < math.MaxInt {
			return inner.conclude(k, best), true
		}
	}
	return move{}, false
}

// doubtsLeft counts the open questions that the direct techniques cannot settle.
func (s solver) doubtsLeft(k knowledge) int {
	s.whatIfDepth = 0
	for !k.solved() {
		m, ok := s.next(k)
		if !ok {
			return len(suppositions(k))
		}
		k = k.with(m.facts...)
	}
	return 0
}

// suppositions lists the facts that are still open questions.
func suppositions(k knowledge) []Fact {
	facts := append(factsOf(Present, k.undecided()), factsOf(Absent, k.undecided())...)
	for digit := range (allDigits &^ k.placed).all() {
		for place := range k.open(digit).all() {
			facts = append(facts, at(digit, place))
		}
	}
	return facts
}

// An argument refutes a supposition.
type argument struct {
	supposed Fact
	moves    []move
	clash    clash
}

func (s solver) refute(k knowledge, supposed Fact) (argument, bool) {
	k = k.with(supposed)
	moves, ok := s.reach(k, func(k knowledge) bool { return s.contradiction(k).kind != noClash })
	if !ok {
		return argument{}, false
	}
	for _, m := range moves {
		k = k.with(m.facts...)
	}
	return argument{supposed, moves, s.contradiction(k)}, true
}

func (s solver) conclude(before knowledge, a argument) move {
	rows := slices.Clone(a.clash.rows)
	for _, m := range a.moves {
		rows = append(rows, m.rows...)
	}
	slices.SortFunc(rows, func(a, b row) int { return a.number - b.number })
	d := deduction{facts: []Fact{a.supposed.opposite()}, argument: &a}
	return move{whatIfID, slices.Compact(rows), before, d, func(k knowledge, _ []Fact) (move, bool) {
		// Dropping an earlier step is no gain if the argument must then make it.
		again, ok := s.refute(k, a.supposed)
		return s.conclude(k, again), ok && len(again.moves) <= len(a.moves)
	}}
}

func (f Fact) opposite() Fact {
	f.Is = map[State]State{Absent: Present, Present: Absent, At: NotAt, NotAt: At}[f.Is]
	return f
}

// A clash is a reason why some knowledge cannot be right.
type clash struct {
	kind  clashKind
	known knowledge
	// rows holds the row that is broken, if one is.
	rows []row
	// at is the digits at fault, or for emptyPlace the place.
	at set
}

type clashKind int

const (
	noClash clashKind = iota
	tooManyCorrect
	tooManyInPlace
	tooManyMisplaced
	rowShort
	noRoomForRow
	codeOverfull
	homelessDigit
	emptyPlace
)

// contradiction returns a clash that can be seen at a glance, if there is one.
func (s solver) contradiction(k knowledge) clash {
	for i, r := range s.rows {
		if kind, digits := r.broken(k); kind != noClash {
			return clash{kind, k, s.rows[i : i+1], digits}
		}
	}
	if k.missing() < 0 {
		return clash{codeOverfull, k, nil, k.present}
	}
	for digit := range k.unplaced().all() {
		if k.open(digit) == 0 {
			return clash{homelessDigit, k, nil, setOf(digit)}
		}
	}
	for place := range (allPlaces &^ k.taken).all() {
		if k.ableToFill(place) == 0 {
			return clash{emptyPlace, k, nil, setOf(place)}
		}
	}
	return clash{}
}

// broken says how the knowledge breaks the row, and with which of its digits.
func (r row) broken(k knowledge) (clashKind, set) {
	var able set // the digits that could be in the right place
	for place, digit := range r.Digits {
		if k.open(digit).has(place) {
			able |= setOf(digit)
		}
	}
	switch found, inPlace := r.digits&k.present, r.inPlace(k); {
	case r.needs(k) < 0:
		return tooManyCorrect, found
	case inPlace.size() > r.RightPlace:
		return tooManyInPlace, inPlace
	case (found &^ able).size() > r.WrongPlace:
		return tooManyMisplaced, found &^ able
	case r.needs(k) > r.candidates(k).size():
		return rowShort, r.digits & k.absent
	case r.needs(k) > max(k.missing(), 0):
		return noRoomForRow, 0
	default:
		return noClash, 0
	}
}
