package takuzu

import (
	"fmt"
	"slices"
	"strings"
)

// The functions here turn lines of 0, 1, dots and spacing into rows: textLines with one character for each square.

// readLayout gives the one-string form of a grid. Where no blank is marked, spacing may stand for blanks.
func readLayout(lines []textLine, marked bool) (string, error) {
	written := slices.DeleteFunc(slices.Clone(lines), textLine.isEmpty)
	if len(written) == 1 && len(written[0].content()) > 0 {
		if squares, ok := onOneLine(written[0], marked); ok {
			return squares, nil
		}
		if parts := splitRows(written[0]); len(parts) > 1 {
			lines, written = parts, parts
		}
	}
	if isTable(written) {
		return readTable(lines, marked)
	}
	if !marked {
		if rows := spacesAsBlanks(lines); rows != nil {
			return joinRows(rows)
		}
	}
	rows := make([]textLine, len(written))
	for i, l := range written {
		rows[i] = textLine{l.number, string(l.content())}
	}
	squares, err := joinRows(rows)
	if err != nil && !marked && slices.ContainsFunc(written, func(l textLine) bool { return strings.Contains(l.text, "  ") }) {
		return "", fmt.Errorf("The spaces from line %d on do not line up as a square grid. Write a dot for each blank.", written[0].number)
	}
	return squares, err
}

// onOneLine reads a whole grid whose squares are run together or evenly parted.
func onOneLine(l textLine, marked bool) (string, bool) {
	var squares string
	switch groups := strings.FieldsFunc(l.text, isSpacing); {
	case isTable([]textLine{l}):
		cells := cellsOf(l)
		if slices.ContainsFunc(cells, func(cell string) bool { return len(cell) > 1 }) {
			return "", false
		}
		squares = rowOf(cells)
		if marked {
			squares = strings.TrimSpace(squares)
		}
	case !marked && len(groups) > 1 && !strings.ContainsAny(l.text, delimiters+"/"):
		squares = l.text
	case len(groups) == 1 || len(groups) == len(l.content()):
		squares = string(l.content())
	}
	size := squareRoot(len(squares))
	return strings.ReplaceAll(squares, " ", "."), size > 0 && size*size == len(squares)
}

// splitRows cuts a line such as 01../1..0/… into rows, at the first kind of spacing that parts whole rows.
func splitRows(l textLine) []textLine {
	for _, separator := range "/|;,\t " {
		var rows []textLine
		for part := range strings.SplitSeq(strings.Trim(l.text, " "+string(separator)), string(separator)) {
			rows = append(rows, textLine{l.number, part})
		}
		if len(rows) > 1 && slices.ContainsFunc(rows, func(row textLine) bool { return len(row.content()) > 1 }) {
			return rows
		}
	}
	return nil
}

func isSpacing(char rune) bool { return strings.ContainsRune(spacing, char) }

// isTable reports whether delimiters part the squares, and do not just surround rows that are run together.
func isTable(lines []textLine) bool {
	parted, long := false, false
	for _, l := range lines {
		cells := cellsOf(l)
		filled := slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return cell == "" })
		if len(filled) > 1 {
			return true
		}
		parted = parted || len(cells) > 1
		long = long || len(filled) == 1 && len(filled[0]) > 1
	}
	return parted && !long
}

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
func readTable(lines []textLine, marked bool) (string, error) {
	var rows []textLine
	for _, l := range lines {
		cells := cellsOf(l)
		if l.isEmpty() && (marked || len(cells) == 1) {
			continue
		}
		for i, cell := range cells {
			if len(cell) > 1 || strings.ContainsAny(cell, spacing) {
				return "", fmt.Errorf("Line %d has more than one square's worth in cell %d.", l.number, i+1)
			}
		}
		rows = append(rows, textLine{l.number, rowOf(cells)})
	}
	if err := checkRagged(rows); err != nil {
		return "", err
	}
	if len(rows) == len(rows[0].text) && len(rows)%2 == 0 {
		return joinRows(rows)
	}
	return withoutMargins(rows)
}

// withoutMargins finds the largest square of even size that holds every mark, if it can lie in only one place.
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
	if max(bottom-size, 0) != min(top, height-size) || max(right-size, 0) != min(left, width-size) {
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
	if width != size && (width+1)/2 != size {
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
