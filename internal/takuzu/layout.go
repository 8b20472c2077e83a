package takuzu

import (
	"fmt"
	"slices"
	"strings"
)

// The functions here turn lines of 0, 1, dots and spacing into rows: textLines with one character for each square.

// readLayout gives the one-string form of a grid. Spacing stands for blanks only where there are no dots.
func readLayout(lines []textLine) (string, error) {
	written := slices.DeleteFunc(slices.Clone(lines), textLine.isEmpty)
	dotted := anyHas(written, ".")
	if len(written) == 1 {
		if squares := onOneLine(written[0], dotted); isSquareNumber(len(squares)) {
			return strings.ReplaceAll(squares, " ", "."), nil
		}
		lines = splitRows(written[0])
		written = slices.DeleteFunc(slices.Clone(lines), textLine.isEmpty)
	}
	if !dotted {
		if isTable(written) {
			return readTable(lines)
		}
		if rows := spacesAsBlanks(lines); rows != nil {
			return joinRows(rows)
		}
	}
	rows := make([]textLine, len(written))
	for i, l := range written {
		rows[i] = textLine{l.number, string(l.content())}
	}
	if !dotted && anyHas(written, "  ") && (len(rows) == 1 || checkRagged(rows) != nil) {
		return "", fmt.Errorf("The spaces from line %d on do not line up as a square grid. Write a dot for each blank.", rows[0].number)
	}
	return joinRows(rows)
}

func anyHas(lines []textLine, part string) bool {
	return slices.ContainsFunc(lines, func(l textLine) bool { return strings.Contains(l.text, part) })
}

func isSquareNumber(n int) bool { return n > 0 && squareRoot(n)*squareRoot(n) == n }

// onOneLine gives the squares of a line in which they are all run together or all parted, or else "".
func onOneLine(l textLine, dotted bool) string {
	switch cells := cellsOf(l); {
	case dotted:
	case len(cells) > 1 && !slices.ContainsFunc(cells, isOverfull):
		return rowOf(cells)
	case strings.Trim(l.text, "01 ") == "" && (isSquareNumber(len(l.text)) || strings.Contains(l.text, "  ")):
		return l.text
	}
	if groups := len(strings.FieldsFunc(l.text, isSpacing)); groups == 1 || groups == len(l.content()) {
		return string(l.content())
	}
	return ""
}

// splitRows cuts a line such as 01../1..0/… at the first kind of spacing that parts more than single squares.
func splitRows(l textLine) []textLine {
	for _, separator := range "/|;,\t " {
		var rows []textLine
		for part := range strings.SplitSeq(l.text, string(separator)) {
			if part != "" {
				rows = append(rows, textLine{l.number, part})
			}
		}
		if len(rows) > 1 && slices.ContainsFunc(rows, func(row textLine) bool { return len(row.content()) > 1 }) {
			return rows
		}
	}
	return []textLine{l}
}

// isTable reports whether delimiters part the squares, and do not just surround rows that are run together.
func isTable(lines []textLine) bool {
	parted, overfull := false, false
	for _, l := range lines {
		cells := cellsOf(l)
		parted = parted || len(cells) > 1
		overfull = overfull || slices.ContainsFunc(cells, isOverfull)
		if len(slices.DeleteFunc(cells, func(cell string) bool { return cell == "" })) > 1 {
			return true
		}
	}
	return parted && !overfull
}

func isOverfull(cell string) bool { return cell != "" && cell != "0" && cell != "1" }

// cellsOf cuts a line at the first kind of delimiter that it has, so that a tab after each comma is mere padding.
func cellsOf(l textLine) []string {
	for _, delimiter := range ",;|\t" {
		if cells := strings.Split(l.text, string(delimiter)); len(cells) > 1 {
			for i, cell := range cells {
				cells[i] = strings.Trim(cell, " \t")
			}
			return cells
		}
	}
	return []string{strings.Trim(l.text, " ")}
}

// rowOf joins cells, with a space for each empty one.
func rowOf(cells []string) string {
	var row strings.Builder
	for _, cell := range cells {
		fmt.Fprintf(&row, "%1s", cell)
	}
	return row.String()
}

// readTable reads cells parted by delimiters. An empty cell is a blank, or else margin around the grid.
func readTable(lines []textLine) (string, error) {
	var rows []textLine
	for _, l := range lines {
		cells := cellsOf(l)
		if l.isEmpty() && len(cells) == 1 {
			continue
		}
		if i := slices.IndexFunc(cells, isOverfull); i >= 0 {
			return "", fmt.Errorf("Cell %d of line %d should be 0, 1 or empty.", i+1, l.number)
		}
		rows = append(rows, textLine{l.number, rowOf(cells)})
	}
	if err := checkRagged(rows); err != nil {
		return "", err
	}
	return withoutMargins(rows)
}

