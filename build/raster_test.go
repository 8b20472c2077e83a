package build

import (
	"image/color"
	"testing"
)

func TestStroke(t *testing.T) {
	c := newCanvas(40, 40, color.White)
	c.stroke("M0 0L10 0M0 5C0 15 10 15 10 5", pen{X: 10, Y: 5.5, Scale: 2, Width: 2, Colour: color.Black})
	for _, pixel := range []struct {
		what string
		x, y int
		grey uint8
	}{
		{"the middle of the line", 20, 5, 0},
		{"its edge, half covered", 20, 7, 127},
		{"beside it", 20, 9, 255},
		{"its round end", 8, 5, 0},
		{"the corner that a square end would have", 7, 3, 255},
		{"where the pen was lifted", 20, 10, 255},
		{"the foot of the curve", 20, 30, 0},
		{"inside the curve", 20, 20, 255},
	} {
		if got := c.image.RGBAAt(pixel.x, pixel.y).R; got != pixel.grey {
			t.Errorf("%s has grey %d, want %d", pixel.what, got, pixel.grey)
		}
	}
}

func TestStrokeRefusesWhatItCannotDraw(t *testing.T) {
	for _, path := range []string{"M0 0q1 1 2 2", "M0 0L1", "M0 0C1 1 2 2", "M0,0"} {
		c := newCanvas(4, 4, color.White)
		c.stroke(path, pen{Scale: 1, Width: 1, Colour: color.Black})
		if _, err := c.png(); err == nil {
			t.Errorf("%q was drawn, want an error", path)
		}
	}
}
