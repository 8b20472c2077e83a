package build

import (
	"context"
	"encoding/json"
	"fmt"
	"iter"
	"strings"

	"daybook/internal/day"
	"daybook/internal/grade"
)

// daysAhead is how far past today the dated pages run, so that a late publisher breaks no link.
const daysAhead = 7

// daily is a game with one puzzle a day. Its view calls the "daily" template and defines the
// blocks "cover" (shown before Begin), "notes" (the facing page) and "paper" (a past puzzle, to print).
type daily struct {
	// Game is its name in the API and in the paths of its dated pages.
	Game string
	Name string
	// Home is the page that holds no date.
	Home        string
	View        string
	Description string
	// Paper turns a past day's public puzzle into what the "paper" block is given.
	Paper func(public json.RawMessage) (any, error)
}

// dailyData is what a daily view finds in .Data. The home page has only the game.
type dailyData struct {
	daily
	Date, Heading, Month string
	Grade                grade.Grade
	Previous, Next       string
	// Puzzle is nil until the date is past.
	Puzzle any
}

// addDaily registers a game's home page and dated pages, and gives it a calendar in the archive.
func (s *Site) addDaily(game daily) {
	s.dailies = append(s.dailies, game)
	s.addPage(page{
		Path: game.Home, View: game.View, Nav: game.Home, Data: dailyData{daily: game},
		Title: "Today’s " + strings.ToLower(game.Name), Description: game.Description,
	})
	s.series = append(s.series, series{
		paths: func(today day.Date) iter.Seq[string] {
			return func(yield func(string) bool) {
				for date := range day.Range(s.config.FirstDay, today+daysAhead) {
					if !yield(game.path(date)) {
						return
					}
				}
			}
		},
		render: func(ctx context.Context, path string, today day.Date) (File, error) {
			date, err := day.Parse(strings.Trim(strings.TrimPrefix(path, "/"+game.Game), "/"))
			if err != nil || path != game.path(date) || date < s.config.FirstDay || date > today+daysAhead {
				return File{}, ErrNotFound
			}
			return s.renderDated(ctx, game, date, today)
		},
	})
}

func (game daily) path(date day.Date) string { return fmt.Sprintf("/%s/%s/", game.Game, date) }

func (s *Site) renderDated(ctx context.Context, game daily, date, today day.Date) (File, error) {
	data := dailyData{
		daily: game, Date: date.String(), Heading: longDate(date), Month: monthOf(date).path(),
		Grade: grade.OfWeekday(date.Time().Weekday()),
	}
	if date > s.config.FirstDay {
		data.Previous = game.path(date - 1)
	}
	if date < today {
		data.Next = game.path(date + 1)
		public, err := s.puzzles.PublicPuzzle(ctx, game.Game, date)
		if err == nil {
			data.Puzzle, err = game.Paper(public)
		}
		if err != nil {
			return File{}, fmt.Errorf("reading the %s puzzle of %s: %w", game.Game, date, err)
		}
	}
	return s.renderPage(page{
		Path: game.path(date), View: game.View, Nav: game.Home, Data: data,
		Title: game.Name + " for " + data.Heading, Description: game.Description,
	})
}

func longDate(date day.Date) string { return date.Time().Format("Monday 2 January 2006") }
