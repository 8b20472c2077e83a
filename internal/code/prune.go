package code

import "slices"

// prune drops every move, and then every fact, that the goal does not rest on.
// Nothing records what rests on what: it leaves one thing out, and sees whether
// the techniques can still make the moves that follow.
func prune(start knowledge, moves []move, goal func(knowledge) bool) []move {
	for {
		shorter, ok := dropOne(start, moves, goal)
		if !ok {
			return moves
		}
		moves = shorter
	}
}

func dropOne(start knowledge, moves []move, goal func(knowledge) bool) ([]move, bool) {
	for i := range slices.Backward(moves) {
		if shorter, ok := replay(start, without(moves, i), goal); ok {
			return shorter, true
		}
	}
	for i, m := range slices.Backward(moves) {
		for j, fact := range m.facts {
			if fact.findsDigit() {
				continue
			}
			trial := slices.Clone(moves)
			trial[i].facts = without(m.facts, j)
			if shorter, ok := replay(start, trial, goal); ok {
				return shorter, true
			}
		}
	}
	return nil, false
}

// postpone shifts each move that only bars a place to just before the move that
// uses it, so that the reader has less to remember.
func postpone(start knowledge, moves []move, goal func(knowledge) bool) []move {
	for i := len(moves) - 2; i >= 0; i-- {
		for j := i; j+1 < len(moves) && moves[j].facts[0].Is == NotAt; j++ {
			trial := slices.Clone(moves)
			trial[j], trial[j+1] = trial[j+1], trial[j]
			swapped, ok := replay(start, trial, goal)
			if !ok {
				break
			}
			moves = swapped
		}
	}
	return moves
}

// findsDigit reports whether the fact names a digit of the code. A move that is
// kept keeps all such facts, so that no digit is discovered twice.
func (f Fact) findsDigit() bool { return f.Is == Present || f.Is == At }

// replay makes the moves afresh, so that each is worded from what is known by
// then. It reports whether they all hold and meet the goal.
func replay(k knowledge, plan []move, goal func(knowledge) bool) ([]move, bool) {
	moves := make([]move, 0, len(plan))
	for _, planned := range plan {
		if goal(k) {
			break
		}
		wanted := slices.DeleteFunc(slices.Clone(planned.facts), k.knows)
		if len(wanted) == 0 {
			continue
		}
		m, ok := planned.retry(k, wanted)
		if !ok {
			return nil, false
		}
		moves = append(moves, m)
		k = k.with(m.facts...)
	}
	return moves, goal(k)
}

// show finds the plainest technique that gets the wanted facts from these rows.
func show(k knowledge, rows []row, wanted []Fact) (move, bool) {
	for _, t := range techniques {
		if t.rows != len(rows) {
			continue
		}
		for _, d := range t.apply(k, rows) {
			d.facts = slices.DeleteFunc(d.facts, func(f Fact) bool { return !f.findsDigit() && !slices.Contains(wanted, f) })
			after := k.with(d.facts...)
			if !slices.ContainsFunc(wanted, func(f Fact) bool { return !after.knows(f) }) {
				return t.move(rows, d), true
			}
		}
	}
	return move{}, false
}
