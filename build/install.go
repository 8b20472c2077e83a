package build

import (
	"encoding/json"
	"fmt"
	"image/color"
)

// Browsers look at the manifest and an icon on every page, and these seldom change.
const cacheForAWeek = "public, max-age=604800, s-maxage=60"

// These are the light theme's colours, from site/shared/style/tokens.css.
var (
	paperColour  = color.RGBA{0xfc, 0xf8, 0xee, 0xff}
	ruleColour   = color.RGBA{0xdd, 0xe2, 0xe2, 0xff}
	marginColour = color.RGBA{0xf0, 0xc9, 0xc0, 0xff}
	inkColour    = color.RGBA{0x23, 0x26, 0x2f, 0xff}
	penColour    = color.RGBA{0x1f, 0x47, 0x96, 0xff}
)

// appIcon is one size of the icon. Zoom is below 1 where the system may crop it to a circle.
type appIcon struct {
	path, purpose string
	size          int
	zoom          float64
}

var appIcons = []appIcon{
	{"/icon-192.png", "any", 192, 1},
	{"/icon-512.png", "any", 512, 1},
	{"/icon-maskable.png", "maskable", 512, 0.85},
}

// appleIcon is named by the layout and not by the manifest.
var appleIcon = appIcon{path: "/apple-touch-icon.png", size: 180, zoom: 1}

// addInstall adds what a browser needs to install the site as an app.
func addInstall(s *Site) error {
	type object = map[string]any
	var icons []object
	for _, icon := range appIcons {
		s.addCached(icon.path, cacheForAWeek, icon.draw)
		icons = append(icons, object{
			"src": icon.path, "sizes": fmt.Sprintf("%dx%[1]d", icon.size), "type": "image/png", "purpose": icon.purpose,
		})
	}
	s.addCached(appleIcon.path, cacheForAWeek, appleIcon.draw)
	s.addCached("/manifest.webmanifest", cacheForAWeek, func() ([]byte, error) {
		return json.Marshal(object{
			"id": "/", "start_url": "/", "scope": "/", "display": "standalone", "lang": "en",
			"name": s.config.Title, "short_name": s.config.Title, "description": "Two logic puzzles every day.",
			"background_color": "#fcf8ee", "theme_color": "#efe7d6", "icons": icons,
			"shortcuts": []object{
				{"name": "Today’s binary puzzle", "url": "/binary/daily/"},
				{"name": "Free play", "url": "/binary/"},
				{"name": "Leagues", "url": "/leagues/"},
			},
		})
	})
	return nil
}

// draw rings a handwritten 7 on ruled paper. Its paths are in a 100×100 box.
func (icon appIcon) draw() ([]byte, error) {
	const (
		rules  = "M0 20L100 20M0 40L100 40M0 60L100 60M0 80L100 80"
		margin = "M16 0L16 100"
		ring   = "M62 17C38 10 16 26 15 51C14 72 31 86 51 85C72 84 86 68 85 48C84 32 72 21 52 21"
	)
	digits, err := digitStrokes()
	if err != nil {
		return nil, err
	}
	unit := float64(icon.size) / 100
	// centred puts the point x, y of a path in the middle of the icon.
	centred := func(x, y, width float64, colour color.Color) pen {
		scale := unit * icon.zoom
		return pen{X: 50*unit - x*scale, Y: 50*unit - y*scale, Scale: scale, Width: width, Colour: colour}
	}
	c := newCanvas(icon.size, icon.size, paperColour)
	c.stroke(rules, pen{Scale: unit, Width: 1, Colour: ruleColour})
	c.stroke(margin, pen{Scale: unit, Width: 1.2, Colour: marginColour})
	c.stroke(ring, centred(50, 50, 3.2, penColour))
	c.stroke(digits[7], centred(20.5, 26.5, 6, inkColour))
	return c.png()
}
