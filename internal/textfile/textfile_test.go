package textfile_test

import (
	"encoding/binary"
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf16"
	"unicode/utf8"

	"daybook/internal/textfile"
)

func inUTF16(order binary.AppendByteOrder, text string) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

func inUTF32(order binary.AppendByteOrder, text string) string {
	var data []byte
	for _, char := range text {
		data = order.AppendUint32(data, uint32(char))
	}
	return string(data)
}

const sample = "Café – 1\n\n0 1\t.\n"

var saved = map[string]string{
	"UTF-8":                    sample,
	"UTF-8 with a mark":        "\ufeff" + sample,
	"UTF-16LE":                 inUTF16(binary.LittleEndian, sample),
	"UTF-16BE":                 inUTF16(binary.BigEndian, sample),
	"UTF-16LE with a mark":     inUTF16(binary.LittleEndian, "\ufeff"+strings.ReplaceAll(sample, "\n", "\r\n")),
	"UTF-16BE with a mark":     inUTF16(binary.BigEndian, "\ufeff"+sample),
	"UTF-32LE with a mark":     inUTF32(binary.LittleEndian, "\ufeff"+sample),
	"UTF-32BE with a mark":     inUTF32(binary.BigEndian, "\ufeff"+sample),
	"Windows-1252":             "Caf\xe9 \x96 1\r\n\r\n0\xa01\t.\r\n\x1a",
	"colour codes":             "\x1b[1;32m" + sample + "\x1b[0m",
	"CR":                       strings.ReplaceAll(sample, "\n", "\r"),
	"CRLF converted twice":     strings.ReplaceAll(sample, "\n", "\r\r\n"),
	"Unicode line ends":        "Café – 1\u2028\u2029" + "0 1\t.\u0085",
	"special spaces":           "Café\u00a0–\u202f1\n\n0\u30001\t.\n",
	"invisible characters":     "Ca\u00adfé – 1\ufe0f\n\ufeff\n\u200e0\u200b \u20601\t.\n",
	"full-width digits, stops": "Café – １\n\n０ １\t．\n",
}

func TestAFileIsReadTheSameHoweverItWasSaved(t *testing.T) {
	for name, data := range saved {
		if got, err := textfile.Read(strings.NewReader(data)); got != sample || err != nil {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func TestWhatCannotBeReadIsRefused(t *testing.T) {
	broken := errors.New("the disk is gone")
	for name, c := range map[string]struct {
		file io.Reader
		want error
	}{
		"picture":     {strings.NewReader("\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR"), textfile.ErrNotText},
		"spreadsheet": {strings.NewReader("PK\x03\x04\x14\x00\x06\x00"), textfile.ErrNotText},
		"PDF":         {strings.NewReader("%PDF-1.7\n"), textfile.ErrNotText},
		"rich text":   {strings.NewReader(`{\rtf1\ansi 123}`), textfile.ErrNotText},
		"zeros":       {strings.NewReader("\x00\x00\x00\x00"), textfile.ErrNotText},
		"too large":   {strings.NewReader(strings.Repeat("0", textfile.MaxBytes+1)), textfile.ErrTooLarge},
		"read error":  {iotest.ErrReader(broken), broken},
	} {
		if _, err := textfile.Read(c.file); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, data := range saved {
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data string) {
		text, err := textfile.Read(strings.NewReader(data))
		if err == nil && (!utf8.ValidString(text) || strings.ContainsAny(text, "\r\x00\x1b\u00a0\u200b\ufeff")) {
			t.Errorf("got %q, which is not plain", text)
		}
	})
}
