// Package grade names the three difficulties that every puzzle comes in.
package grade

import (
	"time"

	"daybook/internal/words"
)

// Grade is a difficulty. Each puzzle package says what it means there.
type Grade string

// The grades.
const (
	Easy   Grade = "easy"
	Medium Grade = "medium"
	Hard   Grade = "hard"
)

// All lists the grades, easiest first.
func All() []Grade { return []Grade{Easy, Medium, Hard} }

// Name is what a player calls the grade.
func (g Grade) Name() words.Message {
	return map[Grade]words.Message{Easy: words.M("grade.easy"), Medium: words.M("grade.medium"), Hard: words.M("grade.hard")}[g]
}

// OfWeekday gives the grade of a daily puzzle, which rises through the week.
func OfWeekday(weekday time.Weekday) Grade {
	switch weekday {
	case time.Monday, time.Tuesday:
		return Easy
	case time.Saturday, time.Sunday:
		return Hard
	default:
		return Medium
	}
}
