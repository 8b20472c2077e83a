package build

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
	"regexp"
	"strconv"
	"strings"
)

// canvas draws pen strokes, for the pictures that have to be PNG.
type canvas struct {
	image *image.RGBA
	// err is the first path that could not be read.
	err error
}

// pen says where and how a path is drawn. Width is in the path's own units.
type pen struct {
	X, Y, Scale, Width float64
	Colour             color.Color
}

// point is a place in the plane, held as x+yi for the sake of the arithmetic.
type point = complex128

const (
	// curveSteps is how many straight pieces stand for one curve.
	curveSteps = 32
	// edgeShades smooths an edge well enough, and leaves few enough colours for a palette.
	edgeShades = 6
)

var pathCommand = regexp.MustCompile(`[A-Za-z][^A-Za-z]*`)

func newCanvas(width, height int, background color.Color) *canvas {
	c := &canvas{image: image.NewRGBA(image.Rect(0, 0, width, height))}
	draw.Draw(c.image, c.image.Rect, image.NewUniform(background), image.Point{}, draw.Src)
	return c
}

// stroke draws an SVG path of absolute M, L and C commands, with round ends and joins.
func (c *canvas) stroke(path string, p pen) {
	pieces, err := flatten(path)
	if err != nil && c.err == nil {
		c.err = err
	}
	ink := image.NewAlpha(c.image.Rect)
	var inked image.Rectangle
	place := func(at point) point { return complex(p.X+real(at)*p.Scale, p.Y+imag(at)*p.Scale) }
	for _, piece := range pieces {
		inked = inked.Union(inkPiece(ink, place(piece[0]), place(piece[1]), p.Width*p.Scale/2))
	}
	draw.DrawMask(c.image, inked, image.NewUniform(p.Colour), image.Point{}, ink, inked.Min, draw.Over)
}

func (c *canvas) png() ([]byte, error) {
	if c.err != nil {
		return nil, c.err
	}
	var body bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&body, withPalette(c.image))
	return body.Bytes(), err
}

// withPalette gives the same picture in a form that makes a much smaller file, if it has at most 256 colours.
func withPalette(picture *image.RGBA) image.Image {
	paletted := image.NewPaletted(picture.Rect, nil)
	places := map[color.RGBA]uint8{}
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			colour := picture.RGBAAt(x, y)
			if _, known := places[colour]; !known {
				if len(places) > math.MaxUint8 {
					return picture
				}
				places[colour] = uint8(len(places))
				paletted.Palette = append(paletted.Palette, colour)
			}
			paletted.SetColorIndex(x, y, places[colour])
		}
	}
	return paletted
}

// inkPiece covers each pixel by how far it lies within radius of a line, and gives the area that it touched.
func inkPiece(ink *image.Alpha, from, to point, radius float64) image.Rectangle {
	area := image.Rect(int(real(from)), int(imag(from)), int(real(to)), int(imag(to))).Inset(-int(radius) - 2).Intersect(ink.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			offset := complex(float64(x)+0.5, float64(y)+0.5) - from
			if to != from {
				offset -= (to - from) * complex(clamp(real(offset/(to-from))), 0)
			}
			shade := math.Round(edgeShades * clamp(radius+0.5-math.Hypot(real(offset), imag(offset))))
			cover := uint8(math.Round(255 * shade / edgeShades))
			ink.SetAlpha(x, y, color.Alpha{A: max(cover, ink.AlphaAt(x, y).A)})
		}
	}
	return area
}

func clamp(share float64) float64 { return min(max(share, 0), 1) }

// flatten turns a path into straight pieces.
func flatten(path string) (pieces [][2]point, err error) {
	var at point
	lineTo := func(next point) { pieces, at = append(pieces, [2]point{at, next}), next }
	for _, command := range pathCommand.FindAllString(path, -1) {
		switch points := readPoints(command[1:]); {
		case command[0] == 'M' && len(points) == 1:
			at = points[0]
		case command[0] == 'L' && len(points) == 1:
			lineTo(points[0])
		case command[0] == 'C' && len(points) == 3:
			start := at
			for step := range curveSteps {
				t := complex(float64(step+1)/curveSteps, 0)
				u := 1 - t
				lineTo(u*u*u*start + 3*u*u*t*points[0] + 3*u*t*t*points[1] + t*t*t*points[2])
			}
		default:
			return nil, fmt.Errorf("cannot draw %q of the path %q", command, path)
		}
	}
	return pieces, nil
}

// readPoints gives nil unless text is pairs of numbers with spaces between.
func readPoints(text string) (points []point) {
	numbers := strings.Fields(text)
	for ; len(numbers) >= 2; numbers = numbers[2:] {
		x, errX := strconv.ParseFloat(numbers[0], 64)
		y, errY := strconv.ParseFloat(numbers[1], 64)
		if errX != nil || errY != nil {
			return nil
		}
		points = append(points, complex(x, y))
	}
	if len(numbers) > 0 {
		return nil
	}
	return points
}
