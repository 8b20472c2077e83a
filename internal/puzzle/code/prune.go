package code

import "slices"

// tidy leaves of some moves just what a reader needs, in a good order.
func tidy(start knowledge, moves []move, goal func(knowledge) bool) []move {
	return postpone(start, prune(start, moves, goal), goal)
}

// prune drops every move, and then every fact, that the goal does not rest on.
// Nothing records what rests on what: it leaves one thing out, and sees whether
// the techniques can still make the moves that follow.
func prune(start knowledge, moves []move, goal func(knowledge) bool) []move {
	for i := range slices.Backward(moves) {
		if shorter, ok := replay(start, moves[:i], moves[i+1:], goal); ok {
			moves = shorter
		}
	}
	for i := range slices.Backward(moves) {
		for _, fact := range moves[i].facts {
			// Nobody would cross out only part of a row that has nothing correct.
			if fact.findsDigit() || moves[i].id == noneCorrectID {
				continue
			}
			plan := slices.Clone(moves[i:])
			plan[0].facts = slices.DeleteFunc(slices.Clone(plan[0].facts), func(f Fact) bool { return f == fact })
			if leaner, ok := replay(start, moves[:i], plan, goal); ok {
				moves = leaner
			}
		}
	}
	return moves
}

// postpone shifts each move that only bars a place to just before the move that
// uses it, so that the reader has less to remember.
func postpone(start knowledge, moves []move, goal func(knowledge) bool) []move {
	for i := len(moves) - 2; i >= 0; i-- {
		for j := i; j+1 < len(moves) && moves[j].facts[0].Is == NotAt; j++ {
			plan := slices.Clone(moves[j:])
			plan[0], plan[1] = plan[1], plan[0]
			swapped, ok := replay(start, moves[:j], plan, goal)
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

// replay follows the kept moves with the planned ones, made afresh so that each is
// worded from what is known by then. It reports whether they all hold and meet the goal.
func replay(k knowledge, kept, plan []move, goal func(knowledge) bool) ([]move, bool) {
	k = k.after(kept)
	moves := slices.Clip(kept)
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

// retry looks for a move of the same scope that shows the wanted facts from other knowledge.
func (m move) retry(k knowledge, wanted []Fact) (move, bool) {
	if m.argument != nil {
		return m.argument.retry(k)
	}
	return show(k, m.rows, wanted)
}

// show finds the plainest technique that gets the wanted facts from these rows.
func show(k knowledge, rows []*row, wanted []Fact) (move, bool) {
	for _, t := range techniques {
		if t.rows != len(rows) {
			continue
		}
		for _, d := range t.apply(k, rows) {
			d.facts = slices.DeleteFunc(d.facts, func(f Fact) bool { return !f.findsDigit() && !slices.Contains(wanted, f) })
			after := k.with(d.facts...)
			if !slices.ContainsFunc(wanted, func(f Fact) bool { return !after.knows(f) }) {
				return move{t.id, rows, k, d}, true
			}
		}
	}
	return move{}, false
}
