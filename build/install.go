package build

import (
	"encoding/json"
	"io/fs"
	"path"

	"daybook/internal/puzzle"
	"daybook/internal/words"
)

// Browsers look at the manifest and an icon on every page, and these seldom change.
const cacheForAWeek = "public, max-age=604800, s-maxage=60"

// addInstall adds the site's pictures, and the manifest that a browser needs to install it as an app.
func addInstall(s *Site) error {
	pictures, err := fs.Glob(s.source, "pictures/*.png")
	for _, name := range pictures {
		s.addGenerated("/"+path.Base(name), cacheForAWeek, func() ([]byte, error) { return fs.ReadFile(s.source, name) })
	}
	for _, game := range puzzle.Games {
		s.addGenerated("/preview-"+game.ID+".png", cacheForAWeek, func() ([]byte, error) { return s.preview(game.ID) })
	}
	s.addGenerated("/manifest.webmanifest", cacheForAWeek, s.manifest)
	return err
}

func (s *Site) manifest() ([]byte, error) {
	type object = map[string]any
	var shortcuts []object
	shortcut := func(name words.Message, url string) {
		if url != "/" {
			shortcuts = append(shortcuts, object{"name": s.lang.Say(name), "url": url})
		}
	}
	for _, game := range puzzle.Games {
		if shortcut(game.Today, game.Home); game.FreePlay != nil {
			shortcut(game.FreePlay.Title, game.FreePlay.Path)
		}
	}
	shortcut(words.M("nav.leagues"), "/leagues/")
	icon := func(src, sizes, purpose string) object {
		return object{"src": src, "sizes": sizes, "type": "image/png", "purpose": purpose}
	}
	return json.Marshal(object{
		"id": "/", "start_url": "/", "scope": "/", "display": "standalone", "lang": s.lang.Tag,
		"name": s.config.Title, "short_name": s.config.Title, "description": s.lang.Say(words.M("nav.description")),
		"background_color": "#fcf8ee", "theme_color": "#efe7d6", "shortcuts": shortcuts,
		"icons": []object{
			icon("/icon-192.png", "192x192", "any"), icon("/icon-512.png", "512x512", "any"), icon("/icon-maskable.png", "512x512", "maskable"),
		},
	})
}
