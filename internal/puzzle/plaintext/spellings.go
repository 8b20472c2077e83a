package plaintext

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Spellings gives the ways in which From may give a phrase: with its accents joined to their letters or after them,
// typed without them, or saved in an old encoding.
func Spellings(phrase string) []string {
	joined := norm.NFC.String(From([]byte(phrase)))
	apart := norm.NFD.String(joined)
	replacing := func(text string, these func(rune) bool, with rune) string {
		return strings.Map(func(char rune) rune {
			if these(char) {
				return with
			}
			return char
		}, text)
	}
	return []string{
		joined, apart, replacing(apart, unicode.IsMark, -1),
		replacing(joined, func(char rune) bool { return char > unicode.MaxASCII }, unicode.ReplacementChar),
	}
}
