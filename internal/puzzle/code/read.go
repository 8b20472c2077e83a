package code

import (
	"cmp"
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"daybook/internal/puzzle/plaintext"
	"daybook/internal/words"
)

const (
	// maxClues is the most rows that a pasted puzzle may have.
	maxClues = 30
	// maxLineBytes is room for all of those rows on one line.
	maxLineBytes = 4000
)

// Read reads a lock puzzle as people paste it; docs/code-puzzle.md lists the forms. A line that
// might be a row is either read for certain or named in the error, which is a words.Message.
func Read(lines iter.Seq[plaintext.Line], passedOver *plaintext.PassedOver) (Puzzle, error) {
	r := reader{passedOver: passedOver}
	for line := range lines {
		if err := r.read(line); err != nil {
			return Puzzle{}, err
		}
	}
	if r.half != nil {
		return Puzzle{}, r.half.orphaned()
	}
	return Puzzle{Clues: r.clues}, CheckClues(r.clues)
}

// CheckClues reports, as a words.Message, why clues from outside do not make a puzzle.
func CheckClues(clues []Clue) error {
	if len(clues) == 0 {
		return words.M("readLock.noRows")
	}
	if len(clues) > maxClues {
		return words.M("readLock.tooManyRows", "most", maxClues)
	}
	for i, clue := range clues {
		if err := checkCounts(clue.RightPlace, clue.WrongPlace); err != nil {
			return words.M("readLock.atRow", "row", i+1, "digits", clue.Digits, "problem", err)
		}
	}
	return nil
}

func checkCounts(right, wrong int) error {
	if min(right, wrong) < 0 || right > Length-wrong {
		return words.M("readLock.impossibleCounts", "right", right, "wrong", wrong)
	}
	return nil
}

var (
	errNoDigits error = words.M("readLock.noDigits")
	errNoLabel  error = words.M("readLock.noLabel")
)

func atLine(line plaintext.Line, problem error) error {
	return words.M("readLock.atLine", "line", line.Number, "text", strconv.Quote(line.Short().Text), "problem", problem)
}

type reader struct {
	clues      []Clue
	half       *halfRow
	table      *columns
	passedOver *plaintext.PassedOver
	// interruption names prose that came after a row. If another row follows, it may have been one itself.
	interruption error
}

// A halfRow is digits or a label alone on a line, as they come when a page is copied.
type halfRow struct {
	line    plaintext.Line
	clue    Clue
	isLabel bool
}

func (h *halfRow) orphaned() error {
	if h.isLabel {
		return atLine(h.line, errNoDigits)
	}
	return atLine(h.line, errNoLabel)
}

func (r *reader) read(line plaintext.Line) error {
	text, fitsTable := strings.ToLower(line.Text), true
	if r.table != nil {
		text, fitsTable = r.table.inUsualOrder(text)
	} else if r.table = columnsOf(text); r.table != nil {
		return nil
	}
	text = strings.Trim(text, " \t\uFFFD")
	all := wordsOf(text)
	if len(all) == 0 {
		return nil
	}
	if isAside(text, all) {
		r.passedOver.Add(line)
		return nil
	}
	clues, half, err := r.parse(line, text, all)
	switch {
	case !fitsTable && (err == nil || mightBeRow(text, all, false)):
		return atLine(line, words.M("readLock.offTable", "count", r.table.count))
	case half != nil:
		return r.pair(half)
	case err == nil && len(clues) == 0:
		return nil // only a row's number
	case r.half != nil && err == nil:
		return r.half.orphaned()
	case err == nil:
		return r.add(line, clues...)
	case r.half != nil || mightBeRow(text, all, len(r.clues) == 0):
		return atLine(line, err)
	}
	if r.passedOver.Add(line); len(r.clues) > 0 && r.interruption == nil && !endsWith(text, "?") {
		r.interruption = atLine(line, err)
	}
	return nil
}

