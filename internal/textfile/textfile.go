// Package textfile turns a person's file into plain text, however it was saved,
// so that no reader has to know about encodings.
package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/width"
)

// MaxBytes is the size of the largest file that Read takes.
const MaxBytes = 16 << 20

// The errors are sentences fit for the file's owner.
var (
	ErrTooLarge = fmt.Errorf("This is larger than %d MiB, the most that can be read.", MaxBytes>>20)
	ErrNotText  = errors.New("This is not a text file. If it is a document, a spreadsheet or a picture, save or type its contents as plain text.")
)

// Read returns all of r as UTF-8 with \n line ends, ordinary spaces and no
// invisible characters. Lines keep their numbers.
func Read(r io.Reader) (string, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	if err != nil {
		return "", err
	}
	if len(data) > MaxBytes {
		return "", ErrTooLarge
	}
	if bytes.HasPrefix(data, []byte("%PDF-")) || bytes.HasPrefix(data, []byte(`{\rtf`)) {
		return "", ErrNotText
	}
	if data, err = encodingOf(data).NewDecoder().Bytes(data); err != nil {
		return "", ErrNotText
	}
	// Terminals leave colour codes in what they log, and old Windows tools end a file with Ctrl-Z.
	text := regexp.MustCompile("\x1b\\[[0-9;]*m").ReplaceAllString(strings.TrimSuffix(string(data), "\x1a"), "")
	text = strings.Map(plain, strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n").Replace(text))
	if strings.ContainsFunc(text, func(char rune) bool { return char < ' ' && char != '\n' && char != '\t' }) {
		return "", ErrNotText
	}
	return text, nil
}

// encodingOf goes by the byte-order mark, and failing that by the look of the bytes.
func encodingOf(data []byte) encoding.Encoding {
	begins := func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) }
	switch {
	case begins("\xff\xfe\x00\x00"), begins("\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case begins("\xff\xfe"), begins("\xfe\xff"), mostlyZero(data, 1):
		return utf.UTF16(utf.LittleEndian, utf.UseBOM)
	case mostlyZero(data, 0):
		return utf.UTF16(utf.BigEndian, utf.IgnoreBOM)
	case begins("\xef\xbb\xbf"), utf8.Valid(data):
		return utf.UTF8
	default:
		return charmap.Windows1252
	}
}

// mostlyZero reports whether most of every second byte from the first is zero,
// as the high bytes of UTF-16 are for digits and Latin letters.
func mostlyZero(data []byte, first int) bool {
	zeros := 0
	for i := first; i < len(data); i += 2 {
		if data[i] == 0 {
			zeros++
		}
	}
	return zeros > len(data)/4
}

// plain maps a character to the ordinary one that it looks like, or drops it.
func plain(char rune) rune {
	switch {
	case strings.ContainsRune("\r\v\f\u0085\u2028\u2029", char):
		return '\n'
	case char < utf8.RuneSelf:
		return char
	case unicode.In(char, unicode.Cf, unicode.Variation_Selector):
		return -1
	case unicode.Is(unicode.Zs, char):
		return ' '
	case width.LookupRune(char).Kind() == width.EastAsianFullwidth:
		return width.LookupRune(char).Narrow()
	default:
		return char
	}
}
