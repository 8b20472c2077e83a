package api

import (
	"fmt"
	"image/color"
	"strings"

	"github.com/boombuler/barcode/qr"

	"daybook/internal/fault"
)

const (
	quietZone = 4 // modules of white that a QR code needs on each side
	// maxQRBytes keeps a code coarse enough for a phone to read.
	maxQRBytes = 1000
)

type qrJSON struct {
	Size int    `json:"size"`
	Path string `json:"path"`
}

func qrOfLink(c *call) (any, error) {
	var body struct {
		Link string `json:"link"`
	}
	if err := c.decode(&body); err != nil {
		return nil, err
	}
	if body.Link == "" || len(body.Link) > maxQRBytes {
		return nil, fault.New(fault.BadRequest, "error.badLink", "most", maxQRBytes)
	}
	return drawQR(body.Link)
}

// drawQR gives the dark modules of a QR code as an SVG path.
func drawQR(text string) (qrJSON, error) {
	code, err := qr.Encode(text, qr.M, qr.Auto)
	if err != nil {
		return qrJSON{}, err
	}
	var path strings.Builder
	size := code.Bounds().Dx()
	for y := range size {
		for x := 0; x < size; x++ {
			from := x
			for x < size && color.GrayModel.Convert(code.At(x, y)) == (color.Gray{}) {
				x++
			}
			if x > from {
				fmt.Fprintf(&path, "M%d %dh%dv1h%dz", from+quietZone, y+quietZone, x-from, from-x)
			}
		}
	}
	return qrJSON{size + 2*quietZone, path.String()}, nil
}
