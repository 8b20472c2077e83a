package code

import "fmt"

// The techniques that need only what is already marked.

// lastPlace puts a digit of the code in the only place still open to it.
func lastPlace(k knowledge, _ []row) (found []deduction) {
	for digit := range k.unplaced().all() {
		open := k.open(digit)
		if open.size() != 1 {
			continue
		}
		place := open.first()
		found = append(found, deduction{[]Fact{at(digit, place)}, func([]Fact) string {
			if k.taken|open == allPlaces {
				return fmt.Sprintf("Only the %s place is still free, so %d goes there.", placeWords[place], digit)
			}
			return fmt.Sprintf("%s. That leaves the %s place for %d.",
				capital(k.obstacles(digit, allPlaces&^open)), placeWords[place], digit)
		}})
	}
	return found
}

// lastDigit fills a place with the only digit that can still have it.
func lastDigit(k knowledge, _ []row) (found []deduction) {
	pool := k.pool()
	for place := range (allPlaces &^ k.taken).all() {
		able := k.ableToFill(place)
		if able.size() != 1 {
			continue
		}
		digit, where := able.first(), placeWords[place]
		found = append(found, deduction{[]Fact{at(digit, place)}, func([]Fact) string {
			others := digitChoice(pool &^ able)
			switch {
			case pool == able:
				return fmt.Sprintf("Every digit but %d is now placed or crossed out, so %[1]d takes the %s place.", digit, where)
			case k.missing() == 0:
				return fmt.Sprintf("The code is made of %s, and one of them has to be %s. We know it isn't %s, so it must be %d.",
					digitList(k.present), where, others, digit)
			default:
				return fmt.Sprintf("Only %s are left to fill the %s place. We know it isn't %s, so it must be %d.",
					digitList(pool), where, others, digit)
			}
		}})
	}
	return found
}
