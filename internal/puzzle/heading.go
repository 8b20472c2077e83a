package puzzle

import (
	"slices"
	"strings"
	"unicode"

	"daybook/internal/puzzle/grade"
	"daybook/internal/puzzle/plaintext"
	"daybook/internal/words"
)

// Heading is the line above a printed puzzle, by which Read tells it from the one before.
func (g *Game) Heading(number int, level grade.Grade) words.Message {
	return words.M("printed.gradedHeading", "game", g.Name, "number", number, "grade", slices.Index(grade.All(), level))
}

// headings knows each game's Heading in every language, whatever its number.
type headings map[string]*Game

func allHeadings() headings {
	all := headings{}
	for _, lang := range words.Languages() {
		for _, game := range Games {
			for _, level := range grade.All() {
				for _, spelling := range plaintext.Spellings(lang.Say(game.Heading(1, level))) {
					all[unnumbered(spelling)] = game
				}
			}
		}
	}
	return all
}

// gameOf gives nil for a line that is no heading.
func (h headings) gameOf(line string) *Game {
	if !strings.ContainsFunc(line, unicode.IsDigit) {
		return nil
	}
	return h[unnumbered(line)]
}

func unnumbered(line string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(strings.TrimSpace(line)), unicode.IsDigit), "#")
}
