package code

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// A label is read in two passes. Its phrases become signs, and then the signs
// are taken as clauses that each begin with a count.
const (
	signRight   = 'R' // in the right place
	signWrong   = 'W' // in the wrong place
	signCorrect = 'C' // in the code, or (in a label with nothing else to mean it) in the right place
	signAbsent  = 'X'
	signAll     = '*' // a count: all that the clause before counted, or all three
)

const (
	placeNoun = `(?:place|position|spot|slot|location|order)s?`
	placedAs  = `(?:placed|positioned|located)`
	inThe     = `(?:(?:in|at|on) )?(?:(?:the|a|an|its|their) )?`
)

// phrases pairs each way of saying a thing with its sign. They apply in order,
// to lower-case words with a space between them.
var phrases = []struct {
	words func() *regexp.Regexp
	sign  string
}{
	{phrase(inThe + `(?:right|correct|proper|same) ` + placeNoun), "R"},
	{phrase(inThe + `(?:wrong|incorrect|different|other|another) ` + placeNoun), "W"},
	{phrase(`in (?:its |their )?(?:own )?` + placeNoun), "R"},
	{phrase(`(?:well|correctly|rightly|properly|right) ` + placedAs), "R"},
	{phrase(`(?:wrongly|wrong|incorrectly|badly|ill) ` + placedAs + `|misplaced|elsewhere|out of ` + placeNoun), "W"},
	{phrase(`(?:` + placedAs + `|` + placeNoun + ` (?:is|are)) (?:well|correctly|properly|right|correct)|correct placed`), "R"},
	{phrase(`(?:` + placedAs + `|` + placeNoun + ` (?:is|are)) (?:wrongly|incorrectly|badly|wrong|incorrect)`), "W"},
	{phrase(`not (?:placed )?R`), "W"},
	{phrase(`correct|right|present|in the code`), "C"},
	{phrase(`wrong|incorrect|not C`), "X"},
	{phrase(`no|none|nothing|neither|zero`), "0"},
	{phrase(`(?:a )?single|(?:the )?other one|another(?: one)?|one|an?`), "1"},
	{phrase(`all (?:three|3)|three`), "3"},
	{phrase(`(?:the )?other two|two`), "2"},
	{phrase(`the other`), "1"},
	{phrase(`all|both|everything`), "*"},
}

func phrase(expression string) func() *regexp.Regexp { return pattern(`\b(?:` + expression + `)\b`) }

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

// readLabel reads the counts from a label's words. Its errors are worded to
// follow the name of a line.
func readLabel(words []string) (right, wrong int, err error) {
	if len(words) == 2 && isNumeral(words[0]) && isNumeral(words[1]) {
		right, wrong = int(words[0][0]-'0'), int(words[1][0]-'0')
		return right, wrong, checkCounts(right, wrong)
	}
	if len(words) == 1 && isNumeral(words[0]) {
		return 0, 0, errNoLabel // more likely a fourth digit than a count
	}
	clauses, err := clausesOf(words)
	if err != nil {
		return 0, 0, err
	}
	if right, wrong, err = countsOf(clauses); err != nil {
		return 0, 0, err
	}
	return right, wrong, checkCounts(right, wrong)
}

func clausesOf(words []string) ([]clause, error) {
	text := strings.Join(words, " ")
	for _, p := range phrases {
		text = p.words().ReplaceAllLiteralString(text, p.sign)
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
			return nil, fmt.Errorf(`has %q, which is no part of a clue like "682: one correct, well placed"`, word)
		case last < 0:
			return nil, errNoLabel
		default:
			clauses[last].signs += word
		}
	}
	return clauses, nil
}

var (
	errUnclear  = errors.New(`has counts that do not add up to one meaning; write them as "682:1,0", right place first`)
	errNoPlaces = errors.New("does not say whether its correct digits are in the right place")
	errTwoWays  = errors.New(`could mean one correct digit or two; write "1 correct digit, wrong place" or "1 right place, 1 wrong place"`)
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

func countsOf(clauses []clause) (right, wrong int, err error) {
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
