package code

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// The phrases that the techniques build their sentences from.

var (
	numberWords = [...]string{"no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"}
	placeWords  = [length]string{"first", "second", "third"}
)

func plural(n int) string { return agree(n, "", "s") }

// agree picks the wording that suits n things.
func agree(n int, one, several string) string {
	if n == 1 {
		return one
	}
	return several
}

// count gives "one digit" or "two digits".
func count(n int, noun string) string { return numberWords[n] + " " + noun + plural(n) }

func capital(text string) string { return strings.ToUpper(text[:1]) + text[1:] }

// list gives "a", "a and b" or "a, b and c".
func list(items []string, conjunction string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:last], ", ") + " " + conjunction + " " + items[last]
}

func numerals(numbers []int) []string {
	var words []string
	for _, n := range numbers {
		words = append(words, strconv.Itoa(n))
	}
	return words
}

// digitList names digits in rising order.
func digitList(digits set) string { return list(numerals(slices.Collect(digits.all())), "and") }

func digitChoice(digits set) string { return list(numerals(slices.Collect(digits.all())), "or") }

// inOrder returns some of the row's digits as the eye meets them.
func (r row) inOrder(digits set) []int {
	var ordered []int
	for _, digit := range r.Digits {
		if digits.has(digit) && !slices.Contains(ordered, digit) {
			ordered = append(ordered, digit)
		}
	}
	return ordered
}

// list names some of the row's digits.
func (r row) list(digits set) string { return list(numerals(r.inOrder(digits)), "and") }

// areOut gives "7 is out" or "7 and 8 are out".
func (r row) areOut(digits set) string {
	return r.list(digits) + agree(digits.size(), " is out", " are out")
}

func placeList(places set, conjunction string) string {
	var words []string
	for place := range places.all() {
		words = append(words, placeWords[place])
	}
	return list(words, conjunction)
}

func rowNumbers(rows []row) []int {
	numbers := make([]int, len(rows))
	for i, r := range rows {
		numbers[i] = r.number
	}
	return numbers
}

// rowList gives "row 1" or "rows 1 and 3".
func rowList(rows []row) string {
	return "row" + plural(len(rows)) + " " + list(numerals(rowNumbers(rows)), "and")
}

// claim restates the row's label as a clause.
func (r row) claim() string {
	n := r.correct()
	claim := fmt.Sprintf("row %d has %s", r.number, count(n, "correct digit"))
	each := [...]string{"", "", "both ", "all "}[n]
	switch {
	case r.allStay():
		return claim + ", " + each + "in the right place"
	case r.allMove():
		return claim + ", " + each + "in the wrong place"
	default:
		return fmt.Sprintf("%s, one in the right place and %s not", claim, numberWords[r.WrongPlace])
	}
}

// choice gives "either 1 or 4" or "two of 6, 1 and 4".
func (r row) choice(n int, digits set) string {
	switch {
	case n == digits.size():
		return r.list(digits)
	case digits.size() == 2:
		return "either " + list(numerals(r.inOrder(digits)), "or")
	default:
		return numberWords[n] + " of " + r.list(digits)
	}
}

// wants says what a row still needs: "row 2 needs either 1 or 4".
func (r row) wants(k knowledge) string {
	return fmt.Sprintf("row %d needs %s%s", r.number, r.choice(r.needs(k), r.candidates(k)), r.besides(k))
}

// besides recalls the row's digits that are known to be in the code, if any are.
func (r row) besides(k knowledge) string {
	if found := r.digits & k.present; found != 0 {
		return " as well as its " + r.list(found)
	}
	return ""
}

// together opens a sentence that adds the digits already found to those just counted.
func (k knowledge) together() string {
	if k.present == 0 {
		return "That"
	}
	return "Together with " + digitList(k.present) + ", that"
}

// room says how many of the code's digits are still to be found.
func (k knowledge) room() string {
	if k.present == 0 {
		return "the code has only three digits"
	}
	if k.missing() < 1 {
		return "the code is already full with " + digitList(k.present)
	}
	return fmt.Sprintf("besides %s the code has room for only %s", digitList(k.present), count(k.missing(), "more digit"))
}

// obstacles says why a digit can have none of some places, which are not open to it.
func (k knowledge) obstacles(digit int, places set) string {
	if k.placed.has(digit) {
		return "we have already placed it " + placeList(k.open(digit), "or")
	}
	var reasons []string
	if barred := places &^ k.taken; barred != 0 {
		reasons = append(reasons, fmt.Sprintf("we know %d isn't %s", digit, placeList(barred, "or")))
	}
	switch taken := places & k.taken; {
	case taken.size() == 1:
		reasons = append(reasons, fmt.Sprintf("%d is already %s", k.holder[taken.first()], placeWords[taken.first()]))
	case taken == places:
		reasons = append(reasons, "those places are taken")
	case taken != 0:
		reasons = append(reasons, "the other places are taken")
	}
	return strings.Join(reasons, ", and ")
}

// excuses names digits of the row that cannot have the places wanted for them,
// each with its reason: "6 (crossed out) or 1 (its place is taken by 4)".
func (r row) excuses(k knowledge, digits set, wanted func(digit int) set) string {
	var excuses []string
	for _, digit := range r.inOrder(digits) {
		var why string
		switch places := wanted(digit); {
		case k.absent.has(digit):
			why = "crossed out"
		case k.placed.has(digit):
			why = "it belongs " + placeList(k.open(digit), "or")
		case places&^k.taken == 0 && r.allMove():
			why = "it has no free place to move to"
		case places&^k.taken == 0 && places.size() == 1:
			why = fmt.Sprintf("its place is taken by %d", k.holder[places.first()])
		default:
			why = k.obstacles(digit, places)
		}
		excuses = append(excuses, fmt.Sprintf("%d (%s)", digit, why))
	}
	return list(excuses, "or")
}
