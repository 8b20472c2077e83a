package code

import "fmt"

// The techniques that compare the places that several rows give one digit.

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
			return fmt.Sprintf("Rows %d and %d both have %d in the %s place. If it were in the code, row %d would call that place right "+
				"and row %d would call it wrong. It can't be both, so %[3]d is out.",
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
			return fmt.Sprintf("Whatever is correct in rows %d and %d is in the right place, yet one has %d in the %s place and the other has it %s. "+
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

// samePlace finds the digit that two rows share, because their other candidates
// would both need the same place.
func samePlace(k knowledge, rows []row) []deduction {
	a, b := rows[0], rows[1]
	shared := a.candidates(k) & b.digits
	mine, theirs := a.candidates(k)&^shared, b.candidates(k)&^shared
	if a.needs(k) != 1 || b.needs(k) != 1 || shared.size() != 1 || mine.size() != 1 || theirs.size() != 1 {
		return nil
	}
	x, y := mine.first(), theirs.first()
	places := k.open(x) & a.allows(x)
	if places.size() != 1 || places != k.open(y)&b.allows(y) {
		return nil
	}
	return deduce(factsOf(Present, shared), func([]Fact) string {
		where := placeWords[places.first()]
		collision := "the only place open to either is the " + where
		if a.allStay() && b.allStay() {
			collision = "their rows would put both " + where
		} else if a.allStay() || b.allStay() {
			collision = fmt.Sprintf("one would stay %s, which is the only place open to the other", where)
		}
		return fmt.Sprintf("%s. Without %d we would need both %d and %d, but %s. So %[2]d is in the code.",
			allWants(k, a, b), shared.first(), x, y, collision)
	})
}
