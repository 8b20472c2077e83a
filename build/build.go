// Package build lists the site's paths and renders any one of them.
package build

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"

	"daybook/internal/day"
)

// sections lists the parts of the site. Each registers its own pages and files, in this order.
var sections = []func(*Site) error{
	addCode,
	addArchive,
	addHelp,
	addBinary,
	addLeagues,
	addMe,
	addPreview,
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
	views   map[string]*view
	files   map[string]func() (File, error)
	series  []series
	dailies []daily
	// listed are the fixed pages that search engines may show.
	listed []string
}

// series is a family of paths that depends on the date.
type series struct {
	paths func(today day.Date) iter.Seq[string]
	// render answers ErrNotFound for a path outside the family.
	render func(ctx context.Context, path string, today day.Date) (File, error)
}

// New bundles the scripts and styles and parses the templates.
func New(config Config, puzzles Puzzles) (*Site, error) {
	if config.Title == "" {
		config.Title = "Daybook"
	}
	config.PublicURL = strings.TrimRight(config.PublicURL, "/")
	s := &Site{config: config, puzzles: puzzles, files: map[string]func() (File, error){}}
	for _, add := range slices.Insert(slices.Clone(sections), 0, loadViews) {
		if err := add(s); err != nil {
			return nil, fmt.Errorf("building the site: %w", err)
		}
	}
	return s, nil
}

// Paths yields every URL path of the site on the given day. Assets come first,
// so that a page uploaded in this order never names a file that is not yet there.
func (s *Site) Paths(today day.Date) iter.Seq[string] {
	return func(yield func(string) bool) {
		fixed := slices.Sorted(maps.Keys(s.files))
		for _, assets := range []bool{true, false} {
			for _, path := range fixed {
				if strings.HasPrefix(path, assetDir) == assets && !yield(path) {
					return
				}
			}
		}
		for _, family := range s.series {
			for path := range family.paths(today) {
				if !yield(path) {
					return
				}
			}
		}
	}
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
