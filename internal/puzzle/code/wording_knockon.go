package code

import "slices"

// The wording of the techniques that follow one digit to its effect elsewhere.

func sayCrowdsOut(m move) sentences {
	k, target, digit := m.before, m.lead, m.digits.first()
	sources := slices.Collect(besides(target, m.rows))
	var ruledOut set
	for _, r := range sources {
		ruledOut |= r.candidates(k) & target.digits
	}
	text := k.wants(target)
	slots := []any{"digit", digit, "rows", rowNumbers(sources), "place", m.places.first(), "out", target.inOrder(ruledOut),
		"rivals", target.inOrder(target.confinedTo(k, m.places) &^ ruledOut)}
	switch {
	case m.places == 0:
		text = text.then("step.wouldUseUp", slots...)
	case ruledOut == 0:
		text = text.then("step.wouldTakePlace", slots...)
	default:
		text = text.then("step.wouldUseUp", slots...).then("step.wouldAlsoTakePlace", slots...)
	}
	return text.then("step.wouldLeaveShort", "row", target.number, "digit", digit)
}

func sayStandsIn(m move) sentences {
	k, target, digit := m.before, m.lead, m.facts[0].Digit
	return k.wants(slices.Collect(besides(target, m.rows))...).then("step.wouldNeed", "digit", digit, "digits", target.inOrder(m.digits)).
		then("step.allowsOnly", "row", target.number, "count", target.needs(k), "digits", target.inOrder(m.digits), "found", target.inOrder(k.present)).
		then("step.soIn", "digits", []int{digit})
}

func sayFillsTheGap(m move) sentences {
	k, digit, place := m.before, m.facts[0].Digit, m.places.first()
	text := k.wants(m.rows...).then("step.wouldBeLeftTo", "digit", digit, "digits", m.digits.list(), "place", place)
	if barred := m.digits &^ k.ableToFill(place); barred != 0 {
		text = text.then("step.knownNotTo", "digits", barred.list())
	}
	return text.and(keepingOut(m.rows, place, m.digits&k.ableToFill(place))).then("step.soIn", "digits", []int{digit})
}
