package build

import (
	"bytes"
	"image"
	"image/png"
	"strings"
	"testing"

	"daybook/site"
)

func drawPreview(t *testing.T, gameID, title string) []byte {
	t.Helper()
	body, err := (&edition{source: site.FS, config: Config{Title: title}}).preview(gameID)
	if err != nil {
		t.Fatal(err)
	}
	return body
}

// inkOf gives the smallest rectangle that holds all that a title adds to a game's picture.
func inkOf(t *testing.T, gameID, title string) (ink image.Rectangle) {
	t.Helper()
	decode := func(title string) image.Image {
		picture, err := png.Decode(bytes.NewReader(drawPreview(t, gameID, title)))
		if err != nil || picture.Bounds() != image.Rect(0, 0, 1200, 630) {
			t.Fatalf("the preview of %s is no PNG of 1200×630: %v", gameID, err)
		}
		return picture
	}
	bare, titled := decode(""), decode(title)
	for y := range 630 {
		for x := range 1200 {
			if bare.At(x, y) != titled.At(x, y) {
				ink = ink.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return ink
}

func TestATitleOfAnyLengthStaysOnItsLine(t *testing.T) {
	line := image.Rect(titleLeft-4, 20, titleLeft+titleWidth+4, 130)
	for gameID, title := range map[string]string{
		"code": "Daybook", "binary": strings.Repeat("Wäg ", 60), "one-with-no-picture": "Головоломки 4Б",
	} {
		if ink := inkOf(t, gameID, title); ink.Dx() < 200 || !ink.In(line) {
			t.Errorf("%q is written at %v, want within %v", title, ink, line)
		}
	}
}

func TestWhatTheTypefaceLacksIsLeftOut(t *testing.T) {
	for title, want := range map[string]string{"🧩 Class 4B 👨‍👩‍👧": "Class 4B", "Cafe\u0301": "Café", "4年 パズル": "", "ألغاز": ""} {
		if !bytes.Equal(drawPreview(t, "code", title), drawPreview(t, "code", want)) {
			t.Errorf("%q is not drawn as %q", title, want)
		}
	}
}

func TestEachGameHasItsOwnPreview(t *testing.T) {
	s := mustBuild(t, Config{FirstDay: monday, Title: "Class 4B"}, nil)
	lock, grid := mustRender(t, s, "/preview-code.png", monday), mustRender(t, s, "/preview-binary.png", monday)
	if lock == grid || lock != string(drawPreview(t, "code", "Class 4B")) {
		t.Error("the previews are not each game's picture with the site's title")
	}
}
