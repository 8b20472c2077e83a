package build

import (
	"fmt"
	"image/color"
)

// addPreview registers the picture that a shared link shows. The layout names it and its size.
func addPreview(s *Site) error {
	s.addGenerated("/preview.png", drawPreview)
	return nil
}

// drawPreview draws a puzzle half solved. It has no words, since the site's title may be in any script.
func drawPreview() ([]byte, error) {
	const (
		width, height = 1200, 630
		line          = 126
		cross         = "M-1 43C13 33 27 24 42 14"
		ring          = "M29 1C11 -3 -4 10 -4 29C-4 46 7 57 21 56C35 55 45 43 44 27C43 9 32 -5 15 -2"
		box           = "M-3 -2C12 -3 28 -2 43 -3C44 18 43 38 44 58C28 59 12 58 -3 59C-2 38 -4 18 -2 -4"
		query         = "M10 18C10 3 33 4 31 19C30 29 20 27 20 38M20 49L20 50"
	)
	digits, err := digitStrokes()
	if err != nil {
		return nil, err
	}
	c := newCanvas(width, height, paperColour)
	for y := line; y < height; y += line {
		c.stroke(fmt.Sprintf("M0 %dL%[2]d %[1]d", y, width), pen{Scale: 1, Width: 3, Colour: ruleColour})
	}
	c.stroke(fmt.Sprintf("M96 0L96 %d", height), pen{Scale: 1, Width: 3, Colour: marginColour})

	marks := map[int]string{3: cross, 8: cross, 6: cross, 5: ring}
	for i, row := range []struct {
		digits      [3]int
		highlighter color.RGBA
	}{
		{[3]int{3, 8, 6}, color.RGBA{0xee, 0xe9, 0xdd, 0xff}},
		{[3]int{8, 3, 5}, color.RGBA{0xcf, 0xea, 0xcd, 0xff}},
		{[3]int{6, 1, 8}, color.RGBA{0xfb, 0xec, 0xb4, 0xff}},
	} {
		top := float64((i + 1) * line)
		c.stroke("M200 66L470 62", pen{Y: top, Scale: 1, Width: 106, Colour: row.highlighter})
		for j, digit := range row.digits {
			at := pen{X: float64(190 + j*112), Y: top + 15, Scale: 1.7, Width: 3.8, Colour: inkColour}
			c.stroke(digits[digit], at)
			at.Width, at.Colour = 2.4, penColour
			c.stroke(marks[digit], at)
		}
	}
	for i, path := range []string{query, query, digits[5]} {
		at := pen{X: float64(630 + i*172), Y: 228, Scale: 3.1, Width: 1.6, Colour: inkColour}
		c.stroke(box, at)
		at.Width, at.Colour = 4, penColour
		c.stroke(path, at)
	}
	return c.png()
}
