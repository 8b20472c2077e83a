package build

import (
	"bytes"
	"fmt"
	"html/template"
	"io/fs"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"daybook/site"
)

// view is a kind of page. The view "code/daily" is site/code/daily.page.html inside the layout, with
// daily.page.ts and daily.page.css beside it; where either is missing, shared/plain.page.* stands in.
// Every other .html file defines templates that all views can use.
type view struct {
	template      *template.Template
	Script, Style *bundle
}

// page is one use of a view.
type page struct {
	Path string
	View string
	// Title goes before the site's own title.
	Title       string
	Description string
	// Nav is the address of the navigation link to mark as current.
	Nav string
	// Unlisted keeps the page out of search engines.
	Unlisted bool
	// Data is for the view's template.
	Data any
}

// addPage registers a page that is the same every day.
func (s *Site) addPage(p page) {
	s.files[p.Path] = func() (File, error) { return s.renderPage(p) }
	if !p.Unlisted {
		s.listed = append(s.listed, p.Path)
	}
}

func (s *Site) renderPage(p page) (File, error) {
	v, ok := s.views[p.View]
	if !ok {
		return File{}, fmt.Errorf("rendering %s: there is no view %q", p.Path, p.View)
	}
	var body bytes.Buffer
	err := v.template.ExecuteTemplate(&body, "layout", struct {
		page
		*view
		Site Config
	}{p, v, s.config})
	if err != nil {
		return File{}, fmt.Errorf("rendering %s: %w", p.Path, err)
	}
	return newFile(p.Path, body.Bytes()), nil
}

func loadViews(s *Site) error {
	names, err := fs.Glob(site.FS, "*/*.html")
	if err != nil {
		return err
	}
	partials := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return strings.HasSuffix(name, ".page.html") })
	layout, err := template.New("").Funcs(template.FuncMap{"digit": digitSVG, "split": strings.Split}).ParseFS(site.FS, partials...)
	if err != nil {
		return err
	}

	bundles := map[string]*bundle{}
	bundleFor := func(view, ext string) *bundle {
		entry := view + ".page" + ext
		if _, err := fs.Stat(site.FS, entry); err != nil {
			entry = "shared/plain.page" + ext
		}
		if bundles[entry] == nil {
			bundles[entry] = new(bundle)
		}
		return bundles[entry]
	}
	s.views = map[string]*view{}
	for _, file := range names {
		name, isView := strings.CutSuffix(file, ".page.html")
		if !isView {
			continue
		}
		t, err := template.Must(layout.Clone()).ParseFS(site.FS, file)
		if err != nil {
			return err
		}
		s.views[name] = &view{template: t, Script: bundleFor(name, ".ts"), Style: bundleFor(name, ".css")}
	}
	return s.addBundles(bundles)
}

// addBundles builds each entry into its place, all at once, and registers the files.
func (s *Site) addBundles(bundles map[string]*bundle) error {
	var group errgroup.Group
	for entry, b := range bundles {
		group.Go(func() (err error) {
			*b, err = newBundle(site.FS, entry)
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	for _, b := range bundles {
		for path, body := range b.files {
			s.addFile(path, body)
		}
	}
	return nil
}
