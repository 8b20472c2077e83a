package takuzu

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	// maxTextLength, in characters, is many times what the largest grid takes in any form.
	maxTextLength = 20_000

	blankMarks = ".-_xX2?*·"
	delimiters = ",;\t|"
	spacing    = delimiters + " /"
)

// What word processors and spreadsheets do to a grid.
var plainText = strings.NewReplacer("…", "...", "\u00a0", " ", "\u200b", "", "\ufeff", "", "\r\n", "\n", "\r", "\n", `"`, "")

var (
	cellText    = regexp.MustCompile(`[^,;\t]+`)
	decimalCell = regexp.MustCompile(`^ *([012])\.0 *$`)
	errorCell   = regexp.MustCompile(`(^|[,;\t]) *#(N/A|[A-Z/0]+[!?]) *($|[,;\t])`)
	sizeLine    = regexp.MustCompile(`^[ ,;\t]*([4-9]|[1-9]\d)(?:(?: *[xX×] *|[ ,;\t]+)(\d\d?))?[ ,;\t]*$`)
)

// A textLine is a line of the input, with its number for messages.
type textLine struct {
	number int
	text   string
}

// ReadGrid reads a grid as people type and save them; docs/binary-puzzle.md lists the forms. The text is UTF-8.
// It refuses a grid that could be read in two ways or that already breaks a rule.
// Its errors say where the trouble is, and are fit for a player.
func ReadGrid(text string) (Grid, error) {
	if utf8.RuneCountInString(text) > maxTextLength {
		return Grid{}, fmt.Errorf("The text is over %d characters long, far more than one grid.", maxTextLength)
	}
	lines, declared := withoutSizeLine(withoutComments(text))
	first := slices.IndexFunc(lines, textLine.isRow)
	if first < 0 {
		return Grid{}, cmp.Or(mistypedRow(lines), errors.New("There is no grid here. Write each row on a line, with 0, 1 and a dot for each blank."))
	}
	last := len(lines) - 1
	for !lines[last].isRow() {
		last--
	}
	// Lines with no marks may be blank rows, so the layout decides about those next to the grid.
	for first > 0 && lines[first-1].isEmpty() {
		first--
	}
	for last+1 < len(lines) && lines[last+1].isEmpty() {
		last++
	}

	squares, err := readSquares(lines[first : last+1])
	if err != nil {
		// What was passed over as a title or a footer may be the missing row.
		return Grid{}, cmp.Or(mistypedRow(lines[max(first-1, 0):min(last+2, len(lines))]), err)
	}
	g, err := ParseGrid(squares)
	if err != nil {
		return Grid{}, err
	}
	if err := mistypedRow(displacedRows(g, lines, first, last)); err != nil {
		return Grid{}, err
	}
	if declared.number != 0 && declared.text != fmt.Sprintf("%d×%[1]d", g.size) {
		return Grid{}, fmt.Errorf("Line %d gives the size as %s, but the grid is %d×%[3]d.", declared.number, declared.text, g.size)
	}
	if err := g.checkRules(); err != nil {
		return Grid{}, err
	}
	return g, nil
}

func withoutComments(text string) []textLine {
	var lines []textLine
	for i, raw := range strings.Split(plainText.Replace(text), "\n") {
		if l := (textLine{i + 1, withoutDecimals(beforeComment(raw))}); !strings.Contains(raw, "#") || !l.isEmpty() {
			lines = append(lines, l)
		}
	}
	return lines
}

// beforeComment cuts a line at #. A spreadsheet's #N/A or #REF! starts no comment, or its row would be lost.
func beforeComment(text string) string {
	before, _, _ := strings.Cut(text, "#")
	if at := errorCell.FindStringIndex(text); at != nil && at[0] <= len(before) && strings.ContainsAny(text, ",;\t") {
		return text
	}
	return before
}

// withoutDecimals turns cells such as 1.0, which data tools write in a column that has empty cells, into digits.
func withoutDecimals(text string) string {
	return cellText.ReplaceAllStringFunc(text, func(cell string) string {
		if cell == text {
			return cell
		}
		return decimalCell.ReplaceAllString(cell, "$1")
	})
}

