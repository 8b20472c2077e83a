package code

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"daybook/internal/words"
)

// A label is read in two passes. Its phrases become signs, and then the signs
// are taken as clauses that each begin with a count.
const (
	signRight   = 'R' // in the right place
	signWrong   = 'W' // in the wrong place
	signCorrect = 'C' // in the code, or (in a label with nothing else to mean it) in the right place
	signAbsent  = 'X'
	signAll     = '*' // a count: all that the clause before counted, or the whole row
)

const (
	placeNoun = `(?:place|position|spot|slot|location|order)s?`
	placedAs  = `(?:placed|positioned|located)`
	inThe     = `(?:(?:in|at|on) )?(?:(?:the|a|an|its|their) )?`
)

// phrases pairs each way of saying a thing with its sign. They apply in order,
// to lower-case words with a space between them.
var phrases = []struct {
	expression, sign string
}{
	{inThe + `(?:right|correct|proper|same) ` + placeNoun, "R"},
	{inThe + `(?:wrong|incorrect|different|other|another) ` + placeNoun, "W"},
	{`in (?:its |their )?(?:own )?` + placeNoun, "R"},
	{`(?:well|correctly|rightly|properly|right) ` + placedAs, "R"},
	{`(?:wrongly|wrong|incorrectly|badly|ill) ` + placedAs + `|misplaced|elsewhere|out of ` + placeNoun, "W"},
	{`(?:` + placedAs + `|` + placeNoun + ` (?:is|are)) (?:well|correctly|properly|right|correct)|correct placed`, "R"},
	{`(?:` + placedAs + `|` + placeNoun + ` (?:is|are)) (?:wrongly|incorrectly|badly|wrong|incorrect)`, "W"},
	{`not (?:placed )?R`, "W"},
	{`correct|right|present|in the code`, "C"},
	{`wrong|incorrect|not C`, "X"},
	{`no|none|nothing|neither|zero`, "0"},
	{`(?:a )?single|(?:the )?other one|another(?: one)?|one|an|a`, "1"},
	{`all (?:five|5)|five`, "5"},
	{`all (?:four|4)|(?:the other )?four`, "4"},
	{`all (?:three|3)|(?:the other )?three`, "3"},
	{`(?:the )?other two|two`, "2"},
	{`the other`, "1"},
	{`all|both|everything`, "*"},
}

// lexicon holds the phrases compiled, and every word that a label can hold. Prose fails on its first strange one.
var lexicon = sync.OnceValues(func() (patterns []*regexp.Regexp, known map[string]bool) {
	known = map[string]bool{}
	all := slices.Clone(fillers)
	for _, p := range phrases {
		patterns = append(patterns, regexp.MustCompile(`\b(?:`+p.expression+`)\b`))
		all = append(all, wordsOf(p.expression)...)
	}
	for _, word := range all {
		known[word], known[word+"s"] = true, true
	}
	return patterns, known
})

// fillers are the words that a label may hold without changing its meaning.
var fillers = []string{
	"also", "and", "are", "but", "digit", "digits", "exactly", "has", "here", "however", "is", "it", "just",
	"number", "numbers", "of", "only", "the", "them", "there", "these", "they", "though", "with", "yet",
}

// A clause is a count and what it counts.
type clause struct {
	count int
	signs string
}

func (c clause) says(sign rune) bool { return strings.ContainsRune(c.signs, sign) }

// readLabel reads the counts from a label's words. Its error is a words.Message.
func readLabel(tokens []string, length int) (right, wrong int, err error) {
	if len(tokens) > 0 && len(tokens) <= 3 && !slices.ContainsFunc(tokens, func(token string) bool { return !isNumeral(token) }) {
		return readCounts(strings.Join(tokens, ""), length)
	}
	clauses, err := clausesOf(tokens, length)
	if err != nil {
		return 0, 0, err
	}
	if right, wrong, err = countsOf(clauses, length); err != nil {
		return 0, 0, err
	}
	return right, wrong, checkCounts(right, wrong, length)
}

