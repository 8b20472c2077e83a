package code

import (
	"fmt"
	"slices"
	"strings"
)

// whatIf is the last resort, for puzzles made elsewhere: suppose one thing,
// follow it to a contradiction, and conclude the opposite. It takes the
// shortest such argument, and opens one supposition within another only when
// nothing less will do. Three can place every digit, so it never fails on a
// puzzle with one answer.
func (s solver) whatIf(k knowledge) (move, bool) {
	for depth := range s.whatIfDepth {
		inner := solver{s.rows, 1, depth}
		var best argument
		for _, supposed := range suppositions(k) {
			if a, ok := inner.refute(k, supposed); ok && (best.text == "" || len(a.text) < len(best.text)) {
				best = a
			}
		}
		if best.text != "" {
			return inner.conclude(best), true
		}
	}
	return move{}, false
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
	sentences = append(sentences, "But then "+clash.explain()+".", "So in fact "+supposed.opposite().clause()+".")
	a.text = strings.Join(sentences, " ")
	return a, true
}

func (s solver) conclude(a argument) move {
	d := deduction{[]Fact{a.supposed.opposite()}, func([]Fact) string { return a.text }}
	return move{"what-if", "What if?", a.rows, d, func(k knowledge, _ []Fact) (move, bool) {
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
	tooMany := func(digits set, what string) func() string {
		return func() string {
			return fmt.Sprintf("row %d would have %s %s, which its label does not allow", r.number, r.list(digits), what)
		}
	}
	switch {
	case r.needs(k) < 0:
		return tooMany(found, "correct")
	case inPlace.size() > r.RightPlace:
		return tooMany(inPlace, "in the right place")
	case (found &^ able).size() > r.WrongPlace:
		return tooMany(found&^able, "in the wrong place")
	case r.needs(k) > r.candidates(k).size():
		return func() string {
			return fmt.Sprintf("row %d can't have %s, as %s", r.number, count(r.correct(), "correct digit"), r.areOut(r.digits&k.absent))
		}
	case r.needs(k) > max(k.missing(), 0):
		return func() string {
			return r.wants(k) + ", and the code has no room for that with " + digitList(k.present) + " in it"
		}
	default:
		return nil
	}
}
