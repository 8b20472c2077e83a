package code

import "daybook/internal/words"

// The wording of the techniques that compare rows, or count across them.

func sayRightAndWrong(m move) sentences {
	digit := m.digits.first()
	return say("step.rightAndWrong", "rows", rowNumbers(m.rows), "digit", digit, "places", m.lead.shows(digit).list(), "right", m.lead.number, "wrong", m.other.number)
}

func sayTwoPlaces(m move) sentences {
	digit := m.digits.first()
	return say("step.twoPlaces", "rows", rowNumbers(m.rows), "digit", digit,
		"oneRow", m.rows[0].number, "one", m.rows[0].shows(digit).list(), "otherRow", m.rows[1].number, "other", m.rows[1].shows(digit).list())
}

func sayWrongEverywhere(m move) sentences {
	digit := m.digits.first()
	text := say("step.wrongEverywhere", "rows", rowNumbers(m.rows), "digit", digit, "places", (m.before.places&^m.places).list()).
		then("step.leavesItOnly", "places", m.places.list())
	return text.and(m.before.obstacles(digit, m.places, true)).then("step.soOut", "digits", m.digits.list())
}

func saySamePlace(m move) sentences {
	k, a, b := m.before, m.rows[0], m.rows[1]
	collision := "step.bothNeedPlace"
	if a.allStay() && b.allStay() {
		collision = "step.bothStay"
	} else if a.allStay() || b.allStay() {
		collision = "step.oneStaysInPlace"
	}
	x, y := (a.candidates(k) &^ m.digits).first(), (b.candidates(k) &^ m.digits).first()
	return k.wants(a, b).then(collision, "digit", m.digits.first(), "one", x, "other", y, "place", m.places.first()).
		then("step.soIn", "digits", m.digits.list())
}

func saySameColumn(m move) sentences {
	k, richer, poorer := m.before, m.lead, m.other
	able := richer.mayStay(k) &^ k.taken
	alike := richer.inOrder(richer.digitsAt(able &^ m.places))
	return say("step.needsInPlace", "row", richer.number, "choice", richer.choice(richer.needsInPlace(k), richer.digitsAt(able)), "found", richer.inOrder(richer.inPlace(k))).
		then("step.showsAlike", "row", poorer.number, "digits", alike).
		then("step.allowsInPlace", "count", poorer.needsInPlace(k), "more", poorer.inPlace(k) != 0).
		then("step.soPlaced", "facts", placements(m.facts))
}

func sayWhoGoesThere(m move) sentences {
	place := m.places.first()
	able := m.before.ableToFill(place)
	return say("step.ableToFill", "digits", able.list(), "place", place).and(keepingOut(m.rows, place, able)).
		then("step.leavesDigit", "digit", m.digits.first(), "place", place)
}

// keepingOut says which of some digits each row keeps out of a place.
func keepingOut(rows []*row, place int, digits set) (text sentences) {
	for i, r := range rows {
		switch out := keptOut(rows[i:i+1], place) & digits &^ keptOut(rows[:i], place); {
		case out == 0:
		case r.allStay():
			text = text.then("step.staysElsewhere", "row", r.number, "digits", r.inOrder(out))
		default:
			text = text.then("step.wrongThere", "row", r.number, "digit", out.first())
		}
	}
	return text
}

func sayRowWithinRow(m move) sentences {
	k, outer := m.before, m.other
	return k.wants(m.lead).then("step.showsThemToo", "row", outer.number, "count", outer.correct(), "found", outer.inOrder(k.present)).
		then("step.crossOut", "digits", outer.inOrder(m.crossedOut()))
}

func sayTheDifference(m move) sentences {
	k, richer, poorer := m.before, m.lead, m.other
	gained := richer.inOrder(digitsThatAre(Present, m.facts))
	text := k.wants(richer).then("step.allowsOnly", "row", poorer.number, "count", poorer.needs(k), "digits", richer.inOrder(m.digits), "found", poorer.inOrder(k.present))
	if m.crossedOut() == 0 {
		return text.then("step.soIn", "digits", gained)
	}
	return text.then("step.soInAlongWith", "digits", gained, "choice", richer.choice(poorer.needs(k), m.digits), "row", poorer.number, "out", m.crossedOut().list())
}

func saySharedDigit(m move) sentences {
	d, _ := demandOf(m.before, m.rows)
	return m.before.wants(m.rows...).then("step.thatMakes", "count", d.needs).and(m.before.room()).then("step.countsTwice", "digits", m.digits.list(), "count", m.digits.size())
}

func sayNoRoom(m move) sentences {
	return m.before.wants(m.rows...).then("step.codeFull", "found", m.before.present.list(), "length", m.before.length()).
		then("step.crossOut", "digits", m.crossedOut().list())
}

func sayLeftOver(m move) sentences {
	d, _ := demandOf(m.before, m.rows)
	return m.before.wants(m.rows...).
		then("step.codeShort", "found", m.before.present.list(), "atMost", d.shared != 0, "count", m.before.length()-m.digits.size(), "length", m.before.length()).
		then("step.leftOver", "digits", m.digits.list())
}

func sayCountedTwice(m move) sentences {
	return m.before.wants(m.rows...).then("step.countedTwice", "digits", m.crossedOut().list())
}

// wants says what each row still needs, and recalls each crossed-out digit with the first row that shows it.
func (k knowledge) wants(rows ...*row) (text sentences) {
	out := k.absent
	for _, r := range rows {
		text, out = append(text, r.wants(k, out&r.digits)), out&^r.digits
	}
	return text
}

func (r *row) wants(k knowledge, out set) words.Message {
	key := "step.needs"
	if r.digits&k.present != 0 {
		key = "step.needsMore"
	}
	return words.M(key, "out", out.list(), "row", r.number, "choice", r.choice(r.needs(k), r.candidates(k)), "found", r.inOrder(k.present))
}

// choice names some of a row's digits, as in "either 1 or 4".
func (r *row) choice(count int, digits set) words.Message {
	key := "choice.some"
	if count == digits.size() {
		key = "choice.all"
	} else if digits.size() == 2 {
		key = "choice.either"
	}
	return words.M(key, "count", count, "digits", r.inOrder(digits))
}

// room says how many of the code's digits are still to be found.
func (k knowledge) room() sentences {
	if k.present == 0 {
		return say("step.roomAtFirst", "length", k.length())
	}
	return say("step.roomLeft", "found", k.present.list(), "count", max(k.missing(), 0))
}