// withoutSizeLine takes out a size line above the grid, and gives it with its text as "6×6".
func withoutSizeLine(lines []textLine) ([]textLine, textLine) {
	for i, l := range lines {
		match := sizeLine.FindStringSubmatch(l.text)
		// "10 10" is a size, but "10  10" above another six squares is a row.
		likeNext := i+1 < len(lines) && lines[i+1].width() == l.width() && !strings.ContainsAny(l.text, delimiters)
		if match != nil && (!l.isRow() || !likeNext && isPlausibleSize(match[1], match[2])) {
			return slices.Delete(lines, i, i+1), textLine{l.number, match[1] + "×" + cmp.Or(match[2], match[1])}
		}
		if l.isRow() {
			break
		}
	}
	return lines, textLine{}
}

func isPlausibleSize(width, height string) bool {
	size, _ := strconv.Atoi(width)
	return size%2 == 0 && (height == "" || height == width)
}

func isSpacing(char rune) bool { return strings.ContainsRune(spacing, char) }
func isMark(char rune) bool    { return strings.ContainsRune("01"+blankMarks, char) }

// content is the line without its spacing.
func (l textLine) content() []rune { return slices.DeleteFunc([]rune(l.text), isSpacing) }

func (l textLine) width() int     { return utf8.RuneCountInString(l.text) }
func (l textLine) strays() []rune { return slices.DeleteFunc(l.content(), isMark) }
func (l textLine) isEmpty() bool  { return len(l.content()) == 0 }
func (l textLine) isRow() bool    { return !l.isEmpty() && len(l.strays()) == 0 }

// isRowWithTypo reports whether a line is hardly a title: it has a digit or an error as a cell, or one stray in a row's width.
func (l textLine) isRowWithTypo() bool {
	hasDigitCell := slices.ContainsFunc(cellsOf(l), func(cell string) bool { return cell == "0" || cell == "1" })
	strays := len(l.strays())
	return strays > 0 && (hasDigitCell || errorCell.MatchString(l.text)) || strays == 1 && l.width() >= MinSize
}

// displacedRows gives the mistyped rows that passed as a title or a footer,
// while margin at the grid's other edge took their place as a blank row.
func displacedRows(g Grid, lines []textLine, first, last int) []textLine {
	if !slices.ContainsFunc(lines[first:last+1], func(l textLine) bool { return l.isEmpty() && l.text != "" }) {
		return nil
	}
	var beside []textLine
	blankRow := strings.Repeat(".", g.size)
	if first > 0 && strings.HasSuffix(g.String(), blankRow) {
		beside = append(beside, lines[first-1])
	}
	if last+1 < len(lines) && strings.HasPrefix(g.String(), blankRow) {
		beside = append(beside, lines[last+1])
	}
	return slices.DeleteFunc(beside, func(l textLine) bool { return !l.isRowWithTypo() })
}

// mistypedRow reports the first line that looks like a row but has something else in it.
func mistypedRow(lines []textLine) error {
	for _, l := range lines {
		if strays := l.strays(); l.isRowWithTypo() || len(strays) > 0 && 2*len(strays) <= len(l.content()) {
			stray := `"` + string(strays[0]) + `"`
			if !unicode.IsPrint(strays[0]) {
				stray = "an invisible character"
			}
			return fmt.Errorf("Line %d has %s, which is not 0, 1 or a blank.", l.number, stray)
		}
	}
	return nil
}

// readSquares gives the one-string form of the lines that hold the grid.
func readSquares(lines []textLine) (string, error) {
	if err := checkMarks(lines); err != nil {
		return "", err
	}
	// From here on a dot is the only mark for a blank.
	dotted := make([]textLine, len(lines))
	for i, l := range lines {
		dotted[i] = textLine{l.number, strings.Map(func(char rune) rune {
			if strings.ContainsRune(blankMarks, char) {
				return '.'
			}
			return char
		}, l.text)}
	}
	return readLayout(dotted)
}

// checkMarks allows digits and one mark for blanks. A second mark may well be one of a puzzle's two symbols.
func checkMarks(lines []textLine) error {
	var blank rune
	for _, l := range lines {
		if len(l.strays()) > 0 {
			return fmt.Errorf("Line %d is not a row, but there are rows above and below it. Give one grid, with nothing between its rows.", l.number)
		}
		for _, char := range strings.ToLower(string(l.content())) {
			if char == '0' || char == '1' {
				continue
			}
			if blank = cmp.Or(blank, char); char != blank {
				return fmt.Errorf(`Line %d has "%c", but blanks were written as "%c" before it. Use 0, 1 and one mark for blanks.`, l.number, char, blank)
			}
		}
	}
	return nil
}
