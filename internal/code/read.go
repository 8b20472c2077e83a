package code

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
)

const (
	// maxClues is the most rows that a pasted puzzle may have.
	maxClues = 30
	// maxLineBytes is room for all of those rows on one line.
	maxLineBytes = 4000
)

// pattern compiles at first use, so that a program that reads no puzzle pays nothing.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

// These apply to a line in lower case.
var (
	// "Clue #1:" or "#1", anywhere; "1." or "1)" at the start. The group is what follows.
	namedNumber = pattern(`(?:\b(?:clue|hint|row|guess)\s*(?:#|no\.?)?\s*\d\d?|#\d\d?)(\s*[.:)]|\s+\D|\s+\d{3}|\s+\d(?:\W+\d){2}\W+\w|$)`)
	bareNumber  = pattern(`^[\s>*#"(\[]*\d\d?(?:[.:)]\s|[\s.:)\],;"]+(\d{3}\b))`)
	// Lines that hold no clue.
	answerLine   = pattern(`^\W*(?:answer|solution|code)s?\s*[:=](?:\W*\d){0,3}[\W_x]*$`)
	columnTitles = pattern(`^\W*(?:digits|guess|code|clue|row|number)s?\W+(?:right|correct|well)[\sa-z_]*\W+(?:wrong|misplaced)[\sa-z_]*\W*$`)
	// Signs of a title, and of a row that has been mistyped.
	titleWord   = pattern(`\b(?:puzzle|riddle|teaser|problem|challenge|quiz|(?:pad)?lock|crack|code|combination|password|daybook)s?\b`)
	verdictWord = pattern(`\b(?:(?:in)?correct|right|wrong|(?:mis)?place|position|nothing|none)`)
	rowShape    = pattern(`^\W*(?:clue|hint|row|guess)\W*\d|:\s*\d\s*,\s*\d`)
	rowDigits   = pattern(`^\W*\d{1,3}\b|\b\d{3}\b|\b\d\W+\d\W+\d\b`)
)

// ReadClues reads a lock puzzle as people paste it; docs/code-puzzle.md lists
// the forms. The text is UTF-8 with \n line ends. A line that might be a row is
// either read for certain or named in an error, which is fit for a player.
func ReadClues(text string) ([]Clue, error) {
	var r reader
	for line := range strings.SplitSeq(text, "\n") {
		r.lineNumber++
		if err := r.read(strings.TrimSpace(line)); err != nil {
			return nil, err
		}
	}
	if r.half != nil {
		return nil, r.half.orphaned
	}
	return r.clues, CheckClues(r.clues)
}

// CheckClues reports, fit for a player, why clues from outside do not make a puzzle.
func CheckClues(clues []Clue) error {
	if len(clues) == 0 {
		return errors.New(`There are no clue rows here. Write each on a line, like "682: one correct, well placed" or "682:1,0".`)
	}
	if len(clues) > maxClues {
		return fmt.Errorf("A puzzle can have at most %d rows.", maxClues)
	}
	for i, clue := range clues {
		if err := checkCounts(clue.RightPlace, clue.WrongPlace); err != nil {
			return fmt.Errorf("Row %d (%s) %w.", i+1, clue.Digits, err)
		}
	}
	return nil
}

func checkCounts(right, wrong int) error {
	if min(right, wrong) < 0 || right > length-wrong {
		return fmt.Errorf("has counts of %d and %d, which three digits cannot have", right, wrong)
	}
	return nil
}

type reader struct {
	lineNumber int
	clues      []Clue
	half       *halfRow
}

// A halfRow is digits or a label alone on a line, as they come when a page is copied.
type halfRow struct {
	clue     Clue
	isLabel  bool
	orphaned error // if the other half is not on the next line
}

func (r *reader) read(line string) error {
	if len(line) > maxLineBytes {
		return r.fault(line, errors.New("is too long to be a clue"))
	}
	lower := strings.ToLower(line)
	words := wordsOf(bareNumber().ReplaceAllString(namedNumber().ReplaceAllString(lower, " $1"), "$1"))
	if len(words) == 0 || answerLine().MatchString(lower) || isComment(lower) {
		return nil
	}
	clues, err := readRows(words)
	half, isHalf := r.readHalf(line, words)
	switch {
	case isHalf:
		return r.pair(half)
	case r.half != nil:
		if err == nil {
			return r.half.orphaned
		}
		if _, _, labelErr := readLabel(words); !r.half.isLabel && errors.Is(err, errNoDigits) {
			err = labelErr
		}
	case err == nil:
		return r.add(clues...)
	case len(r.clues) == 0 && (columnTitles().MatchString(lower) || !resemblesRow(lower)):
		return nil // a title
	case strings.HasSuffix(strings.TrimRight(line, `",;*_ `), "?") && !resemblesRow(lower):
		return nil // "Can you crack it?"
	}
	return r.fault(line, err)
}

