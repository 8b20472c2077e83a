package code

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

const whatIfID, whatIfTitle = "what-if", "What if?"

// whatIf is the last resort, for puzzles made elsewhere: suppose one thing,
// follow it to a contradiction, and conclude the opposite. It takes the argument
// that settles most in the fewest words, and opens one supposition within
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
			if cost := len(a.text) + lettersPerDoubt*s.doubtsLeft(k.with(supposed.opposite())); cost < lowest {
				best, lowest = a, cost
			}
		}
		if lowest < math.MaxInt {
			return inner.conclude(best), true
		}
	}
	return move{}, false
}

// lettersPerDoubt is how much longer an argument may be for each doubt that it removes.
const lettersPerDoubt = 80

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
	rows     []row
	moves    int
	text     string
}

func (s solver) refute(k knowledge, supposed Fact) (argument, bool) {
	k = k.with(supposed)
	moves, ok := s.reach(k, func(k knowledge) bool { return s.contradiction(k) != nil })
	if !ok {
		return argument{}, false
	}
	a := argument{supposed: supposed, moves: len(moves)}
	sentences := []string{"Suppose " + supposed.clause() + "."}
	for _, m := range moves {
		sentences = append(sentences, m.explain(m.facts))
		a.rows = append(a.rows, m.rows...)
		k = k.with(m.facts...)
	}
	clash := s.contradiction(k)
	a.rows = append(a.rows, clash.rows...)
	slices.SortFunc(a.rows, func(a, b row) int { return a.number - b.number })
	a.rows = slices.Compact(a.rows)
	sentences = append(sentences, "Then "+clash.explain()+".", "That can't be, so "+supposed.opposite().clause()+".")
	a.text = strings.Join(sentences, " ")
	return a, true
}

func (s solver) conclude(a argument) move {
	d := deduction{[]Fact{a.supposed.opposite()}, func([]Fact) string { return a.text }}
	return move{whatIfID, whatIfTitle, a.rows, d, func(k knowledge, _ []Fact) (move, bool) {
		// Dropping an earlier step is no gain if the argument must then make it.
		again, ok := s.refute(k, a.supposed)
		return s.conclude(again), ok && again.moves <= a.moves
	}}
}

func (f Fact) opposite() Fact {
	f.Is = map[State]State{Absent: Present, Present: Absent, At: NotAt, NotAt: At}[f.Is]
	return f
}

func (f Fact) clause() string {
	switch f.Is {
	case Absent:
		return fmt.Sprintf("%d is not in the code", f.Digit)
	case Present:
		return fmt.Sprintf("%d is in the code", f.Digit)
	case At:
		return fmt.Sprintf("%d is %s", f.Digit, placeWords[f.place()])
	default:
		return fmt.Sprintf("%d is not %s", f.Digit, placeWords[f.place()])
	}
}

// A clash is a reason why some knowledge cannot be right.
type clash struct {
	rows    []row
	explain func() string
}

// contradiction returns a clash that can be seen at a glance, or nil.
func (s solver) contradiction(k knowledge) *clash {
	for i, r := range s.rows {
		if explain := r.broken(k); explain != nil {
			return &clash{s.rows[i : i+1], explain}
		}
	}
	if k.missing() < 0 {
		return &clash{nil, func() string { return "the code would hold " + digitList(k.present) + ", which is too many" }}
	}
	for digit := range k.unplaced().all() {
		if k.open(digit) == 0 {
			return &clash{nil, func() string { return fmt.Sprintf("%d has nowhere to go: %s", digit, k.obstacles(digit, allPlaces)) }}
		}
	}
	for place := range (allPlaces &^ k.taken).all() {
		if k.ableToFill(place) == 0 {
			return &clash{nil, func() string { return "no digit is left for the " + placeWords[place] + " place" }}
		}
	}
	return nil
}

// broken returns the words for how the knowledge breaks the row, or nil if it does not.
func (r row) broken(k knowledge) func() string {
	var able set // the digits that could be in the right place
	for place, digit := range r.Digits {
		if k.open(digit).has(place) {
			able |= setOf(digit)
		}
	}
	found, inPlace := r.digits&k.present, r.inPlace(k)
	tooMany := func(digits set, what string, allowed int) func() string {
		return func() string {
			return fmt.Sprintf("row %d would have %s %s, where its label allows %s",
				r.number, r.list(digits), what, agree(allowed+1, "none", "only "+numberWords[allowed]))
		}
	}
	switch {
	case r.needs(k) < 0:
		return tooMany(found, "correct", r.correct())
	case inPlace.size() > r.RightPlace:
		return tooMany(inPlace, "in the right place", r.RightPlace)
	case (found &^ able).size() > r.WrongPlace:
		return tooMany(found&^able, "in the wrong place", r.WrongPlace)
	case r.needs(k) > r.candidates(k).size():
		return func() string {
			return fmt.Sprintf("row %d would be short of correct digits, as %s", r.number, r.areOut(r.digits&k.absent))
		}
	case r.needs(k) > max(k.missing(), 0):
		return func() string {
			return r.wants(k) + ", but " + k.room()
		}
	default:
		return nil
	}
}
