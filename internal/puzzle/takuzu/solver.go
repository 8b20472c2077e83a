package takuzu

import (
	"slices"

	"daybook/internal/puzzle/grade"
)

// A solver applies all the techniques of one grade, as fast as it can and without words.
// It reaches exactly the squares that a working of that grade reaches.
type solver struct {
	table *lineTable
	// wholeLines and distinctLines are what medium and hard add.
	wholeLines, distinctLines bool
}

func newSolver(size int, g grade.Grade) solver {
	return solver{table: tableFor(size), wholeLines: g != grade.Easy, distinctLines: g == grade.Hard}
}

// finishes reports whether the solver fills a grid that has a solution.
func (s solver) finishes(g Grid) bool {
	s.settle(&g, everyLine(g.size), goal{})
	return g.Filled() == g.size*g.size
}

// A goal is a square at which settle may stop. The zero goal is never reached.
type goal struct {
	row   lineID
	place mask
}

func (at goal) reached(g *Grid) bool { return g.lines[at.row].filled()&at.place != 0 }

// settle writes all that follows from a change to some lines of an otherwise settled grid, or stops at the goal.
// It gives the lines that it found impossible to complete, if any.
func (s solver) settle(g *Grid, changed lineSet, stop goal) (stuck lineSet) {
	for changed != 0 && stuck == 0 && !stop.reached(g) {
		changed, stuck = s.sweep(g, changed)
		if changed|stuck == 0 && s.distinctLines && !g.equalLines && !stop.reached(g) {
			changed, stuck = s.keepApart(g)
		}
	}
	return stuck
}

// sweep reasons over each pending line once, and gives the lines that are worth another look.
func (s solver) sweep(g *Grid, pending lineSet) (changed, stuck lineSet) {
	for id := range pending.ids() {
		changed &^= 1 << id
		if !s.wholeLines {
			changed |= g.extend(id, s.pairsGapsAndQuota(g.lines[id], g.size))
			continue
		}
		options := s.table.options(g.lines[id])
		if options == (line{}) {
			return 0, 1 << id
		}
		changed |= g.extend(id, forcedBy(options)) &^ (1 << id)
	}
	return changed, 0
}

// pairsGapsAndQuota applies the easy techniques once to a line that has a completion.
func (s solver) pairsGapsAndQuota(l line, size int) line {
	blanks := s.table.full &^ l.filled()
	switch size / 2 {
	case l.zeros.count():
		return l.with(blanks, 1)
	case l.ones.count():
		return l.with(blanks, 0)
	}
	return line{
		zeros: l.zeros | blanks&(l.ones.besidePairs()|l.ones.gaps()),
		ones:  l.ones | blanks&(l.zeros.besidePairs()|l.zeros.gaps()),
	}
}

// keepApart writes what follows from no line being a copy of a complete one, up to the first line that changes.
func (s solver) keepApart(g *Grid) (changed, stuck lineSet) {
	for _, first := range [...]lineID{0, firstColumn} {
		complete := make([]line, 0, MaxSize)
		var open lineSet
		for id := first; id < first+lineID(g.size); id++ {
			switch l := g.lines[id]; {
			case l.filled() != s.table.full:
				open |= 1 << id
			case slices.Contains(complete, l):
				return 0, 1 << id
			default:
				complete = append(complete, l)
			}
		}
		for id := range open.ids() {
			if !slices.ContainsFunc(complete, g.lines[id].agrees) {
				continue
			}
			options := s.table.optionsApartFrom(g.lines[id], complete)
			if options == (line{}) {
				return 0, 1 << id
			}
			if changed = g.extend(id, forcedBy(options)); changed != 0 {
				return changed, 0
			}
		}
	}
	return 0, 0
}

// extend replaces a line with one that adds to it, and gives the lines that changed.
func (g *Grid) extend(id lineID, to line) (changed lineSet) {
	added := to.filled() &^ g.lines[id].filled()
	for place := range added.places() {
		changed |= g.write(id, place, int(to.ones>>place&1))
	}
	return changed
}