func (r *reader) add(clues ...Clue) error {
	if r.clues = append(r.clues, clues...); len(r.clues) > maxClues {
		return fmt.Errorf("Line %d is one row too many: a puzzle can have at most %d.", r.lineNumber, maxClues)
	}
	return nil
}

func (r *reader) readHalf(line string, words []string) (halfRow, bool) {
	if digits, rest, ok := cutDigits(words); ok && len(rest) == 0 {
		return halfRow{Clue{Digits: digits}, false, r.fault(line, errNoLabel)}, true
	}
	right, wrong, err := readLabel(words)
	// Unless digits are waiting for them, two bare numbers are more likely a mistyped row.
	ok := err == nil && (r.half != nil || strings.ContainsFunc(strings.Join(words, ""), unicode.IsLetter))
	return halfRow{Clue{RightPlace: right, WrongPlace: wrong}, true, r.fault(line, errNoDigits)}, ok
}

func (r *reader) pair(half halfRow) error {
	if r.half == nil {
		r.half = &half
		return nil
	}
	if r.half.isLabel == half.isLabel {
		return r.half.orphaned
	}
	digits, label := *r.half, half
	if digits.isLabel {
		digits, label = label, digits
	}
	r.half, label.clue.Digits = nil, digits.clue.Digits
	return r.add(label.clue)
}

// fault names the current line. The problem is worded to follow it.
func (r *reader) fault(line string, problem error) error {
	const quoted = 70
	if chars := []rune(line); len(chars) > quoted {
		line = string(chars[:quoted]) + "…"
	}
	return fmt.Errorf("Line %d (%q) %w.", r.lineNumber, line, problem)
}

// wordsOf splits a line into words and numbers. Punctuation and emoji only part them.
func wordsOf(line string) []string {
	line = strings.NewReplacer("n't", " not", "n’t", " not", "it's", "it is", "it’s", "it is", "they're", "they are", "they’re", "they are").Replace(line)
	return strings.FieldsFunc(line, func(char rune) bool { return !unicode.IsLetter(char) && !unicode.IsNumber(char) })
}

// isComment reports a line that opens with "#" and cannot be a numbered row.
func isComment(line string) bool {
	return strings.HasPrefix(strings.TrimLeft(line, `"`), "#") && !resemblesRow(line)
}

// resemblesRow tells a row that cannot be read from a title, which may be passed over.
func resemblesRow(line string) bool {
	verdicts := len(verdictWord().FindAllString(line, 2))
	switch hasDigits := rowDigits().MatchString(line); {
	case rowShape().MatchString(line):
		return true
	case titleWord().MatchString(line):
		return verdicts > 1 || verdicts == 1 && hasDigits
	default:
		return verdicts > 0 || hasDigits
	}
}

var (
	errNoDigits = errors.New("does not begin or end with a row of three digits")
	errNoLabel  = errors.New("does not say how many of its digits are correct")
)

// readRows reads one row or several, with the digits all before their labels or all after.
func readRows(words []string) ([]Clue, error) {
	if len(words) > 1 && slices.Contains([]string{"clue", "hint", "guess"}, words[0]) {
		words = words[1:]
	}
	_, _, digitsFirst := cutDigits(words)
	var clues []Clue
	for len(words) > 0 {
		digits, label, rest, ok := cutRow(words, digitsFirst)
		if !ok {
			return nil, errNoDigits
		}
		right, wrong, err := readLabel(label)
		if err != nil {
			return nil, err
		}
		clues, words = append(clues, Clue{digits, right, wrong}), rest
	}
	return clues, nil
}

// cutRow takes the first row from the words.
func cutRow(words []string, digitsFirst bool) (digits Code, label, rest []string, ok bool) {
	if !digitsFirst {
		at := nextDigits(words)
		digits, rest, ok = cutDigits(words[at:])
		return digits, words[:at], rest, ok
	}
	digits, rest, ok = cutDigits(words)
	end := nextDigits(rest)
	if len(rest) >= 2 && end < 2 && isNumeral(rest[0]) {
		end = 2 // two bare counts, and not the start of the next row
	}
	return digits, rest[:end], rest[end:], ok
}

// nextDigits returns where the next row of digits begins, or the number of words.
func nextDigits(words []string) int {
	for i := range words {
		if _, _, ok := cutDigits(words[i:]); ok {
			return i
		}
	}
	return len(words)
}

// cutDigits takes "682" or "6", "8", "2" from the front of the words.
func cutDigits(words []string) (digits Code, rest []string, ok bool) {
	for _, n := range []int{1, length} {
		if len(words) >= n && digits.UnmarshalText([]byte(strings.Join(words[:n], ""))) == nil {
			return digits, words[n:], true
		}
	}
	return digits, words, false
}

func isNumeral(word string) bool { return len(word) == 1 && '0' <= word[0] && word[0] <= '9' }