// withoutMargins finds the largest square of even size that holds every mark, if it can lie in only one place.
// Two spare columns are not taken for margin: the grid may have lost two blank rows from its end.
func withoutMargins(rows []textLine) (string, error) {
	height, width := len(rows), len(rows[0].text)
	top, bottom, left, right := height, 0, width, 0
	for i, row := range rows {
		if !row.isEmpty() {
			top, bottom = min(top, i), i+1
			left = min(left, width-len(strings.TrimLeft(row.text, " ")))
			right = max(right, len(strings.TrimRight(row.text, " ")))
		}
	}
	size := min(height, width) &^ 1
	if bottom-top > size || right-left > size {
		return joinRows(rows)
	}
	if width > size+1 || max(bottom-size, 0) != min(top, height-size) || max(right-size, 0) != min(left, width-size) {
		return "", fmt.Errorf("The table from line %d on has %d rows of %d cells, and it is unclear which empty ones belong to the grid. Write a dot for each blank.",
			rows[0].number, height, width)
	}
	top, left = max(bottom-size, 0), max(right-size, 0)
	var inner []textLine
	for _, row := range rows[top : top+size] {
		inner = append(inner, textLine{row.number, row.text[left : left+size]})
	}
	return joinRows(inner)
}

// maxPaddedSize keeps a long line and many empty ones from being padded into a vast square.
const maxPaddedSize = 100

// spacesAsBlanks reads rows in which a blank is a space, with the squares run together or parted by one more space.
// Editors drop spaces from the ends of lines, so rows may be short, but the longest must match their number.
// It gives nil if the lines are not of that form.
func spacesAsBlanks(lines []textLine) []textLine {
	width := 0
	for _, l := range lines {
		if !l.isEmpty() {
			width = max(width, len(l.text))
		}
	}
	isMargin := func(l textLine) bool { return l.isEmpty() && len(l.text) != width }
	for isMargin(lines[0]) {
		lines = lines[1:]
	}
	for isMargin(lines[len(lines)-1]) {
		lines = lines[:len(lines)-1]
	}
	size := len(lines)
	stride := (width + size - 1) / size
	if size%2 != 0 || size > maxPaddedSize || width != size && (width+1)/2 != size {
		return nil
	}
	rows := make([]textLine, size)
	sawBlank := false
	for i, l := range lines {
		row := []byte(strings.Repeat(" ", size))
		for at, char := range []byte(l.text) {
			switch {
			case char == ' ':
				sawBlank = sawBlank || at%stride == 0
			case at%stride != 0 || isSpacing(rune(char)):
				return nil
			default:
				row[at/stride] = char
			}
		}
		rows[i] = textLine{l.number, string(row)}
	}
	if !sawBlank {
		return nil
	}
	return rows
}

// joinRows gives the one-string form of rows that make a square.
func joinRows(rows []textLine) (string, error) {
	if err := checkRagged(rows); err != nil {
		return "", err
	}
	first, last := rows[0], rows[len(rows)-1]
	if len(rows) == 1 {
		return "", fmt.Errorf("Line %d has %s, which cannot make a square grid.", first.number, squaresIn(first))
	}
	if len(rows) != len(first.text) {
		return "", fmt.Errorf("The grid that ends on line %d has %d rows of %s, but it must be square.", last.number, len(rows), squaresIn(first))
	}
	var squares strings.Builder
	for _, row := range rows {
		squares.WriteString(strings.ReplaceAll(row.text, " ", "."))
	}
	return squares.String(), nil
}

// checkRagged reports the first row that differs from the most usual length.
func checkRagged(rows []textLine) error {
	usual, rowsOfLength := 0, map[int]int{}
	for _, row := range rows {
		if rowsOfLength[len(row.text)]++; rowsOfLength[len(row.text)] > rowsOfLength[usual] {
			usual = len(row.text)
		}
	}
	like := slices.IndexFunc(rows, func(row textLine) bool { return len(row.text) == usual })
	for i, row := range rows {
		if len(row.text) != usual {
			return fmt.Errorf("Row %d, on line %d, has %s, but row %d has %d.", i+1, row.number, squaresIn(row), like+1, usual)
		}
	}
	return nil
}

func squaresIn(row textLine) string {
	if len(row.text) == 1 {
		return "1 square"
	}
	return fmt.Sprintf("%d squares", len(row.text))
}
