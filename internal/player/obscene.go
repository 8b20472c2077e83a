package player

import (
	_ "embed"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Filters that search for substrings refuse Hancock and Yamashita, so the file says how to match each word.
//
//go:embed obscene.txt
var obscenities string

// wordLists holds the file's words by language, and then by kind.
var wordLists = sync.OnceValue(func() map[string]map[string][]string {
	lists := map[string]map[string][]string{}
	for line := range strings.Lines(obscenities) {
		fields := strings.Fields(line)
		if len(fields) == 0 || fields[0] == "#" {
			continue
		}
		language, kind := fields[0], fields[1]
		if lists[language] == nil {
			lists[language] = map[string][]string{}
		}
		lists[language][kind] = append(lists[language][kind], fields[2:]...)
	}
	return lists
})

func inAllLanguages(kind string) (words []string) {
	for _, language := range slices.Sorted(maps.Keys(wordLists())) {
		words = append(words, wordLists()[language][kind]...)
	}
	return words
}

// A letter may be drawn out. In a whole word that takes three of it, as two often make another word.
var patterns = sync.OnceValue(func() (p struct{ word, split, innocent *regexp.Regexp }) {
	const drawnOut = "$0(?:$0{2,})?"
	var compounds []string
	for _, list := range wordLists() {
		core := anyOf(slices.Concat(list["whole"], list["compound"]), drawnOut)
		before, after := anyOf(list["before"], "$0"), anyOf(list["after"], "$0")
		compounds = append(compounds, before+core+after+"?", core+after)
	}
	whole, inside := anyOf(inAllLanguages("whole"), drawnOut), anyOf(inAllLanguages("anywhere"), "$0+")
	compound := strings.Join(compounds, "|")
	p.word = regexp.MustCompile("^(" + whole + "|" + compound + ")s?$|" + inside)
	p.split = regexp.MustCompile("^(" + compound + "|" + inside + ")s?$")
	p.innocent = regexp.MustCompile("(?i)" + strings.Join(inAllLanguages("innocent"), "|"))
	return p
})

var letter = regexp.MustCompile(`\pL`)

// anyOf matches any of the words, and nothing if there are none.
func anyOf(words []string, letterPattern string) string {
	if len(words) == 0 {
		return `(?:\b\B)`
	}
	return "(?:" + letter.ReplaceAllString(strings.Join(words, "|"), letterPattern) + ")"
}

// longestPhrase is the most words that an obscenity is looked for across.
const longestPhrase = 4

var finalVowels = strings.NewReplacer("0 ", "o ", "3 ", "e ", "4 ", "a ")

func isObscene(name string) bool {
	p := patterns()
	accented := p.innocent.ReplaceAllString(norm.NFKC.String(name), "innocent")
	plain := p.innocent.ReplaceAllString(strings.Map(dropMarks, norm.NFD.String(accented)), "innocent")
	for _, reading := range []string{
		plain, splitCamelCase(plain), readLookalikes(plain), readLookalikes(finalVowels.Replace(plain + " ")), unmask(plain),
		splitCamelCase(accented), readLookalikes(accented),
	} {
		words := wordsOf(reading)
		for i, word := range words {
			if p.word.MatchString(word) {
				return true
			}
			for end := i + 2; end <= min(i+longestPhrase, len(words)); end++ {
				if p.split.MatchString(strings.Join(words[i:end], "")) {
					return true
				}
			}
		}
	}
	return false
}

const masks = "*#"

// maskedWord matches a word whose inner letters are starred out, as in f**k.
type maskedWord struct {
	word    string
	pattern *regexp.Regexp
}

var maskedWords = sync.OnceValue(func() (all []maskedWord) {
	for _, word := range slices.Concat(inAllLanguages("anywhere"), inAllLanguages("whole")) {
		letters := strings.Split(word, "")
		last := len(letters) - 1
		if last < 3 {
			continue // a*s is as likely to be part of M*A*S*H
		}
		inner := letter.ReplaceAllString(strings.Join(letters[1:last], ""), "[${0}"+masks+"]")
		// Inside another word only one letter may be masked, or Marc**Tom would hold one.
		pattern := `(?i)\b` + letters[0] + inner + letters[last] + "|" + letters[0] + "[" + masks + "]" + strings.Join(letters[2:], "")
		all = append(all, maskedWord{word, regexp.MustCompile(pattern)})
	}
	return all
})

func unmask(text string) string {
	if strings.ContainsAny(text, masks) {
		for _, masked := range maskedWords() {
			text = masked.pattern.ReplaceAllString(text, masked.word)
		}
	}
	return text
}

// readLookalikes reads digits, signs and Cyrillic letters as the Latin ones that they resemble.
// It leaves alone a number at the end of a word, and a word with no Latin letter.
func readLookalikes(text string) string {
	const lookalikes, letters = "01!34@5$7асеікорух", "oiieaasstaceikopyx"
	fields := strings.Fields(strings.ToLower(text))
	for i, field := range fields {
		if !strings.ContainsFunc(field, func(r rune) bool { return unicode.Is(unicode.Latin, r) }) {
			continue
		}
		fields[i] = strings.Map(func(r rune) rune {
			if at := slices.Index([]rune(lookalikes), r); at >= 0 {
				return rune(letters[at])
			}
			return r
		}, strings.TrimRightFunc(field, unicode.IsDigit))
	}
	return strings.Join(fields, " ")
}

func dropMarks(r rune) rune {
	if unicode.In(r, unicode.Mn, unicode.Cf) {
		return -1
	}
	return r
}

func splitCamelCase(text string) string {
	var split strings.Builder
	previous := ' '
	for _, r := range text {
		if unicode.IsLower(previous) && unicode.IsUpper(r) {
			split.WriteByte(' ')
		}
		split.WriteRune(r)
		previous = r
	}
	return split.String()
}

// wordsOf splits text into lower-case words, and reads s p a c e d letters as one.
func wordsOf(text string) (words []string) {
	spelling := false
	for word := range strings.FieldsFuncSeq(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) }) {
		single := utf8.RuneCountInString(word) == 1
		if spelling && single {
			words[len(words)-1] += word
			continue
		}
		words, spelling = append(words, word), single
	}
	return words
}
