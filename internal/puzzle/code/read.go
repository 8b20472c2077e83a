package code

import (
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
	before := *passedOver
	p, err := reader{length: MinLength, passedOver: passedOver}.readAll(lines)
	if err == nil {
		return p, nil
	}
	if length := likeliestLength(lines); length != MinLength {
		*passedOver = before
		return reader{length: length, passedOver: passedOver}.readAll(lines)
	}
	return p, err
}

// likeliestLength is the one at which the start of a text has the most rows, or numbers that could begin one.
func likeliestLength(lines iter.Seq[plaintext.Line]) (likeliest int) {
	const enoughLines = 1000
	most := -1
	for length := MinLength; length <= MaxLength; length++ {
		r, numbers, seen := reader{length: length, passedOver: new(plaintext.PassedOver)}, 0, 0
		for line := range lines {
			if seen++; seen > enoughLines {
				break
			}
			_ = r.read(line) // a line that cannot be read just earns nothing
			if slices.ContainsFunc(wordsOf(line.Text), func(word string) bool { return len(word) == length && isNumber(word) }) {
				numbers++
			}
		}
		if score := 2*len(r.clues) + numbers; score > most {
			likeliest, most = length, score
		}
	}
	return likeliest
}

func (r reader) readAll(lines iter.Seq[plaintext.Line]) (Puzzle, error) {
	for line := range lines {
		if err := r.read(line); err != nil {
			return Puzzle{}, err
		}
	}
	if r.half != nil {
		return Puzzle{}, r.orphan()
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
		err := checkCounts(clue.RightPlace, clue.WrongPlace, len(clue.Digits))
		if length := len(clues[0].Digits); len(clue.Digits) != length {
			err = words.M("readLock.otherLength", "length", length)
		}
		if err != nil {
			return words.M("readLock.atRow", "row", i+1, "digits", clue.Digits.String(), "problem", err)
		}
	}
	return nil
}

func checkCounts(right, wrong, length int) error {
	if min(right, wrong) < 0 || right > length-wrong {
		return words.M("readLock.impossibleCounts", "length", length, "right", right, "wrong", wrong)
	}
	return nil
}

var errNoLabel error = words.M("readLock.noLabel")

func errNoDigits(length int) error { return words.M("readLock.noDigits", "length", length) }

func atLine(line plaintext.Line, problem error) error {
	return words.M("readLock.atLine", "line", line.Number, "text", strconv.Quote(line.Short().Text), "problem", problem)
}

type reader struct {
	length     int // of a row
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

// orphan names the half row that has no other half.
func (r *reader) orphan() error {
	if r.half.isLabel {
		return atLine(r.half.line, errNoDigits(r.length))
	}
	return atLine(r.half.line, errNoLabel)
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
	if isAside(text, all, r.length) {
		r.passedOver.Add(line)
		return nil
	}
	clues, half, err := r.parse(line, text, all)
	switch {
	case !fitsTable && (err == nil || mightBeRow(text, all, r.length, false)):
		return atLine(line, words.M("readLock.offTable", "count", r.table.count))
	case half != nil:
		return r.pair(half)
	case err == nil && len(clues) == 0:
		return nil // only a row's number
	case r.half != nil && err == nil:
		return r.orphan()
	case err == nil:
		return r.add(line, clues...)
	case r.half != nil || mightBeRow(text, all, r.length, len(r.clues) == 0):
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
	if digits, rest, ok := cutDigits(tokens, r.length); ok && len(rest) == 0 {
		return nil, &halfRow{line, Clue{Digits: digits}, false}, nil
	}
	right, wrong, labelErr := readLabel(tokens, r.length)
	// Unless digits are waiting for them, bare numbers are more likely a mistyped row.
	if labelErr == nil && (r.half != nil || strings.ContainsFunc(strings.Join(tokens, ""), unicode.IsLetter)) {
		return nil, &halfRow{line, Clue{RightPlace: right, WrongPlace: wrong}, true}, nil
	}
	clues, err := readRows(tokens, r.length)
	if err != nil && r.half != nil && !r.half.isLabel && nextDigits(tokens, r.length) == len(tokens) {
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
		return r.orphan()
	}
	first, second := r.half.clue, half.clue
	r.half = nil
	// Each half holds nothing but its own part.
	return r.add(half.line, Clue{append(first.Digits, second.Digits...), first.RightPlace + second.RightPlace, first.WrongPlace + second.WrongPlace})
}
