package build

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io/fs"
	"strings"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"
)

// Every preview's picture leaves this line free for the title. All are in pixels.
const (
	titleLeft, titleBaseline, titleWidth = 146, 108, 980
	largestTitle, smallestTitle          = 76, 40
)

var titleInk = image.NewUniform(color.RGBA{0x23, 0x26, 0x2f, 0xff})

func previewPath(gameID string) string { return "/preview-" + gameID + ".png" }

// preview draws what a chat shows for a link to a game: the game's picture, with the site's title written on it.
// It has no other words, so it serves every language.
func (e *edition) preview(gameID string) ([]byte, error) {
	source, err := fs.ReadFile(e.source, "pictures/previews/"+gameID+".png")
	if errors.Is(err, fs.ErrNotExist) {
		source, err = fs.ReadFile(e.source, "pictures/preview.png")
	}
	if err != nil {
		return nil, err
	}
	picture, err := png.Decode(bytes.NewReader(source))
	if err != nil {
		return nil, err
	}
	sheet := image.NewRGBA(picture.Bounds())
	draw.Draw(sheet, sheet.Bounds(), picture, image.Point{}, draw.Src)
	if err := writeTitle(sheet, e.config.Title); err != nil {
		return nil, err
	}
	var body bytes.Buffer
	err = png.Encode(&body, sheet)
	return body.Bytes(), err
}

// writeTitle writes as large as fits, and cuts short what does not fit even when small.
func writeTitle(sheet draw.Image, title string) error {
	typeface, err := opentype.Parse(gobold.TTF)
	if err != nil {
		return err
	}
	title = writable(title, typeface)
	pen := font.Drawer{Dst: sheet, Src: titleInk, Dot: fixed.P(titleLeft, titleBaseline)}
	fits := func() bool { return pen.MeasureString(title) <= fixed.I(titleWidth) }
	for size := largestTitle; size >= smallestTitle; size -= 4 {
		if pen.Face, err = opentype.NewFace(typeface, &opentype.FaceOptions{Size: float64(size), DPI: 72}); err != nil {
			return err
		}
		if fits() {
			break
		}
	}
	for kept := []rune(title); !fits(); title = string(kept) + "…" {
		kept = kept[:len(kept)-1]
	}
	pen.DrawString(title)
	return nil
}

// writable gives the title without the emoji and other signs that the typeface lacks. If it lacks a letter
// or a digit, it gives nothing: the rest would be another name, and a chat shows the true one beside the picture.
func writable(title string, typeface *opentype.Font) string {
	var kept strings.Builder
	for _, char := range norm.NFC.String(title) {
		switch glyph, _ := typeface.GlyphIndex(nil, char); {
		case unicode.IsSpace(char) || glyph != 0 && unicode.IsGraphic(char):
			kept.WriteRune(char)
		case unicode.In(char, unicode.Letter, unicode.Digit):
			return ""
		}
	}
	return strings.Join(strings.Fields(kept.String()), " ")
}
