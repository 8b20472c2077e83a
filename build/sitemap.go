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

// addSitemap needs the site to know its own address, since those in a sitemap must be absolute.
// There is a file for each month, so that only the newest changes from day to day.
func addSitemap(e *edition) error {
	if e.config.PublicURL != "" {
		e.series = append(e.series, series{paths: e.sitemapParts, render: e.renderSitemap})
	}
	return nil
}

// addRobots registers robots.txt, and the index of every language's sitemap to which it points.
func addRobots(e *edition) error {
	robots := "User-agent: *\nDisallow: /api/\n"
	if e.config.PublicURL != "" {
		robots += "\nSitemap: " + e.config.PublicURL + sitemapIndex + "\n"
		e.series = append(e.series, series{
			paths:  func(day.Date) []string { return []string{sitemapIndex} },
			render: e.renderSitemapIndex,
		})
	}
	e.addFile("/robots.txt", cacheBriefly, []byte(robots))
	return nil
}

func (m month) sitemap() string { return "/sitemap-" + m.String() + ".xml" }

// sitemapParts gives the files that the index names.
func (e *edition) sitemapParts(today day.Date) []string {
	parts := []string{sitemapPages}
	for _, m := range months(e.config.FirstDay, today) {
		parts = append(parts, m.sitemap())
	}
	return parts
}

func (e *edition) renderSitemapIndex(_ context.Context, path string, today day.Date) (File, error) {
	if path != sitemapIndex {
		return File{}, ErrNotFound
	}
	var parts []string
	for _, language := range e.site.editions {
		for _, part := range e.sitemapParts(today) {
			parts = append(parts, language.root+part)
		}
	}
	return e.sitemapFile(path, "sitemapindex", "sitemap", parts)
}

func (e *edition) renderSitemap(_ context.Context, path string, today day.Date) (File, error) {
	if path == sitemapPages {
		return e.sitemapFile(path, "urlset", "url", append([]string{archivePath}, e.listed...))
	}
	for _, m := range months(e.config.FirstDay, today) {
		if path != m.sitemap() {
			continue
		}
		pages := []string{m.path()}
		for _, game := range puzzle.Games {
			for date := range day.Range(max(m.first(), e.firstDay(game)), min(m.last(), today)) {
				pages = append(pages, datedPath(game, date))
			}
		}
		return e.sitemapFile(path, "urlset", "url", pages)
	}
	return File{}, ErrNotFound
}

func (e *edition) sitemapFile(path, root, item string, paths []string) (File, error) {
	var body strings.Builder
	fmt.Fprintf(&body, "%s<%s xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n", xml.Header, root)
	for _, listed := range paths {
		fmt.Fprintf(&body, "<%s><loc>%s</loc></%[1]s>\n", item, html.EscapeString(e.config.PublicURL+e.root+listed))
	}
	fmt.Fprintf(&body, "</%s>\n", root)
	return newFile(path, cacheBriefly, []byte(body.String())), nil
}
