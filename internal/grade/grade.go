// Package grade names the three difficulties that every puzzle comes in.
package grade

import (
	"fmt"
	"slices"
	"time"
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

// Parse reads a grade's name.
func Parse(name string) (Grade, error) {
	if !slices.Contains(All(), Grade(name)) {
		return "", fmt.Errorf("%q is not a grade: use easy, medium or hard", name)
	}
	return Grade(name), nil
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