// readCounts reads bare numerals: right place, wrong place and perhaps absent.
func readCounts(numerals string, length int) (right, wrong int, err error) {
	if len(numerals) == 1 {
		return 0, 0, errNoLabel // more likely another digit than a count
	}
	right, wrong = int(numerals[0]-'0'), int(numerals[1]-'0')
	// No row of three has two digits in place and the third misplaced, so "2,1,0" follows a row's number and digits.
	if len(numerals) == 3 && (numerals == "210" && length == 3 || right+wrong+int(numerals[2]-'0') != length) {
		return 0, 0, words.M("readLock.threeCounts", "length", length)
	}
	return right, wrong, checkCounts(right, wrong, length)
}

func clausesOf(tokens []string, length int) ([]clause, error) {
	patterns, known := lexicon()
	if at := slices.IndexFunc(tokens, func(token string) bool { return !known[token] && !isNumeral(token) }); at >= 0 {
		return nil, words.M("readLock.strangeWord", "word", tokens[at])
	}
	text := strings.Join(tokens, " ")
	for i, p := range phrases {
		text = patterns[i].ReplaceAllLiteralString(text, p.sign)
	}
	var clauses []clause
	for word := range strings.FieldsSeq(text) {
		last := len(clauses) - 1
		switch sign := word[0]; {
		case slices.Contains(fillers, word):
		case isNumeral(word):
			clauses = append(clauses, clause{count: int(sign - '0')})
		case sign == signAll && last >= 0:
			clauses = append(clauses, clause{count: clauses[last].count})
		case sign == signAll:
			clauses = append(clauses, clause{count: length})
		case len(word) > 1 || !slices.Contains([]byte{signRight, signWrong, signCorrect, signAbsent}, sign):
			return nil, words.M("readLock.strangeWord", "word", word)
		case last < 0:
			return nil, errNoLabel
		default:
			clauses[last].signs += word
		}
	}
	return clauses, nil
}

var (
	errUnclear  error = words.M("readLock.unclear")
	errNoPlaces error = words.M("readLock.noPlaces")
	errTwoWays  error = words.M("readLock.twoWays")
)

// unsaid stands for a count that no clause gives.
const unsaid = -1

// tally is what a label's clauses count.
type tally struct {
	right, wrong, correct, absent int
	// separate is set when a clause that gives a place also calls its digits correct,
	// as in "one correct, and one correct but misplaced".
	separate bool
}

func tallyOf(clauses []clause) (tally, error) {
	t := tally{unsaid, unsaid, unsaid, unsaid, false}
	for _, c := range clauses {
		var slot *int
		switch {
		case c.says(signRight) && c.says(signWrong), c.says(signAbsent) && c.signs != string(signAbsent):
			return t, errUnclear
		case c.says(signRight):
			slot = &t.right
		case c.says(signWrong):
			slot, t.separate = &t.wrong, c.says(signCorrect)
		case c.says(signAbsent):
			slot = &t.absent
		case c.says(signCorrect), len(clauses) == 1 && c.count == 0:
			slot = &t.correct
		default:
			return t, errUnclear
		}
		if *slot != unsaid {
			return t, errUnclear
		}
		*slot = c.count
	}
	return t, nil
}

func countsOf(clauses []clause, length int) (right, wrong int, err error) {
	if len(clauses) == 0 {
		return 0, 0, errNoLabel
	}
	t, err := tallyOf(clauses)
	if err != nil {
		return 0, 0, err
	}
	right, wrong = max(t.right, 0), max(t.wrong, 0)
	switch placeless := t.right == unsaid && t.wrong == unsaid; {
	case placeless && (t.correct > 0 || t.correct == unsaid && t.absent != length):
		return 0, 0, errNoPlaces
	case t.correct == unsaid:
		// "None is in the right place" leaves open how many are elsewhere.
		if len(clauses) == 1 && !placeless && right+wrong == 0 && !clauses[0].says(signCorrect) {
			return 0, 0, errUnclear
		}
	case t.right != unsaid:
		// "Correct" is the total: "two are correct, and one is well placed".
		if wrong = t.correct - right; wrong < 0 || t.wrong != unsaid && t.wrong != wrong {
			return 0, 0, errUnclear
		}
	case t.correct == 1 && wrong == 1 && !t.separate:
		return 0, 0, errTwoWays
	case t.correct > 1 && t.correct >= wrong:
		// The total again: "two are correct, but one is misplaced".
		right = t.correct - wrong
	default:
		// "Correct" means in place: "one correct, two misplaced".
		right = t.correct
	}
	if t.absent != unsaid && right+wrong+t.absent != length {
		return 0, 0, errUnclear
	}
	return right, wrong, nil
}
