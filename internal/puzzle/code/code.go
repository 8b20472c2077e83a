// Package code is the code puzzle: its rules, a generator, a reader for pasted
// puzzles, and the working that explains an answer one idea at a time.
package code

import (
	"fmt"
	"strings"

	"daybook/internal/puzzle/grade"
	"daybook/internal/words"
)

// Length is the number of digits in a code and in a clue row.
const Length = 3

// Code is three digits, written "042". Those of an answer or a guess are
// distinct; a clue row from somebody else's puzzle may repeat one.
type Code [Length]int

// ParseCode reads a guess. Its error is a words.Message.
func ParseCode(text string) (Code, error) {
	var c Code
	if err := c.UnmarshalText([]byte(text)); err != nil {
		return Code{}, err
	}
	if setOf(c[:]...).size() < Length {
		return Code{}, words.M("lock.repeat")
	}
	return c, nil
}

func (c Code) String() string { return fmt.Sprintf("%d%d%d", c[0], c[1], c[2]) }

// MarshalText writes the three digits.
func (c Code) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads three digits, distinct or not.
func (c *Code) UnmarshalText(text []byte) error {
	if strings.Trim(string(text), "0123456789") != "" {
		return words.M("lock.notDigits")
	}
	if len(text) != Length {
		return words.M("lock.length")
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

// correct is the number of the clue's digits that are in the answer.
func (c Clue) correct() int { return c.RightPlace + c.WrongPlace }

// Puzzle is what a player is shown.
type Puzzle struct {
	Grade grade.Grade `json:"grade,omitempty"`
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
