package code

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
)

// How a line, in lower case, is cut into words, and how a row is told from the prose around it.
// A pattern is tried only once the words call for it, as a long text would otherwise be slow.

// pattern compiles at first use, so that a program that reads no puzzle pays nothing.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

var (
	// "Clue #1:" or "#1", anywhere; "1." or "1)" at the start. The group is what follows.
	namedNumber = pattern(`(?:\b(?:clue|hint|row|guess)\s*(?:#|no\.?)?\s*\d\d?|#\d\d?)(\s*[.:)]|\s+\D|\s+\d{3}|\s+\d(?:\W+\d){2}\W+\w|$)`)
	bareNumber  = pattern(`^[\s>*#"(\[]*\d\d?(?:[.:)]\s|[\s.:)\],;"]+(\d{3,5}\b))`)

	answerLine  = pattern(`^\W*(?:answer|solution|code)s?\s*[:=](?:\W*\d){0,5}[\W_x]*$`)
	usualTitles = pattern(`^\W*(?:digits|guess|code|clue|row|number)s?\W+(?:right|correct|well)[\sa-z_]*\W+(?:wrong|misplaced)[\sa-z_]*(?:\W+(?:absent|not in)[\sa-z_]*)?\W*$`)
	// A numbered row, or counts after whatever should have been digits.
	rowShape = pattern(`^\W*(?:clue|hint|row|guess)\W*\d|:\s*\d\s*,\s*\d|\S[\s,;|:"]+[0-3][\s,;|"]+[0-3][\s,;|"]*$`)

	contractions = strings.NewReplacer("n't", " not", "n t ", " not ", "it's", "it is", "they're", "they are")
	apostrophes  = strings.NewReplacer("’", "'", "\uFFFD", "'")

	rowNames     = []string{"clue", "hint", "row", "guess"}
	negations    = []string{"not", "never", "except"}
	titleWords   = strings.Fields("puzzle riddle teaser problem challenge quiz lock padlock crack code combination password daybook")
	verdictWords = strings.Fields("correct incorrect right wrong place misplace position nothing none")
	countWords   = strings.Fields("0 1 2 3 zero one two three no none nothing all both")
)

func wordsOf(text string) []string { return inEnglish(splitWords(text)) }

// splitWords splits a line into words and numbers. Punctuation and emoji only part them.
func splitWords(text string) []string {
	if strings.ContainsAny(text, "'’\uFFFD") || strings.Contains(text, "n t ") {
		text = contractions.Replace(apostrophes.Replace(text))
	}
	return strings.FieldsFunc(text, func(char rune) bool { return !unicode.IsLetter(char) && !unicode.IsNumber(char) })
}

func isNumber(word string) bool  { return word[0] <= '9' && strings.Trim(word, "0123456789") == "" }
func isNumeral(word string) bool { return len(word) == 1 && isNumber(word) }
func hasDigit(text string) bool  { return strings.ContainsAny(text, "0123456789") }

func withoutNumbering(text string, all []string) []string {
	if !hasDigit(text) || !isNumber(all[0]) && !strings.Contains(text, "#") && countBeginning(all, rowNames) == 0 {
		return all
	}
	return wordsOf(bareNumber().ReplaceAllString(namedNumber().ReplaceAllString(text, " $1"), "$1"))
}

// isAside reports a line for the answer, or a comment that cannot be a numbered row.
func isAside(text string, all []string, length int) bool {
	return len(all) <= 1+length && answerLine().MatchString(text) ||
		strings.HasPrefix(strings.TrimLeft(text, `"`), "#") && len(withoutNumbering(text, all)) > 0 && !mightBeRow(text, all, length, true)
}

// mightBeRow tells a row that cannot be read from prose, which may be passed over.
func mightBeRow(text string, all []string, length int, isAboveRows bool) bool {
	verdicts := countBeginning(all, verdictWords)
	hasDigits := nextDigits(all, length) < len(all) || isNumber(all[0]) && len(all[0]) <= length
	hasCount := slices.ContainsFunc(all, func(word string) bool { return slices.Contains(countWords, word) })
	switch {
	case hasDigit(text) && rowShape().MatchString(text):
		return true
	case verdicts > 0 && !hasDigits && !hasCount && (!isAboveRows || endsWith(text, ".?!") || usualTitles().MatchString(text)):
		// Above the rows, anything else could be titles that give the columns another meaning.
		return false
	case slices.ContainsFunc(all, func(word string) bool { return slices.Contains(titleWords, strings.TrimSuffix(word, "s")) }):
		return verdicts > 1 || verdicts == 1 && hasDigits
	default:
		return verdicts > 0 || hasDigits
	}
}

// countBeginning counts the words that begin with one of the stems.
func countBeginning(all, stems []string) (count int) {
	for _, word := range all {
		if slices.ContainsFunc(stems, func(stem string) bool { return strings.HasPrefix(word, stem) }) {
			count++
		}
	}
	return count
}

func endsWith(text, marks string) bool {
	text = strings.TrimRight(text, `",;*_ `)
	return text != "" && strings.Contains(marks, text[len(text)-1:])
}
