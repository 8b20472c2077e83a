package takuzu

import (
	"errors"
	"fmt"
)

// CheckSolution returns nil only for a full grid that keeps the givens and all three rules.
// Its errors say where the grid falls short, and are fit for a player.
func CheckSolution(givens, full Grid) error {
	if err := checkShape(full.size); err != nil {
		return err
	}
	if full.size != givens.size {
		return fmt.Errorf("The grid is %d×%[1]d, but the puzzle is %d×%[2]d.", full.size, givens.size)
	}
	for row := range lineID(full.size) {
		if blanks := full.blanks(row); blanks != 0 {
			return fmt.Errorf("The square at %s is still blank.", row.square(blanks.first()).name())
		}
		given, written := givens.lines[row], full.lines[row]
		if changed := given.filled() & (given.ones ^ written.ones); changed != 0 {
			place := changed.first()
			return fmt.Errorf("The square at %s is a given %d and cannot be changed.",
				row.square(place).name(), givens.digit(row, place))
		}
	}
	return full.checkRules()
}

// checkRules reports the first rule that the digits written so far break.
func (g *Grid) checkRules() error {
	for _, broken := range []func(*Grid, lineID) string{tripleIn, excessIn, duplicateOf} {
		for id := range everyLine(g.size).ids() {
			if text := broken(g, id); text != "" {
				return errors.New(text)
			}
		}
	}
	return nil
}

func tripleIn(g *Grid, id lineID) string {
	l := g.lines[id]
	starts := l.zeros.triples() | l.ones.triples()
	if starts == 0 {
		return ""
	}
	start := starts.first()
	return fmt.Sprintf("%s has three %ds together, in %s.", capital(id.name()), g.digit(id, start), id.nameThree(start))
}

func excessIn(g *Grid, id lineID) string {
	for digit := range 2 {
		if count := g.lines[id].holding(digit).count(); count > g.size/2 {
			return fmt.Sprintf("%s has %s, but takes only %s.", capital(id.name()), countOf(count, digit), numberWords[g.size/2])
		}
	}
	return ""
}

func duplicateOf(g *Grid, id lineID) string {
	for index := range id.index() {
		if g.blanks(id) == 0 && g.lines[id.parallel(index)] == g.lines[id] {
			return capital(nameLines(id.kind(), 1<<index|1<<id.index(), "and")) + " are the same."
		}
	}
	return ""
}
