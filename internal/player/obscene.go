package player

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Filters that search for substrings refuse Hancock and Yamashita. So most words are matched whole,
// alone or in a common compound, and only those that few innocent names contain are matched anywhere.
// Words that are also people's names, such as Dick, are refused only in a compound.
const (
	wholeWords = `anus arse ass bastard bollock boob clit cock cum dildo fag jizz nazi paki penis piss pissed
		porn porno prick pussies pussy rape rapist retard retarded shit shite shitting shitty spic tits titties
		tosser tranny twat vagina wank wanker wanking whore`
	alsoNames = `anal dick fuk kike`
	prefixes  = `big bull dip dirty dumb eat eatmy fat holy horse huge pieceof stupid suck suckmy`
	suffixes  = `bag face head hole licker lover sex sucker wipe`
	anywhere  = `asshole bitch blowjob cunt faggot fuck fvck handjob hitler nigga nigger slut`
	innocent  = `(?i)scunthorpe|snigger|niggard|whitler|slut(sk|z|kin)|\b(de|le) cock\b|cum laude|cock robin|pussy (cat|willow)|` +
		`\b(blue|coal|marsh|willow|crested|bearded|tailed) tits?\b`
)

// A letter may be drawn out. In a whole word that takes three of it, as two often make another word.
var patterns = sync.OnceValue(func() (p struct{ word, split, innocent *regexp.Regexp }) {
	const drawnOut = "$0(?:$0{2,})?"
	whole, named, inside := anyOf(wholeWords, drawnOut), anyOf(alsoNames, drawnOut), anyOf(anywhere, "$0+")
	before, after := anyOf(prefixes, "$0"), anyOf(suffixes, "$0")
	compound := before + "(" + whole + "|" + named + ")" + after + "?|(" + whole + "|" + named + ")" + after
	p.word = regexp.MustCompile("^(" + whole + "|" + compound + ")s?$|" + inside)
	p.split = regexp.MustCompile("^(" + compound + "|" + inside + ")s?$")
	p.innocent = regexp.MustCompile(innocent)
	return p
})

func anyOf(words, letterPattern string) string {
	return "(" + regexp.MustCompile(`\pL`).ReplaceAllString(strings.Join(strings.Fields(words), "|"), letterPattern) + ")"
}

func isObscene(name string) bool {
	p := patterns()
	plain := p.innocent.ReplaceAllString(strings.Map(dropMarks, norm.NFKD.String(name)), "innocent")
	for _, reading := range []string{plain, splitCamelCase(plain), readLookalikes(plain), unmask(plain)} {
		words := wordsOf(reading)
		for i, word := range words {
			if p.word.MatchString(word) {
				return true
			}
			for end := i + 2; end <= min(i+3, len(words)); end++ {
				if p.split.MatchString(strings.Join(words[i:end], "")) {
					return true
				}
			}
		}
	}
	return false
}

// unmask spells out a word whose inner letters are starred out, as in f**k.
func unmask(text string) string {
	const masks = "*#"
	if !strings.ContainsAny(text, masks) {
		return text
	}
	for word := range strings.FieldsSeq(anywhere + " " + wholeWords) {
		if len(word) == 3 {
			continue // a*s is as likely to be part of M*A*S*H
		}
		last := len(word) - 1
		// Inside another word only one letter may be masked, or Marc**Tom would hold one.
		pattern := `(?i)\b` + word[:1] + anyOf(word[1:last], "[${0}"+masks+"]") + word[last:] + "|" + word[:1] + "[" + masks + "]" + word[2:]
		text = regexp.MustCompile(pattern).ReplaceAllString(text, word)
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
		if spelling && len(word) == 1 {
			words[len(words)-1] += word
			continue
		}
		words, spelling = append(words, word), len(word) == 1
	}
	return words
}
