package code

import (
	"encoding/csv"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// columns is what a table's header says of the lines below it.
type columns struct {
	delimiter rune
	count     int
	// places holds the columns of the digits, the right-place count and the wrong-place count.
	places []int
}

var (
	digitsTitle = pattern(`^\W*(?:digits|guess|code)s?\W*$`)
	// A column with one of these titles may hold the digits, or only number the rows.
	vagueTitle = pattern(`^\W*(?:clue|row|number)s?\W*$`)
	rightTitle = pattern(`^\W*(?:right|correct|well)[\sa-z_]*\W*$`)
	wrongTitle = pattern(`^\W*(?:wrong|misplaced)[\sa-z_]*\W*$`)
)

// columnsOf reads a line in lower case as a header, or gives nil.
func columnsOf(text string) *columns {
	at := strings.IndexAny(text, ",;\t|")
	if at < 0 || hasDigit(text) || !strings.Contains(text, "wrong") && !strings.Contains(text, "misplaced") {
		return nil
	}
	c := &columns{delimiter: rune(text[at])}
	cells := c.cells(text)
	digits := digitsTitle()
	if !slices.ContainsFunc(cells, digits.MatchString) {
		digits = vagueTitle()
	}
	for _, title := range []*regexp.Regexp{digits, rightTitle(), wrongTitle()} {
		place := slices.IndexFunc(cells, title.MatchString)
		if place < 0 || slices.ContainsFunc(cells[place+1:], title.MatchString) {
			return nil
		}
		c.places = append(c.places, place)
	}
	c.count = len(cells)
	return c
}

func (c *columns) cells(text string) []string {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.LazyQuotes = c.delimiter, true
	cells, _ := reader.Read() // a line that is not a table's has none
	return cells
}

// inUsualOrder rewrites a line of the table as digits and counts. It leaves any other line as it is, and
// reports whether that is safe to read as a row.
func (c *columns) inUsualOrder(text string) (string, bool) {
	var cells []string
	if hasDigit(text) {
		cells = c.cells(text)
	}
	if len(cells) != c.count {
		return text, slices.Equal(c.places, []int{0, 1, 2})
	}
	var row []string
	for _, place := range c.places {
		cell := strings.TrimSpace(cells[place])
		// A spreadsheet may write 386 as 386.0 or 3.86e+02.
		if number, err := strconv.ParseFloat(cell, 64); err == nil && strings.Contains(cell, ".") {
			cell = strconv.FormatFloat(number, 'f', -1, 64)
		}
		row = append(row, cell)
	}
	return strings.Join(row, ","), true
}
