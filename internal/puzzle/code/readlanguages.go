package code

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"daybook/internal/puzzle/plaintext"
	"daybook/internal/words"
)

// inEnglish puts any of Daybook's own labels among some words into English, the only prose that the reader knows.
func inEnglish(all []string) []string {
	if len(all) == 0 {
		return nil
	}
	return strings.Fields(ownLabels().Replace(spaced(all)))
}

func spaced(all []string) string { return " " + strings.Join(all, " ") + " " }

var ownLabels = sync.OnceValue(func() *strings.Replacer {
	asRead := func(label string) string { return spaced(splitWords(strings.ToLower(label))) }
	english := map[string]string{}
	for _, lang := range words.Languages()[1:] {
		for right := range MaxLength + 1 {
			for wrong := range MaxLength + 1 - right {
				label := Clue{RightPlace: right, WrongPlace: wrong}.Label()
				for _, spelling := range plaintext.Spellings(lang.Say(label)) {
					english[asRead(spelling)] = asRead(words.English().Say(label))
				}
			}
		}
	}
	var pairs []string
	// The longest come first, as one label may begin with another.
	for _, label := range slices.SortedFunc(maps.Keys(english), func(a, b string) int { return len(b) - len(a) }) {
		pairs = append(pairs, label, english[label])
	}
	return strings.NewReplacer(pairs...)
})
