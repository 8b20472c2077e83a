package code

// A clash is a reason why some knowledge cannot be right.
type clash struct {
	kind  clashKind
	known knowledge
	// rows holds the row that is broken, if one is.
	rows []*row
	// at is the digits at fault, or for emptyPlace the place.
	at set
}

type clashKind int

const (
	noClash clashKind = iota
	tooManyCorrect
	tooManyInPlace
	tooManyMisplaced
	rowShort
	noRoomForRow
	codeOverfull
	homelessDigit
	emptyPlace
)

// contradiction returns a clash that can be seen at a glance, if there is one.
func contradiction(k knowledge, rows []*row) clash {
	for i, r := range rows {
		if kind, digits := r.broken(k); kind != noClash {
			return clash{kind, k, rows[i : i+1], digits}
		}
	}
	if k.missing() < 0 {
		return clash{codeOverfull, k, nil, k.present}
	}
	for digit := range k.unplaced().all() {
		if k.open(digit) == 0 {
			return clash{homelessDigit, k, nil, setOf(digit)}
		}
	}
	for place := range k.free().all() {
		if k.ableToFill(place) == 0 {
			return clash{emptyPlace, k, nil, setOf(place)}
		}
	}
	return clash{}
}

// broken says how the knowledge breaks the row, and with which of its digits.
func (r *row) broken(k knowledge) (clashKind, set) {
	switch found, inPlace := r.digits&k.present, r.inPlace(k); {
	case r.needs(k) < 0:
		return tooManyCorrect, found
	case inPlace.size() > r.RightPlace:
		return tooManyInPlace, inPlace
	case r.misplaced(k).size() > r.WrongPlace:
		return tooManyMisplaced, r.misplaced(k)
	case r.needs(k) > r.candidates(k).size():
		return rowShort, r.digits & k.absent
	case r.needs(k) > max(k.missing(), 0):
		return noRoomForRow, 0
	default:
		return noClash, 0
	}
}
