package code

import "daybook/internal/words"

// The wording of the techniques for mixed rows.

func sayOtherMoves(m move) sentences {
	r := m.rows[0]
	return say("step.otherMoves", "row", r.number, "count", r.RightPlace, "stays", r.inOrder(r.inPlace(m.before)), "digit", m.digits.first(), "places", m.places.list()).
		and(whereItMoves(m))
}

func sayOneStays(m move) sentences {
	k, r := m.before, m.rows[0]
	stays := r.digitsAt(r.mayStay(k))
	text := say("step.oneStays", "row", r.number, "count", r.RightPlace, "excuses", r.excuses(k, r.digits&^stays, r.shows), "digits", r.inOrder(stays))
	if stays == r.digits {
		text = say("step.onlyOnesShown", "row", r.number, "count", r.RightPlace, "digits", r.inOrder(stays))
	}
	for digit := range m.digits.all() {
		text = text.and(k.obstacles(digit, r.shows(digit)&^m.places, false))
	}
	if r.RightPlace == 1 && r.shows(stays.first()) == m.places {
		return text.then("step.itStays", "place", m.places.first())
	}
	return text.then("step.soPlaced", "facts", placements(m.facts))
}

func sayRestStay(m move) sentences {
	return m.rows[0].movers(m.before).then("step.restStay", "digit", m.digits.first(), "place", m.places.first())
}

func sayCannotStay(m move) sentences {
	r, digit := m.rows[0], m.digits.first()
	return r.movers(m.before).then("step.wouldBe", "digit", digit, "places", r.shows(digit).list()).
		and(m.before.obstacles(digit, r.shows(digit), true)).then("step.soOut", "digits", m.digits.list())
}

// movers names all of a row's digits that are in the wrong place.
func (r *row) movers(k knowledge) sentences {
	return say("step.movers", "row", r.number, "count", r.WrongPlace, "digits", r.inOrder(r.misplaced(k)))
}

func placements(facts []Fact) (phrases []words.Message) {
	for _, fact := range facts {
		phrases = append(phrases, words.M("step.factAt", "digit", fact.Digit, "place", fact.place()))
	}
	return phrases
}
