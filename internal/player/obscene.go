package player

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Filters that search for substrings refuse Scunthorpe, Hancock and Yamashita. So most words are
// matched whole, and only those that no innocent name contains are matched anywhere.
// Words that are also people's names, such as Dick, are left to the operator.
const (
	wholeWords = `anal anus arse ass bastard bitch bitches boob bollock clit cock cum cunt dildo fag fuk
		jizz kike nazi nigga paki penis piss pissed porn porno prick pussy rape rapist retard retarded
		shit shite shitting shitty slut spic tits titties tosser tranny twat vagina wank wanker wanking`
	anywhere = `arsehole asshole blowjob bullshit cocksucker cuntface dickhead dipshit dumbass faggot fuck
		handjob hitler nigger shitbag shitface shithead shithole whore`
	innocent = `snigger whitler`
)

// A letter may be drawn out. In a whole word that takes three of it, as two often make another word.
var obscenity = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(` + anyOf(wholeWords, "$0(?:$0{2,})?") + `)s?$|` + anyOf(anywhere, "$0+"))
})

func anyOf(words, letterPattern string) string {
	return regexp.MustCompile(`\pL`).ReplaceAllString(strings.Join(strings.Fields(words), "|"), letterPattern)
}

func isObscene(name string) bool {
	plain := strings.Map(dropMarks, norm.NFKD.String(name))
	words := slices.Concat(wordsOf(plain), wordsOf(splitCamelCase(plain)), wordsOf(readLookalikes(plain)))
	return slices.ContainsFunc(words, func(word string) bool {
		for harmless := range strings.FieldsSeq(innocent) {
			word = strings.ReplaceAll(word, harmless, "-")
		}
		return obscenity().MatchString(word)
	})
}

// readLookalikes reads sh1t as a word, but leaves a plain number alone.
func readLookalikes(text string) string {
	letters := strings.NewReplacer("0", "o", "1", "i", "!", "i", "3", "e", "4", "a", "@", "a", "5", "s", "$", "s", "7", "t")
	fields := strings.Fields(text)
	for i, field := range fields {
		if strings.ContainsFunc(field, unicode.IsLetter) {
			fields[i] = letters.Replace(field)
		}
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
