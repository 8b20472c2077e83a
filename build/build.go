// Package build lists the site's paths and renders any one of them.
package build

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"maps"
	"slices"
	"strings"

	"daybook/internal/day"
	"daybook/internal/words"
	"daybook/site"
)

// sections lists the parts of the site. Each registers its own pages and files, in this order.
var sections = []func(*Site) error{
	loadViews,
	addGames,
	addPacks,
	addArchive,
	addPages,
	addSitemap,
	addInstall,
	addOffline,
}

// Config is what an operator can change about the pages.
type Config struct {
	// Title names the site. Empty means Daybook.
	Title string
	// PublicURL is the address that players use. Without it there is no sitemap.
	PublicURL string
	// Operator names whoever runs the site, and Contact is their e-mail or web address. Either may be empty.
	Operator, Contact string
	// NoBoard leaves out the public leaderboard.
	NoBoard bool
	// FirstDay is where the archive begins.
	FirstDay day.Date
}

// Puzzles supplies the archive. It is only ever asked for past dates.
type Puzzles interface {
	// PublicPuzzle gives the "puzzle" JSON of a run on that date.
	PublicPuzzle(ctx context.Context, game string, date day.Date) (json.RawMessage, error)
}

// File is a rendered path.
type File struct {
	Body         []byte
	ContentType  string
	CacheControl string
}

// ErrNotFound is Render's answer for a path that Paths does not list.
var ErrNotFound = errors.New("the site has no such path")

// Site renders the site. It is safe for concurrent use.
type Site struct {
	config  Config
	puzzles Puzzles
	source  fs.FS
	lang    *words.Language
	views   map[string]*view
	files   map[string]func() (File, error)
	series  []series
	// Of the fixed pages, search engines may show the listed ones, and the offline ones work with no server.
	listed, offline []string
}

// series is a family of paths that depends on the date.
type series struct {
	paths func(today day.Date) []string
	// render answers ErrNotFound for a path outside the family.
	render func(ctx context.Context, path string, today day.Date) (File, error)
}

// New bundles the scripts and styles and parses the templates.
func New(config Config, puzzles Puzzles) (*Site, error) {
	return NewFrom(site.FS, words.English(), config, puzzles)
}

// NewFrom is New, from any files in the form of package site and in any language.
func NewFrom(source fs.FS, lang *words.Language, config Config, puzzles Puzzles) (*Site, error) {
	if config.Title == "" {
		config.Title = "Daybook"
	}
	config.PublicURL = strings.TrimRight(config.PublicURL, "/")
	s := &Site{config: config, puzzles: puzzles, source: source, lang: lang, files: map[string]func() (File, error){}}
	for _, add := range sections {
		if err := add(s); err != nil {
			return nil, fmt.Errorf("building the site: %w", err)
		}
	}
	return s, nil
}

// Paths yields every URL path of the site on the given day. Assets come first,
// so that a page uploaded in this order never names a file that is not yet there.
func (s *Site) Paths(today day.Date) iter.Seq[string] {
	fixed := slices.Sorted(maps.Keys(s.files))
	isAsset := func(path string) bool { return strings.HasPrefix(path, assetDir) }
	paths := slices.DeleteFunc(slices.Clone(fixed), func(path string) bool { return !isAsset(path) })
	paths = append(paths, slices.DeleteFunc(fixed, isAsset)...)
	for _, family := range s.series {
		paths = append(paths, family.paths(today)...)
	}
	return slices.Values(paths)
}

// Render gives one path as it stands on the given day: the same bytes for the same inputs.
func (s *Site) Render(ctx context.Context, path string, today day.Date) (File, error) {
	if render, ok := s.files[path]; ok {
		return render()
	}
	for _, family := range s.series {
		if file, err := family.render(ctx, path, today); !errors.Is(err, ErrNotFound) {
			return file, err
		}
	}
	return File{}, ErrNotFound
}
