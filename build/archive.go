package build

import (
	"context"
	"iter"

	"daybook/internal/day"
)

const archivePath = "/archive/"

// archiveData is one month, with a calendar for each daily game.
type archiveData struct {
	Month, Heading string
	Previous, Next string
	// NextIsOut is false while the next month lies ahead. The script corrects a page that was published early.
	NextIsOut bool
	Games     []daily
	// Weeks run from Monday to Sunday.
	Weeks [][7]archiveDay
}

// archiveDay is a cell of a calendar; the zero value is a blank one.
type archiveDay struct {
	Number      int
	Date, Label string
	// InArchive days have a puzzle, or will have. Out ones are no longer ahead.
	InArchive, Out bool
}

// addArchive registers a page for each month, and /archive/ for the current one.
func addArchive(s *Site) error {
	first := s.config.FirstDay
	s.series = append(s.series, series{
		paths: func(today day.Date) iter.Seq[string] {
			return func(yield func(string) bool) {
				for m := range months(first, today+daysAhead) {
					if !yield(m.path()) {
						return
					}
				}
				yield(archivePath)
			}
		},
		render: func(_ context.Context, path string, today day.Date) (File, error) {
			if path == archivePath {
				return s.renderMonth(path, "Archive", monthOf(max(today, first)), today)
			}
			for m := range months(first, today+daysAhead) {
				if path == m.path() {
					return s.renderMonth(path, "Archive for "+m.name(), m, today)
				}
			}
			return File{}, ErrNotFound
		},
	})
	return nil
}

func (s *Site) renderMonth(path, title string, m month, today day.Date) (File, error) {
	data := archiveData{
		Month: m.String(), Heading: m.name(), Games: s.dailies,
		Next: (m + 1).path(), NextIsOut: m.last() < today,
	}
	if m > monthOf(s.config.FirstDay) {
		data.Previous = (m - 1).path()
	}
	start := m.first().Monday()
	data.Weeks = make([][7]archiveDay, (m.last()-start)/7+1)
	for date := range day.Range(m.first(), m.last()) {
		data.Weeks[(date-start)/7][(date-start)%7] = archiveDay{
			Number: date.Time().Day(), Date: date.String(), Label: longDate(date),
			InArchive: date >= s.config.FirstDay, Out: date >= s.config.FirstDay && date <= today,
		}
	}
	return s.renderPage(page{
		Path: path, View: "archive/month", Nav: archivePath, Title: title, Data: data,
		Description: "Every past puzzle, to play or to print.",
	})
}
