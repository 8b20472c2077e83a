package takuzu

import "fmt"

// A technique looks along one line for blanks that must hold a digit, and words the reason.
// site/binary/engine has the same techniques in the same words, and its tests hold it to these.
type technique struct {
	id, title string
	find      func(g *Grid, id lineID, digit int) finding
}

// techniques is in order of difficulty: each may assume that none before it applies anywhere.
// The first three are easy, the fourth is medium and the fifth is hard.
var techniques = []technique{
	{"pair", "Pair", pair},
	{"gap", "Gap", gap},
	{"quota", "Full quota", quota},
	{"line", "Whole line", wholeLine},
	{"distinct", "Lines must differ", distinctLines},
}

// A finding is what a technique found. It has no places if that was nothing.
type finding struct {
	places  mask
	digit   int
	text    string
	restsOn []Square
	// effort ranks the findings of one technique by how much a reader must keep in mind.
	effort int
}

func (id lineID) squares(places mask) []Square {
	var squares []Square
	for place := range places.places() {
		squares = append(squares, id.square(place))
	}
	return squares
}

// pair: 00. becomes 001.
func pair(g *Grid, id lineID, digit int) finding {
	others := g.lines[id].holding(1 - digit)
	for start := range (others & (others >> 1)).places() {
		two := mask(0b11) << start
		if ends := two.besidePairs() & g.blanks(id); ends != 0 {
			return finding{places: ends, restsOn: id.squares(two), text: fmt.Sprintf(
				"%s has two %ds together, in %s. A third is not allowed, so a square next to them must be %d.",
				capital(id.name()), 1-digit, id.namePlaces(two), digit)}
		}
	}
	return finding{}
}

// gap: 0.0 becomes 010.
func gap(g *Grid, id lineID, digit int) finding {
	gaps := g.lines[id].holding(1-digit).gaps() & g.blanks(id)
	if gaps == 0 {
		return finding{}
	}
	middle := gaps & -gaps
	sides := middle>>1 | middle<<1
	return finding{places: middle, restsOn: id.squares(sides), text: fmt.Sprintf(
		"%s has %ds in %s. Another between them would make three together, so that square must be %d.",
		capital(id.name()), 1-digit, id.namePlaces(sides), digit)}
}

// quota: 0.10.0 becomes 011010.
func quota(g *Grid, id lineID, digit int) finding {
	others := g.lines[id].holding(1 - digit)
	if others.count() != g.size/2 || g.blanks(id) == 0 {
		return finding{}
	}
	return finding{places: g.blanks(id), restsOn: id.squares(others), text: fmt.Sprintf(
		"%s already has its %s, so any square left in it must be %d.",
		capital(id.name()), countOf(g.size/2, 1-digit), digit)}
}

// wholeLine: 001... becomes 001..1, because a 0 at the end would leave 111 before it.
func wholeLine(g *Grid, id lineID, digit int) finding {
	l := g.lines[id]
	var best finding
	for place := range (g.blanks(id) &^ tableFor(g.size).options(l).holding(1-digit)).places() {
		t := try(l.with(1<<place, 1-digit), g.size)
		if best.places == 0 || t.effort() < best.effort {
			best = finding{places: 1 << place, restsOn: id.squares(l.filled()), effort: t.effort(), text: fmt.Sprintf(
				"Suppose %s were %d. %s So the square must be %d.",
				id.square(place).name(), 1-digit, t.explain(id, g.size), digit)}
		}
	}
	return best
}

// distinctLines: beside a complete 011010, the line 0110.. becomes 011001.
func distinctLines(g *Grid, id lineID, digit int) finding {
	l := g.lines[id]
	for place := range g.blanks(id).places() {
		supposed := l.with(1<<place, 1-digit)
		var copied mask
		var taken []line
		restsOn := id.squares(l.filled())
		for index := range g.size {
			if other := id.parallel(index); g.blanks(other) == 0 && supposed.agrees(g.lines[other]) {
				copied |= 1 << index
				taken = append(taken, g.lines[other])
				restsOn = append(restsOn, other.squares(fullMask(g.size))...)
			}
		}
		if tableFor(g.size).optionsApartFrom(supposed, taken) == (line{}) {
			return finding{places: 1 << place, restsOn: restsOn, effort: len(taken)*g.size + g.blanks(id).count(), text: fmt.Sprintf(
				"Suppose %s were %d. %s could then be finished only as a copy of %s, and no two %ss may be the same. So the square must be %d.",
				id.square(place).name(), 1-digit, capital(id.name()), nameLines(id.kind(), copied, "or"), id.kind(), digit)}
		}
	}
	return finding{}
}
