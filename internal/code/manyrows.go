package code

import (
	"fmt"
	"strings"
)

// The techniques that set rows side by side.

// rightAndWrong crosses out a digit that stands in the same place in a
// right-place row and a wrong-place row.
func rightAndWrong(k knowledge, right, wrong row) (found []deduction) {
	if !right.allStay() || !wrong.allMove() {
		return nil
	}
	for digit := range (right.candidates(k) & wrong.digits).all() {
		if right.allows(digit)&wrong.allows(digit) != 0 {
			continue
		}
		found = append(found, deduction{factsOf(Absent, setOf(digit)), func([]Fact) string {
			return fmt.Sprintf("Rows %d and %d both show %d %s. If it were in the code, that would be the right place in row %d "+
				"and the wrong place in row %d. It can't be both, so %[3]d is out.",
				min(right.number, wrong.number), max(right.number, wrong.number),
				digit, placeList(right.shows(digit), "and"), right.number, wrong.number)
		}})
	}
	return found
}

// twoPlaces crosses out a digit that two right-place rows show in different places.
func twoPlaces(k knowledge, a, b row) (found []deduction) {
	if !a.allStay() || !b.allStay() {
		return nil
	}
	for digit := range (a.candidates(k) & b.digits).all() {
		if a.shows(digit)&b.shows(digit) != 0 {
			continue
		}
		found = append(found, deduction{factsOf(Absent, setOf(digit)), func([]Fact) string {
			return fmt.Sprintf("Whatever is correct in rows %d and %d is in the right place, yet one shows %d %s and the other %s. "+
				"It can't be in two places, so %[3]d is out.",
				a.number, b.number, digit, placeList(a.shows(digit), "or"), placeList(b.shows(digit), "or"))
		}})
	}
	return found
}

// wrongEverywhere crosses out a digit that wrong-place rows show in every place open to it.
func wrongEverywhere(k knowledge, rows []row) (found []deduction) {
	shared := k.undecided()
	for _, r := range rows {
		if !r.allMove() {
			return nil
		}
		shared &= r.digits
	}
	for digit := range shared.all() {
		left := allPlaces
		for _, r := range rows {
			left &= r.allows(digit)
		}
		if left&k.open(digit) != 0 {
			continue
		}
		found = append(found, deduction{factsOf(Absent, setOf(digit)), func([]Fact) string {
			var places []string
			for _, r := range rows {
				places = append(places, placeList(r.shows(digit), "or"))
			}
			rest := "That leaves it nowhere"
			if left != 0 {
				rest = fmt.Sprintf("That leaves the %s place, but %s", placeList(left, "or"), k.obstacles(digit, left))
			}
			return fmt.Sprintf("Whatever is correct in %s is in the wrong place, so %d can't be %s. %s, so %[2]d is out.",
				rowList(rows), digit, list(places, "or"), rest)
		}})
	}
	return found
}

// rowWithinRow crosses out the rest of a row whose needs are met by the
// candidates of another.
func rowWithinRow(k knowledge, inner, outer row) []deduction {
	candidates := inner.candidates(k)
	rest := outer.candidates(k) &^ candidates
	if inner.needs(k) < 1 || inner.needs(k) != outer.needs(k) || candidates&^outer.digits != 0 || rest == 0 {
		return nil
	}
	return deduce(factsOf(Absent, rest), func(kept []Fact) string {
		return fmt.Sprintf("%s. Row %d shows them too, and it has only %s, so %s.",
			allWants(k, inner), outer.number, count(outer.correct(), "correct digit"),
			outer.areOut(digitsThatAre(Absent, kept)))
	})
}

// theDifference compares two rows that share digits, where the richer can only
// make its count with every digit that the poorer lacks.
func theDifference(k knowledge, richer, poorer row) []deduction {
	shared := richer.candidates(k) & poorer.digits
	gained, lost := richer.candidates(k)&^shared, poorer.candidates(k)&^shared
	if shared == 0 || gained == 0 || poorer.needs(k) < 1 || richer.needs(k)-poorer.needs(k) != gained.size() {
		return nil
	}
	return deduce(append(factsOf(Present, gained), factsOf(Absent, lost)...), func(kept []Fact) string {
		text := fmt.Sprintf("%s, but row %d allows only %s of %s. So %s must be in the code",
			allWants(k, richer), poorer.number, numberWords[poorer.needs(k)], richer.list(shared), richer.list(gained))
		if out := digitsThatAre(Absent, kept); out != 0 {
			text += fmt.Sprintf(", along with %s of those, and that leaves row %d no room for %s",
				numberWords[poorer.needs(k)], poorer.number, poorer.list(out))
		}
		return text + "."
	})
}

// demand is what several rows still need between them.
type demand struct {
	needs      int
	candidates set
	shared     set // the candidates of more than one row
}

// demandOf adds up the rows' needs. It reports false if one of them has none.
func demandOf(k knowledge, rows []row) (demand, bool) {
	var d demand
	for _, r := range rows {
		if r.needs(k) < 1 {
			return d, false
		}
		d.needs += r.needs(k)
		d.shared |= d.candidates & r.digits
		d.candidates |= r.candidates(k)
	}
	return d, true
}

// sharedDigit finds the one digit that must serve several rows, because they
// need more between them than the code can hold.
func sharedDigit(k knowledge, rows []row) []deduction {
	d, ok := demandOf(k, rows)
	if !ok || d.needs <= k.missing() || d.shared.size() != 1 {
		return nil
	}
	return deduce(factsOf(Present, d.shared), func([]Fact) string {
		return fmt.Sprintf("%s. That makes %s, but %s, so one digit must count more than once. Only %d can, so it is in the code.",
			allWants(k, rows...), numberWords[d.needs], k.room(), d.shared.first())
	})
}

// noRoom crosses out every other digit when rows with no candidate in common
// account for all that the code still lacks.
func noRoom(k knowledge, rows []row) []deduction {
	d, ok := demandOf(k, rows)
	others := k.undecided() &^ d.candidates
	if !ok || d.needs != k.missing() || d.shared != 0 || others == 0 {
		return nil
	}
	return deduce(factsOf(Absent, others), func(kept []Fact) string {
		filling := "That makes three different digits, the whole code"
		if k.present != 0 {
			filling = fmt.Sprintf("With %s, that makes all three digits of the code", digitList(k.present))
		}
		out := digitsThatAre(Absent, kept)
		return fmt.Sprintf("%s. %s, so there is no room for %s.", allWants(k, rows...), filling, digitChoice(out))
	})
}

// allWants opens a sentence with what each row still needs.
func allWants(k knowledge, rows ...row) string {
	var wants []string
	for _, r := range rows {
		wants = append(wants, r.wants(k))
	}
	last := len(wants) - 1
	if last > 0 {
		wants[last] = "and " + wants[last]
	}
	return capital(crossedOut(k, rows) + strings.Join(wants, agree(last, ", ", "; ")))
}

// crossedOut opens a sentence by recalling which of the rows' digits are out, if any are.
func crossedOut(k knowledge, rows []row) string {
	var out set
	for _, r := range rows {
		out |= r.digits & k.absent
	}
	if out == 0 {
		return ""
	}
	return "with " + digitList(out) + " crossed out, "
}