// parse reads a line as whole rows, or as half of one.
func (r *reader) parse(line plaintext.Line, text string, all []string) ([]Clue, *halfRow, error) {
	if len(text) > maxLineBytes {
		return nil, nil, words.M("readLock.tooLong")
	}
	tokens := withoutNumbering(text, all)
	if digits, rest, ok := cutDigits(tokens); ok && len(rest) == 0 {
		return nil, &halfRow{line, Clue{Digits: digits}, false}, nil
	}
	right, wrong, labelErr := readLabel(tokens)
	// Unless digits are waiting for them, bare numbers are more likely a mistyped row.
	if labelErr == nil && (r.half != nil || strings.ContainsFunc(strings.Join(tokens, ""), unicode.IsLetter)) {
		return nil, &halfRow{line, Clue{RightPlace: right, WrongPlace: wrong}, true}, nil
	}
	clues, err := readRows(tokens)
	if err != nil && r.half != nil && !r.half.isLabel && nextDigits(tokens) == len(tokens) {
		err = labelErr
	}
	return clues, nil, err
}

func (r *reader) add(line plaintext.Line, clues ...Clue) error {
	if r.clues = append(r.clues, clues...); len(r.clues) > maxClues {
		return atLine(line, words.M("readLock.tooManyRows", "most", maxClues))
	}
	return r.interruption
}

func (r *reader) pair(half *halfRow) error {
	if r.half == nil {
		r.half = half
		return nil
	}
	if r.half.isLabel == half.isLabel {
		return r.half.orphaned()
	}
	first, second := r.half.clue, half.clue
	r.half = nil
	// Each half holds nothing but its own part.
	return r.add(half.line, Clue{cmp.Or(first.Digits, second.Digits), first.RightPlace + second.RightPlace, first.WrongPlace + second.WrongPlace})
}

// readRows reads one row or several, with the digits all before their labels or all after.
func readRows(tokens []string) (clues []Clue, err error) {
	if len(tokens) > 1 && isName(tokens[0]) && (nextDigits(tokens) == 1 || slices.Contains(rowNames, tokens[0])) {
		tokens = tokens[1:]
	}
	_, _, digitsFirst := cutDigits(tokens)
	for len(tokens) > 0 {
		digits, label, rest, ok := cutRow(tokens, digitsFirst)
		if !ok {
			return nil, errNoDigits
		}
		right, wrong, err := readLabel(label)
		if err != nil {
			return nil, err
		}
		clues, tokens = append(clues, Clue{digits, right, wrong}), rest
	}
	return clues, nil
}

// isName reports a word that can only be naming the row, as in "Code 703".
func isName(token string) bool {
	_, _, err := readLabel([]string{token})
	return err != nil && !strings.ContainsFunc(token, unicode.IsNumber) && !slices.Contains(negations, token)
}

// cutRow takes the first row from the tokens.
func cutRow(tokens []string, digitsFirst bool) (digits Code, label, rest []string, ok bool) {
	if !digitsFirst {
		at := nextDigits(tokens)
		digits, rest, ok = cutDigits(tokens[at:])
		return digits, tokens[:at], rest, ok
	}
	digits, rest, ok = cutDigits(tokens)
	end := nextDigits(rest)
	if len(rest) >= 2 && end < 2 && isNumeral(rest[0]) {
		// Bare counts, and not the start of the next row. A third can only end the line.
		if end = 2; len(rest) == 3 {
			end = 3
		}
	}
	return digits, rest[:end], rest[end:], ok
}

// nextDigits returns where the next row of digits begins, or the number of tokens.
func nextDigits(tokens []string) int {
	for i := range tokens {
		if _, _, ok := cutDigits(tokens[i:]); ok {
			return i
		}
	}
	return len(tokens)
}

// cutDigits takes "682" or "6", "8", "2" from the front of the tokens.
func cutDigits(tokens []string) (digits Code, rest []string, ok bool) {
	for _, n := range []int{1, Length} {
		if len(tokens) >= n && isNumber(tokens[0]) && digits.UnmarshalText([]byte(strings.Join(tokens[:n], ""))) == nil {
			return digits, tokens[n:], true
		}
	}
	return digits, tokens, false
}
