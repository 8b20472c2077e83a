package takuzu

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"daybook/internal/puzzle/grade"
)

// Puzzle is what a player is shown.
type Puzzle struct {
	Grade  grade.Grade `json:"grade,omitempty"`
	Size   int         `json:"size"`
	Givens Grid        `json:"givens"`
	// AllowEqualLines is for a puzzle from elsewhere. Daybook generates none.
	AllowEqualLines bool `json:"allowEqualLines,omitempty"`
}

// Grid gives the givens, under the puzzle's rules.
func (p Puzzle) Grid() Grid {
	p.Givens.equalLines = p.AllowEqualLines
	return p.Givens
}

// Sizes lists the sizes that Generate and Pack take.
func Sizes() []int { return []int{6, 8, 10, 12, 14} }

// Generate makes a puzzle and its only solution. The grade's techniques finish it, those of the grade below do not,
// and no given is spare. It panics on a size that is not one of Sizes, or an unknown grade.
func Generate(rng *rand.Rand, size int, g grade.Grade) (Puzzle, Grid) {
	rank := slices.Index(grade.All(), g)
	if rank < 0 || !slices.Contains(Sizes(), size) {
		panic(fmt.Sprintf("takuzu: no puzzles of size %d and grade %q", size, g))
	}
	for {
		found, _ := findSolutions(rng, Grid{size: size}, 1, Unbounded)
		solution := found[0]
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
