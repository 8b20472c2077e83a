package code

import (
	"slices"

	"daybook/internal/words"
)

// Step is one idea in a working.
type Step struct {
	Technique string `json:"technique"`
	Title     string `json:"title"`
	// Rows counts from 1. It is empty when earlier facts are enough.
	Rows []int  `json:"rows"`
	Text string `json:"text"`
	// Facts follow from the rows and the facts of earlier steps.
	Facts []Fact `json:"facts"`
}

// Working explains the clues' answer step by step. The last step's facts place
// all three digits. It is empty unless the clues have exactly one solution.
func Working(clues []Clue, lang *words.Language) []Step {
	steps := []Step{}
	solutions := Solutions(clues)
	if len(solutions) != 1 {
		return steps
	}
	moves, _ := solver{rowsOf(clues), maxRowsInStep, Length}.solve()
	for _, m := range moves {
		steps = append(steps, Step{m.id, lang.Say(words.M(wordings[m.id].title)), rowNumbers(m.rows), lang.Say(m.sentences()...), m.facts})
	}
	last := &steps[len(steps)-1]
	last.Text += " " + lang.Say(words.M("step.answer", "code", solutions[0]))
	last.Facts = nil
	for place, digit := range solutions[0] {
		last.Facts = append(last.Facts, at(digit, place))
	}
	return steps
}

// maxRowsInStep is the most rows that any technique reads.
const maxRowsInStep = 3

// A move is a step before it is worded.
type move struct {
	id   string
	rows []row
	// before is what was known when the move was made.
	before knowledge
	deduction
	// retry looks for a move of the same scope that shows the wanted facts from other knowledge.
	retry func(k knowledge, wanted []Fact) (move, bool)
}

// solver finds moves within limits.
type solver struct {
	rows        []row
	maxRows     int // that a technique may read
	whatIfDepth int // how many suppositions may be open at once
}

// solve returns the moves that the answer rests on, if it can be reached.
func (s solver) solve() ([]move, bool) {
	return s.reach(knowledge{}, knowledge.solved)
}

// reach makes the plainest move there is until it meets a goal, and returns
// just the moves that were needed.
func (s solver) reach(start knowledge, goal func(knowledge) bool) ([]move, bool) {
	var moves []move
	for k := start; !goal(k); {
		m, ok := s.next(k)
		if !ok {
			return nil, false
		}
		moves = append(moves, m)
		k = k.with(m.facts...)
	}
	return postpone(start, prune(start, moves, goal), goal), true
}

func (s solver) next(k knowledge) (move, bool) {
	for _, t := range techniques {
		if t.rows > s.maxRows {
			continue
		}
		for group := range groups(s.rows, t.rows) {
			if found := t.apply(k, group); found != nil {
				return t.move(k, slices.Clone(group), found[0]), true
			}
		}
	}
	return s.whatIf(k)
}

func (t technique) move(before knowledge, rows []row, d deduction) move {
	return move{t.id, rows, before, d, func(k knowledge, wanted []Fact) (move, bool) {
		return show(k, rows, wanted)
	}}
}
