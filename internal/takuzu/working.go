package takuzu

import "fmt"

// Step is one deduction, with its reason.
type Step struct {
	Technique string `json:"technique"`
	Title     string `json:"title"`
	// Text holds for each of Cells alone, so a hint can use it for the first.
	Text    string   `json:"text"`
	Cells   []Cell   `json:"cells"`
	RestsOn []Square `json:"restsOn"`
}

// Cell is a digit that a step writes. Rows and columns count from 1.
type Cell struct {
	Row    int `json:"row"`
	Column int `json:"column"`
	Digit  int `json:"digit"`
}

// Working solves a grid as a person would, always by the simplest technique that applies. It reaches the end of any
// grid that has one solution. With several it goes as far as the techniques do, and with none it is empty.
func Working(givens Grid) []Step {
	steps := []Step{}
	solutions := Solutions(givens, 2)
	if len(solutions) == 0 {
		return steps
	}
	for g := givens; ; {
		step, ok := deduce(&g)
		if !ok && len(solutions) == 1 {
			step, ok = verifiedValue(&g, &solutions[0])
		}
		if !ok {
			return steps
		}
		steps = append(steps, step)
		for _, cell := range step.Cells {
			g.write(lineID(cell.Row-1), cell.Column-1, cell.Digit)
		}
	}
}

// NextStep gives the step that a working takes from a grid that agrees with its solution, or false if it is full.
func NextStep(g, solution Grid) (Step, bool) {
	if step, ok := deduce(&g); ok {
		return step, true
	}
	return verifiedValue(&g, &solution)
}

// deduce finds the simplest technique that applies to a grid that has a solution.
// Of the places where it does, it takes the easiest to follow, and of those the first.
func deduce(g *Grid) (Step, bool) {
	for _, t := range techniques {
		var best finding
		var where lineID
		for id := range everyLine(g.size).ids() {
			for digit := range 2 {
				if f := t.find(g, id, digit); f.places != 0 && (best.places == 0 || f.effort < best.effort) {
					best, where = f, id
					best.digit = digit
				}
			}
		}
		if best.places != 0 {
			return best.step(t, where), true
		}
	}
	return Step{}, false
}

func (f finding) step(t technique, id lineID) Step {
	step := Step{Technique: t.id, Title: t.title, Text: f.text, RestsOn: []Square{}}
	for place := range f.places.places() {
		square := id.square(place)
		step.Cells = append(step.Cells, Cell{square.Row, square.Column, f.digit})
	}
	step.RestsOn = append(step.RestsOn, f.restsOn...)
	return step
}

// verifiedValue takes the first blank square from the solution.
func verifiedValue(g, solution *Grid) (Step, bool) {
	for row := range lineID(g.size) {
		if blanks := g.blanks(row); blanks != 0 {
			place := blanks.first()
			digit := solution.digit(row, place)
			text := fmt.Sprintf("No technique settles a square here, so this one comes from the solution: %s is %d.",
				row.square(place).name(), digit)
			f := finding{places: 1 << place, digit: digit, text: text}
			return f.step(technique{id: "verified", title: "Verified value"}, row), true
		}
	}
	return Step{}, false
}
