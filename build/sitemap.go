package build

import (
	"context"
	"encoding/xml"
	"fmt"
	"html"
	"strings"

	"daybook/internal/day"
	"daybook/internal/puzzle"
)

const (
	sitemapIndex = "/sitemap.xml"
	sitemapPages = "/sitemap-pages.xml"
)

// addSitemap registers robots.txt and, since a sitemap's addresses must be absolute, a sitemap if the site
// knows its own. There is a file for each month, so that only the newest changes from day to day.
func addSitemap(s *Site) error {
	robots := "User-agent: *\nDisallow: /api/\n"
	if s.config.PublicURL != "" {
		robots += "\nSitemap: " + s.config.PublicURL + sitemapIndex + "\n"
		s.series = append(s.series, series{paths: s.sitemapPaths, render: s.renderSitemap})
	}
	s.addFile("/robots.txt", cacheBriefly, []byte(robots))
	return nil
}

func (m month) sitemap() string { return "/sitemap-" + m.String() + ".xml" }

// sitemapParts gives the files that the index names.
func (s *Site) sitemapParts(today day.Date) []string {
	parts := []string{sitemapPages}
	for _, m := range months(s.config.FirstDay, today) {
		parts = append(parts, m.sitemap())
	}
	return parts
}

func (s *Site) sitemapPaths(today day.Date) []string {
	return append(s.sitemapParts(today), sitemapIndex)
}

func (s *Site) renderSitemap(_ context.Context, path string, today day.Date) (File, error) {
	switch path {
	case sitemapIndex:
		return s.sitemapFile(path, "sitemapindex", "sitemap", s.sitemapParts(today))
	case sitemapPages:
		return s.sitemapFile(path, "urlset", "url", append([]string{archivePath}, s.listed...))
	}
	for _, m := range months(s.config.FirstDay, today) {
		if path != m.sitemap() {
			continue
		}
		pages := []string{m.path()}
		for _, game := range puzzle.Games {
			for date := range day.Range(max(m.first(), s.firstDay(game)), min(m.last(), today)) {
				pages = append(pages, datedPath(game, date))
			}
		}
		return s.sitemapFile(path, "urlset", "url", pages)
	}
	return File{}, ErrNotFound
}

func (s *Site) sitemapFile(path, root, item string, paths []string) (File, error) {
	var body strings.Builder
	fmt.Fprintf(&body, "%s<%s xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n", xml.Header, root)
	for _, listed := range paths {
		fmt.Fprintf(&body, "<%s><loc>%s</loc></%[1]s>\n", item, html.EscapeString(s.config.PublicURL+listed))
	}
	fmt.Fprintf(&body, "</%s>\n", root)
	return newFile(path, cacheBriefly, []byte(body.String())), nil
}
