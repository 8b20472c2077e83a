package takuzu

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"daybook/internal/grade"
)

// Puzzle is what a player is shown.
type Puzzle struct {
	Grade  grade.Grade `json:"grade"`
	Size   int         `json:"size"`
	Givens Grid        `json:"givens"`
}

// Sizes lists the sizes that Generate and Pack take.
func Sizes() []int { return []int{6, 8, 10, 12, 14} }

// CheckSize returns an error for a size that is not one of Sizes.
func CheckSize(size int) error {
	if !slices.Contains(Sizes(), size) {
		return fmt.Errorf("%d is not a size: use 6, 8, 10, 12 or 14", size)
	}
	return nil
}

func checkKind(size int, g grade.Grade) error {
	if _, err := grade.Parse(string(g)); err != nil {
		return err
	}
	return CheckSize(size)
}

// Generate makes a puzzle and its only solution. The grade's techniques finish it, those of the grade below do not,
// and no given is spare. It panics on a size or grade that CheckSize or grade.Parse refuses.
func Generate(rng *rand.Rand, size int, g grade.Grade) (Puzzle, Grid) {
	if err := checkKind(size, g); err != nil {
		panic("takuzu: " + err.Error())
	}
	rank := slices.Index(grade.All(), g)
	for {
		solution := findSolutions(rng, Grid{size: size}, 1)[0]
		givens := chooseGivens(rng, newSolver(size, g), &solution)
		if rank == 0 || !newSolver(size, grade.All()[rank-1]).finishes(givens) {
			return Puzzle{Grade: g, Size: size, Givens: givens}, solution
		}
	}
}

// A reveal is a square of the solution that may become a given, and all that the solver knew before it.
type reveal struct {
	row    lineID
	column int
	before Grid
}

// chooseGivens reveals random squares until the solver finishes, then takes back, last first, each one that it can
// do without. Starting each trial from what the earlier reveals gave saves solving from scratch.
func chooseGivens(rng *rand.Rand, s solver, solution *Grid) Grid {
	size := solution.size
	reveals := make([]reveal, 0, MaxSize*MaxSize/2)
	known := Grid{size: size}
	for _, square := range rng.Perm(size * size) {
		row, column := lineID(square/size), square%size
		if known.blanks(row).has(column) {
			reveals = append(reveals, reveal{row, column, known})
			s.settle(&known, known.write(row, column, solution.digit(row, column)), goal{})
		}
	}

	givens := Grid{size: size}
	for _, r := range slices.Backward(reveals) {
		again := goal{r.row, 1 << r.column}
		s.settle(&r.before, r.before.add(&givens), again)
		if !again.reached(&r.before) {
			givens.write(r.row, r.column, solution.digit(r.row, r.column))
		}
	}
	return givens
}

// add copies in the digits of a grid that agrees with this one, and gives the lines that changed.
func (g *Grid) add(other *Grid) (changed lineSet) {
	for id := range everyLine(g.size).ids() {
		l, more := g.lines[id], other.lines[id]
		g.lines[id] = l.union(more)
		if more.filled()&^l.filled() != 0 {
			changed |= 1 << id
		}
	}
	return changed
}
