package player

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"

	"daybook/internal/fault"
)

// MaxNameLength is the most graphemes that a player's name may have.
const MaxNameLength = 24

// maxGraphemeRunes admits the longest emoji, but not a tower of accents that spills over other rows.
const maxGraphemeRunes = 12

// CleanName trims and normalises a name, which may be empty. Its error is a fault.BadName.
func CleanName(text string, maxLength int) (string, error) {
	text = strings.TrimSpace(text)
	if strings.ContainsFunc(text, isForbidden) {
		return "", fault.New(fault.BadName, "error.nameControls")
	}
	name := norm.NFC.String(strings.Join(strings.Fields(text), " "))

	length := 0
	for graphemes := uniseg.NewGraphemes(name); graphemes.Next(); length++ {
		if len(graphemes.Runes()) > maxGraphemeRunes {
			return "", fault.New(fault.BadName, "error.nameAccents")
		}
	}
	switch {
	case length > maxLength:
		return "", fault.New(fault.BadName, "error.nameTooLong", "most", maxLength, "count", length)
	case name != "" && !strings.ContainsFunc(name, isVisible):
		return "", fault.New(fault.BadName, "error.nameInvisible")
	case isObscene(name):
		return "", fault.New(fault.BadName, "error.nameObscene")
	}
	return name, nil
}

// isForbidden lets joiners through: Persian, the Indic scripts and emoji need them.
func isForbidden(r rune) bool {
	return r == utf8.RuneError || unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control)
}

func isVisible(r rune) bool {
	const blankBraille = '\u2800'
	return r != blankBraille &&
		!unicode.In(r, unicode.Z, unicode.M, unicode.Cf, unicode.Other_Default_Ignorable_Code_Point)
}
