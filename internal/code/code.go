// Package code is the code puzzle: its rules, a generator, a reader for pasted
// puzzles, and the working that explains an answer one idea at a time.
package code

import (
	"errors"
	"fmt"
	"strings"

	"daybook/internal/grade"
)

// length is the number of digits in a code and in a clue row.
const length = 3

// Code is three digits, written "042". Those of an answer or a guess are
// distinct; a clue row from somebody else's puzzle may repeat one.
type Code [length]int

// ParseCode reads a guess. Its errors are sentences fit for a player.
func ParseCode(text string) (Code, error) {
	var c Code
	if err := c.UnmarshalText([]byte(text)); err != nil {
		return Code{}, err
	}
	if setOf(c[:]...).size() < length {
		return Code{}, errors.New("The code has three different digits, so use each digit only once.")
	}
	return c, nil
}

func (c Code) String() string { return fmt.Sprintf("%d%d%d", c[0], c[1], c[2]) }

// MarshalText writes the three digits.
func (c Code) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads three digits, distinct or not.
func (c *Code) UnmarshalText(text []byte) error {
	if strings.Trim(string(text), "0123456789") != "" {
		return errors.New("A code holds only the digits 0 to 9.")
	}
	if len(text) != length {
		return errors.New("A code is exactly three digits.")
	}
	for place, char := range text {
		c[place] = int(char - '0')
	}
	return nil
}

// Clue is a row of digits with exact counts of how many of them are in the
// answer in that position, and how many elsewhere. A digit that the row
// repeats is counted once.
type Clue struct {
	Digits     Code `json:"digits"`
	RightPlace int  `json:"rightPlace"`
	WrongPlace int  `json:"wrongPlace"`
}

// Score gives the clue that a row of digits makes for an answer.
func Score(digits, answer Code) Clue {
	clue := Clue{Digits: digits}
	shown := setOf(digits[:]...)
	for place, digit := range answer {
		if digits[place] == digit {
			clue.RightPlace++
		} else if shown.has(digit) {
			clue.WrongPlace++
		}
	}
	return clue
}

// Label puts the clue's counts into words.
func (c Clue) Label() string {
	right, wrong := c.RightPlace, c.WrongPlace
	switch {
	case right == 0 && wrong == 0:
		return "None correct"
	case wrong == 0:
		return fmt.Sprintf("%d correct digit%s, right place%[2]s", right, plural(right))
	case right == 0:
		return fmt.Sprintf("%d correct digit%s, wrong place%[2]s", wrong, plural(wrong))
	default:
		return fmt.Sprintf("%d right place%s, %d wrong place%s", right, plural(right), wrong, plural(wrong))
	}
}

// correct is the number of the clue's digits that are in the answer.
func (c Clue) correct() int { return c.RightPlace + c.WrongPlace }

// Puzzle is what a player is shown.
type Puzzle struct {
	Grade grade.Grade `json:"grade"`
	Clues []Clue      `json:"clues"`
}

// Practice returns the fixed puzzle that teaches the game.
func Practice() Puzzle {
	return Puzzle{Grade: grade.Easy, Clues: []Clue{
		{Digits: Code{3, 8, 6}},
		{Digits: Code{8, 3, 5}, RightPlace: 1},
		{Digits: Code{6, 1, 8}, WrongPlace: 1},
		{Digits: Code{7, 9, 1}, WrongPlace: 2},
	}}
}
