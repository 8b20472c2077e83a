package code

import "daybook/internal/words"

// The wording of the techniques that read one row, or none.

func sayLastPlace(m move) sentences {
	digit, place := m.digits.first(), m.places.first()
	if m.places == m.before.free() {
		return say("step.onlyFreePlace", "digit", digit, "place", place)
	}
	return m.before.obstacles(digit, m.before.places&^m.places, false).then("step.leavesPlace", "digit", digit, "place", place)
}

func sayLastDigit(m move) sentences {
	k, digit, place := m.before, m.digits.first(), m.places.first()
	text := say("step.leftToFill", "digits", k.pool().list(), "place", place)
	switch {
	case k.pool() == m.digits:
		return say("step.onlyDigitLeft", "digit", digit, "place", place)
	case k.missing() == 0:
		text = say("step.madeOf", "digits", k.present.list(), "place", place)
	}
	return text.then("step.notTheOthers", "others", (k.pool() &^ m.digits).list(), "digit", digit)
}

func sayNoneCorrect(m move) sentences {
	r, key := m.rows[0], "step.noneCorrect"
	if m.crossedOut() != r.digits {
		key = "step.noneCorrectInPart"
	}
	return say(key, "row", r.number, "digits", r.inOrder(m.crossedOut()))
}

func sayAlreadyCounted(m move) sentences {
	r := m.rows[0]
	return say("step.alreadyCounted", "row", r.number, "count", r.correct(), "found", r.inOrder(m.before.present)).
		then("step.soOut", "digits", r.inOrder(m.crossedOut()))
}

func sayNowhereToGo(m move) sentences {
	r, digit := m.rows[0], m.digits.first()
	return r.claim().then("step.wouldBe", "digit", digit, "places", r.allows(digit).list()).
		and(m.before.obstacles(digit, r.allows(digit), true)).then("step.soOut", "digits", m.digits.list())
}

func sayWhatIsLeft(m move) sentences {
	k, r := m.before, m.rows[0]
	text, found := r.claim(), r.digits&k.present
	others := r.digits &^ found &^ m.digits
	if found != 0 && others != 0 {
		text = text.then("step.alreadyHave", "found", r.inOrder(found))
	}
	switch {
	case others == 0:
		text = text.then("step.canOnlyBe", "digits", r.inOrder(r.digits))
	case others&^k.absent == 0:
		text = text.then("step.restCrossedOut", "out", r.inOrder(others), "besides", found != 0, "digits", r.inOrder(m.digits))
	default:
		text = text.then("step.restExcused", "excuses", r.excuses(k, others, r.allows), "besides", found != 0, "digits", r.inOrder(m.digits))
	}
	return text.and(whereabouts(m))
}

// whereabouts says what a move that finds digits also shows of their places.
func whereabouts(m move) sentences {
	r, shown := m.rows[0], blank(m.before.length()).with(m.facts...)
	justNamed := m.digits.size() == 1 && r.digits.size() > r.correct()
	var facts []words.Message
	for _, digit := range r.inOrder(m.digits) {
		place, barred := shown.open(digit).first(), shown.bars.of(digit).list()
		switch placed := shown.placed.has(digit); {
		case placed && justNamed && r.allStay():
			return say("step.itStays", "place", place)
		case placed && justNamed:
			return say("step.itTakesFreePlace", "place", place)
		case placed:
			facts = append(facts, words.M("step.factAt", "digit", digit, "place", place))
		case barred != nil && justNamed:
			return say("step.inButNot", "places", barred)
		case barred != nil:
			facts = append(facts, words.M("step.factNotAt", "digit", digit, "places", barred))
		}
	}
	if facts == nil {
		return nil
	}
	return say("step.alsoTells", "facts", facts)
}

func sayRightPlace(m move) sentences {
	return say("step.rightPlace", "digit", m.digits.first(), "row", m.rows[0].number, "place", m.places.first())
}

func sayWrongPlace(m move) sentences {
	return say("step.wrongPlace", "digit", m.digits.first(), "row", m.rows[0].number, "places", m.places.list()).and(whereItMoves(m))
}

// whereItMoves places a digit that has just been barred from all but one place.
func whereItMoves(m move) sentences {
	fact := m.facts[0]
	if fact.Is == NotAt {
		return nil
	}
	switch other := m.before.places &^ m.places &^ setOf(fact.place()); {
	case other == 0:
		return say("step.itMustBe", "place", fact.place())
	case other&m.before.taken == 0:
		return say("step.notThereEither", "places", other.list(), "place", fact.place())
	default:
		return m.before.obstacles(fact.Digit, other, false).then("step.leavesPlace", "digit", fact.Digit, "place", fact.place())
	}
}

// excuses names digits of the row that cannot have the places wanted for them, each with its reason.
func (r *row) excuses(k knowledge, digits set, wanted func(digit int) set) (excuses []words.Message) {
	for _, digit := range r.inOrder(digits) {
		places := wanted(digit)
		excuse := words.M("excuse.barred", "digit", digit, "places", (places &^ k.taken).list(), "taken", (places & k.taken).list())
		switch allTaken := places&^k.taken == 0; {
		case k.absent.has(digit):
			excuse = words.M("excuse.crossedOut", "digit", digit)
		case k.placed.has(digit):
			excuse = words.M("excuse.placed", "digit", digit, "place", k.open(digit).first())
		case allTaken && r.allMove():
			excuse = words.M("excuse.cannotMove", "digit", digit)
		case allTaken:
			excuse = words.M("excuse.taken", "digit", digit, "places", places.list(), "holder", k.holder(places.first()))
		}
		excuses = append(excuses, excuse)
	}
	return excuses
}
