package code

import (
	"fmt"
	"strings"
)

// The techniques that count correct digits across rows, whatever their places.

// rowWithinRow crosses out the rest of a row whose needs are met by the
// candidates of another.
func rowWithinRow(k knowledge, inner, outer row) []deduction {
	candidates := inner.candidates(k)
	rest := outer.candidates(k) &^ candidates
	if inner.needs(k) < 1 || inner.needs(k) != outer.needs(k) || candidates&^outer.digits != 0 || rest == 0 {
		return nil
	}
	return deduce(factsOf(Absent, rest), func(kept []Fact) string {
		return fmt.Sprintf("%s. Row %d shows them too, and it has only %s%s, so %s.",
			allWants(k, inner), outer.number, count(outer.needs(k), "correct digit"), outer.besides(k),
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
		text := fmt.Sprintf("%s, but row %d allows only %s of %s%s. So %s must be in the code",
			allWants(k, richer), poorer.number, numberWords[poorer.needs(k)],
			richer.list(shared), poorer.besides(k), richer.list(gained))
		if out := digitsThatAre(Absent, kept); out != 0 {
			text += fmt.Sprintf(", along with %s, which leaves row %d no room for %s",
				richer.choice(poorer.needs(k), shared), poorer.number, digitChoice(out))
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

// atMost qualifies a sum in which one digit might be counted twice.
func (d demand) atMost() string {
	if d.shared != 0 {
		return "at most "
	}
	return ""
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
		return fmt.Sprintf("%s. %s makes three different digits, so the code has no room for any other. Cross out %s.",
			allWants(k, rows...), k.together(), digitList(digitsThatAre(Absent, kept)))
	})
}

// leftOver takes in the digits that some rows do not show, because those rows
// cannot supply the code without them.
func leftOver(k knowledge, rows []row) []deduction {
	d, ok := demandOf(k, rows)
	others := k.undecided() &^ d.candidates
	if !ok || others == 0 || d.needs+others.size() != k.missing() {
		return nil
	}
	return deduce(factsOf(Present, others), func([]Fact) string {
		n := others.size()
		rest := agree(n, "The only other digit not crossed out is %s, so it is", "The only other digits not crossed out are %s, so both are")
		return fmt.Sprintf("%s. %s makes %s%s of the code's three digits. "+rest+" in the code.",
			allWants(k, rows...), k.together(), d.atMost(), numberWords[length-n], digitList(others))
	})
}

// countedTwice crosses out the digits that rows share, because the code would
// be left short if one digit served two of them.
func countedTwice(k knowledge, rows []row) []deduction {
	d, ok := demandOf(k, rows)
	if !ok || d.shared == 0 || d.candidates != k.undecided() || d.needs != k.missing() {
		return nil
	}
	return deduce(factsOf(Absent, d.shared), func(kept []Fact) string {
		out := digitsThatAre(Absent, kept)
		return fmt.Sprintf("%s. No other digit is left to choose from, so a digit that served two of these rows "+
			"would leave the code short. That rules out %s.",
			allWants(k, rows...), digitList(out))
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
