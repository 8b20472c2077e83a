package code

import (
	"math"
	"slices"
)

const whatIfID = "what-if"

// guesswork is what a solver needs in order to suppose things.
type guesswork struct {
	// answer spares it from trying to refute what is true.
	answer traits
	// effort is how many more times it may test a supposition against a row.
	effort int
}

// whatIf is the last resort, for puzzles made elsewhere: suppose one thing, follow it to a contradiction, and
// conclude the opposite. It takes the argument that settles most in the fewest moves, and opens one supposition
// within another only when nothing less will do. Enough of them place every digit, so only effort can stop it.
func (s solver) whatIf(k knowledge) (move, bool) {
	if s.guesswork == nil {
		return move{}, false
	}
	const unrefuted = 1000
	direct := solver{rows: s.rows, maxRows: 1}
	best, lowest := Fact{}, math.MaxInt
	for _, supposed := range suppositions(k) {
		if k.with(supposed).allows(s.guesswork.answer) {
			continue
		}
		if s.guesswork.effort -= len(s.rows); s.guesswork.effort < 0 {
			return move{}, false
		}
		moves, isRefuted := direct.advance(k.with(supposed), isBrokenBy(s.rows))
		cost := len(moves)
		if !isRefuted {
			cost = unrefuted + len(suppositions(k.with(supposed).after(moves)))
		}
		if cost < lowest {
			if cost += direct.doubtsLeft(k.with(supposed.opposite())); cost < lowest {
				best, lowest = supposed, cost
			}
		}
	}
	if lowest == math.MaxInt {
		return move{}, false
	}
	moves, ok := solver{s.rows, 1, s.guesswork}.advance(k.with(best), isBrokenBy(s.rows))
	if !ok {
		return move{}, false
	}
	return conclude(k, best, tidy(k.with(best), moves, isBrokenBy(s.rows)), s.rows), true
}

func isBrokenBy(rows []*row) func(knowledge) bool {
	return func(k knowledge) bool { return contradiction(k, rows).kind != noClash }
}

// allows reports whether a code agrees with all that is known.
func (k knowledge) allows(code traits) bool {
	for place, digit := range code.code() {
		if !k.open(digit).has(place) {
			return false
		}
	}
	return k.present&^set(code) == 0
}

// doubtsLeft counts the open questions that the solver cannot settle.
func (s solver) doubtsLeft(k knowledge) int {
	moves, settled := s.advance(k, func(k knowledge) bool { return k.solved() || isBrokenBy(s.rows)(k) })
	if settled {
		return 0
	}
	return len(suppositions(k.after(moves)))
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
	// among is all the puzzle's rows.
	among []*row
}

func conclude(before knowledge, supposed Fact, moves []move, among []*row) move {
	a := &argument{supposed, moves, contradiction(before.with(supposed).after(moves), among), among}
	rows := slices.Clone(a.clash.rows)
	for _, m := range moves {
		rows = append(rows, m.rows...)
	}
	slices.SortFunc(rows, func(a, b *row) int { return a.number - b.number })
	return move{whatIfID, slices.Compact(rows), before, deduction{facts: []Fact{supposed.opposite()}, argument: a}}
}

// retry makes the same argument from other knowledge.
func (a *argument) retry(k knowledge) (move, bool) {
	if k.knows(a.supposed) {
		return move{}, false
	}
	moves, ok := replay(k.with(a.supposed), nil, a.moves, isBrokenBy(a.among))
	if !ok {
		return move{}, false
	}
	return conclude(k, a.supposed, moves, a.among), true
}

func (f Fact) opposite() Fact {
	f.Is = map[State]State{Absent: Present, Present: Absent, At: NotAt, NotAt: At}[f.Is]
	return f
}
