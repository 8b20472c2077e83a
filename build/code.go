package build

import (
	"encoding/json"

	"daybook/internal/code"
)

// addCode registers the daily code puzzle and the practice puzzle.
func addCode(s *Site) error {
	s.addDaily(daily{
		Game: "code", Name: "Code puzzle", Home: "/", View: "code/daily",
		Description: "Three digits, a few true clues and one answer. A new logic puzzle every day.",
		Paper: func(public json.RawMessage) (any, error) {
			var puzzle code.Puzzle
			err := json.Unmarshal(public, &puzzle)
			return puzzle.Clues, err
		},
	})
	clues := code.Practice().Clues
	s.addPage(page{
		Path: "/practice/", View: "code/practice", Nav: "/how-to-play/", Title: "Practice puzzle",
		Description: "Solve a code puzzle one idea at a time, with no clock.",
		Data:        map[string]any{"clues": clues, "working": code.Working(clues)},
	})
	return nil
}
