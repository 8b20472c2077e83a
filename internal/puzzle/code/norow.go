package code

// The techniques that need only what is already marked.

// lastPlace puts a digit of the code in the only place still open to it.
func lastPlace(k knowledge, _ []*row) (found []deduction) {
	for digit := range k.unplaced().all() {
		if open := k.open(digit); open.size() == 1 {
			found = append(found, placing(digit, open.first()))
		}
	}
	return found
}

// lastDigit fills a place with the only digit that can still have it.
func lastDigit(k knowledge, _ []*row) (found []deduction) {
	for place := range k.free().all() {
		if able := k.ableToFill(place); able.size() == 1 {
			found = append(found, placing(able.first(), place))
		}
	}
	return found
}
