// Package plaintext gives the readers a person's text without what carries no meaning, however it was saved.
package plaintext

import (
	"iter"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/width"
)

// Terminals leave these in what they log.
var colourCodes = regexp.MustCompile("\x1b\\[[0-9;]*m")

// wideMark begins big-endian UTF-32. The rest of such a file is text among NULs.
const wideMark = "\x00\x00\xfe\xff"

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// From gives text with \n line ends, ordinary spaces and no invisible characters. Lines keep their numbers.
// A byte that is not UTF-8, such as punctuation saved in an old encoding, becomes U+FFFD.
func From(data []byte) string {
	decoded, _, _ := transform.Bytes(encoding.BOMOverride(transform.Nop), data) // its decoders replace what they cannot read
	text := strings.Map(ordinary, strings.TrimPrefix(string(decoded), wideMark))
	text = strings.ReplaceAll(colourCodes.ReplaceAllLiteralString(text, ""), "\x1b", "")
	return lineEnds.Replace(text)
}

// ordinary maps a character to the one that it looks like, or drops it.
func ordinary(char rune) rune {
	switch {
	case ' ' <= char && char < utf8.RuneSelf || char == '\n' || char == '\r' || char == '\t' || char == '\x1b':
		return char
	case strings.ContainsRune("\v\f\u0085\u2028\u2029", char):
		return '\n'
	case unicode.In(char, unicode.Cc, unicode.Cf, unicode.Variation_Selector):
		return -1
	case unicode.Is(unicode.Zs, char):
		return ' '
	case width.LookupRune(char).Kind() == width.EastAsianFullwidth:
		return width.LookupRune(char).Narrow()
	default:
		return char
	}
}

// Line is a line of a text, and its number there.
type Line struct {
	Number int    `json:"line"`
	Text   string `json:"text"`
}

// Lines yields the lines of a text whose first has the given number.
func Lines(text string, first int) iter.Seq[Line] {
	return func(yield func(Line) bool) {
		number := first // a reader may go through them more than once
		for line := range strings.SplitSeq(text, "\n") {
			if !yield(Line{number, line}) {
				return
			}
			number++
		}
	}
}

// Short gives the line as a message quotes it.
func (l Line) Short() Line {
	const quoted = 70
	l.Text = strings.TrimSpace(l.Text)
	if chars := []rune(l.Text[:min(len(l.Text), 4*quoted+1)]); len(chars) > quoted {
		l.Text = string(chars[:quoted]) + "…"
	}
	return l
}

// PassedOver is the lines that a reader took for no part of the puzzle.
type PassedOver struct {
	// First holds up to ten of them.
	First []Line `json:"first"`
	Count int    `json:"count"`
}

// Add notes a line.
func (p *PassedOver) Add(l Line) {
	if p.Count++; p.Count <= 10 {
		p.First = append(p.First, l.Short())
	}
}
