package takuzu

import (
	"fmt"
	"strconv"
	"strings"
)

// kind is "row" or "column".
func (id lineID) kind() string {
	if id.isColumn() {
		return "column"
	}
	return "row"
}

// name is, for example, "row 3".
func (id lineID) name() string { return fmt.Sprintf("%s %d", id.kind(), id.index()+1) }

// namePlaces names places along the line: "column 2", or "columns 2, 3 and 5".
func (id lineID) namePlaces(places mask) string {
	return nameLines(id.crossing(0).kind(), places, "and")
}

func nameLines(kind string, indexes mask, conjunction string) string {
	var numbers []string
	for index := range indexes.places() {
		numbers = append(numbers, strconv.Itoa(index+1))
	}
	if len(numbers) > 1 && conjunction == "and" {
		kind += "s"
	}
	return kind + " " + list(numbers, conjunction)
}

// nameThree names the three places that begin at start: "columns 2–4".
func (id lineID) nameThree(start int) string {
	return fmt.Sprintf("%ss %d–%d", id.crossing(0).kind(), start+1, start+3)
}

func (s Square) name() string { return fmt.Sprintf("row %d, column %d", s.Row, s.Column) }

func list(items []string, conjunction string) string {
	last := len(items) - 1
	if last == 0 {
		return items[0]
	}
	return strings.Join(items[:last], ", ") + " " + conjunction + " " + items[last]
}

// Counts are spelt out, so that they never read as one of the puzzle's digits.
var numberWords = [...]string{
	"no", "one", "two", "three", "four", "five", "six", "seven",
	"eight", "nine", "ten", "eleven", "twelve", "thirteen", "fourteen",
}

// countOf is, for example, "one 0" or "three 1s".
func countOf(count, digit int) string {
	if count == 1 {
		return fmt.Sprintf("one %d", digit)
	}
	return fmt.Sprintf("%s %ds", numberWords[count], digit)
}

func capital(text string) string { return strings.ToUpper(text[:1]) + text[1:] }
