package code_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// The referee judges puzzles and workings from their JSON alone, by trying every
// code. This file does not import the package that it judges.

type shownPuzzle struct {
	Grade string
	Clues []struct {
		Digits                 string
		RightPlace, WrongPlace int
	}
}

type shownStep struct {
	Technique, Title, Text string
	Rows                   []int
	Facts                  []shownFact
}

type shownFact struct {
	Digit    int
	Is       string
	Position int
}

// viaJSON gives what a client would see of a value.
func viaJSON[T any](t testing.TB, value any) (seen T) {
	t.Helper()
	data, err := json.Marshal(value)
	if err == nil {
		err = json.Unmarshal(data, &seen)
	}
	if err != nil {
		t.Fatal(err)
	}
	return seen
}

// A statement is "digit d is in the code" or "digit d is in position p". Each has a bit.
func statement(digit, position int) uint64 { return 1 << (digit*6 + position) }

type suspect struct {
	text   string
	truths uint64 // the statements that are true of it
	fits   uint64 // the rows that are true of it, row 1 in bit 1
}

var everySuspect = func() (suspects [6][]suspect) {
	suspects[0] = []suspect{{}}
	for position := 1; position <= 5; position++ {
		for _, s := range suspects[position-1] {
			for digit := range 10 {
				if s.truths&statement(digit, 0) == 0 {
					longer := suspect{text: s.text + strconv.Itoa(digit), truths: s.truths | statement(digit, 0) | statement(digit, position)}
					suspects[position] = append(suspects[position], longer)
				}
			}
		}
	}
	return suspects
}()

// beliefs are statements held to be true or false.
type beliefs struct{ yes, no uint64 }

func (b beliefs) and(facts []shownFact) beliefs {
	for _, fact := range facts {
		if fact.Is == "present" || fact.Is == "at" {
			b.yes |= statement(fact.Digit, fact.Position)
		} else {
			b.no |= statement(fact.Digit, fact.Position)
		}
	}
	return b
}

func (b beliefs) include(other beliefs) bool { return other.yes&^b.yes == 0 && other.no&^b.no == 0 }

type referee struct {
	rows     []int
	suspects []suspect
}

//go:norace
func newReferee(puzzle shownPuzzle) referee {
	r := referee{suspects: slices.Clone(everySuspect[len(puzzle.Clues[0].Digits)])}
	for i, clue := range puzzle.Clues {
		r.rows = append(r.rows, i+1)
		var shown [256]bool
		for _, char := range clue.Digits {
			shown[char] = true
		}
		for j, s := range r.suspects {
			right, wrong := 0, 0
			for k := range len(s.text) {
				if char := s.text[k]; char == clue.Digits[k] {
					right++
				} else if shown[char] {
					wrong++
				}
			}
			if right == clue.RightPlace && wrong == clue.WrongPlace {
				r.suspects[j].fits |= 1 << (i + 1)
			}
		}
	}
	return r
}

// given returns the codes that fit some rows and beliefs, and all that those codes agree on.
//
//go:norace
func (r referee) given(rows []int, known beliefs) (count int, last string, agreed beliefs) {
	var wanted uint64
	for _, row := range rows {
		wanted |= 1 << row
	}
	agreed = beliefs{^uint64(0), ^uint64(0)}
	for _, s := range r.suspects {
		if s.fits&wanted == wanted && s.truths&known.yes == known.yes && s.truths&known.no == 0 {
			count, last = count+1, s.text
			agreed = beliefs{agreed.yes & s.truths, agreed.no &^ s.truths}
		}
	}
	return count, last, agreed
}

// margin is the fewest codes still possible when any one row is ignored.
func (r referee) margin() int {
	fewest := len(r.suspects)
	for i := range r.rows {
		count, _, _ := r.given(slices.Delete(slices.Clone(r.rows), i, i+1), beliefs{})
		fewest = min(fewest, count)
	}
	return fewest
}

func (r referee) oneRowAtATimeIsEnough() bool {
	var known beliefs
	for {
		before := known
		for _, row := range r.rows {
			var count int
			if count, _, known = r.given([]int{row}, known); count == 1 {
				return true
			}
		}
		if known == before {
			return false
		}
	}
}

// follows reports whether each step's facts follow from its rows and earlier facts.
func (r referee) follows(known beliefs, steps []shownStep) error {
	for _, step := range steps {
		count, _, agreed := r.given(step.Rows, known)
		if known = known.and(step.Facts); count == 0 || !agreed.include(known) {
			return fmt.Errorf("does not follow: %+v", step)
		}
	}
	return nil
}

// judgeWorking checks everything that is promised of any puzzle's working.
func (r referee) judgeWorking(steps []shownStep, answer string) error {
	if len(steps) == 0 {
		return errors.New("there is no working")
	}
	var known beliefs
	for _, step := range steps {
		if err := r.judgeForm(step); err != nil {
			return fmt.Errorf("%w: %+v", err, step)
		}
		if known.include(known.and(step.Facts)) {
			return fmt.Errorf("says nothing new: %+v", step)
		}
		known = known.and(step.Facts)
	}
	var placed []shownFact
	for i, char := range answer {
		placed = append(placed, shownFact{int(char - '0'), "at", i + 1})
	}
	if last := steps[len(steps)-1]; !slices.Equal(last.Facts, placed) {
		return fmt.Errorf("the last facts are %v, not %v", last.Facts, placed)
	}
	return r.follows(beliefs{}, steps)
}

func (r referee) judgeForm(step shownStep) error {
	if step.Technique == "" || step.Title == "" || step.Rows == nil {
		return errors.New("lacks a field")
	}
	if !strings.HasSuffix(step.Text, ".") || step.Text[0] < 'A' || step.Text[0] > 'Z' ||
		slices.ContainsFunc([]string{"%", "{", "step.", "  ", " ,", " .", "()"}, func(flaw string) bool { return strings.Contains(step.Text, flaw) }) {
		return errors.New("is not well-formed prose")
	}
	for i, row := range step.Rows {
		if !slices.Contains(r.rows, row) || i > 0 && row <= step.Rows[i-1] || !strings.Contains(step.Text, strconv.Itoa(row)) {
			return fmt.Errorf("cites row %d wrongly", row)
		}
	}
	for _, fact := range step.Facts {
		positions := map[string][]int{"absent": {0}, "present": {0}, "at": {1, 2, 3, 4, 5}, "notAt": {1, 2, 3, 4, 5}}[fact.Is]
		if !slices.Contains(positions, fact.Position) || !strings.Contains(step.Text, strconv.Itoa(fact.Digit)) {
			return fmt.Errorf("states %v wrongly", fact)
		}
	}
	return nil
}

// idleStep returns a step that the answer does not rest on, if there is one. A
// step earns its place by placing a digit, or by being needed for a later one.
func (r referee) idleStep(steps []shownStep) *shownStep {
	var known beliefs
	for i, step := range steps {
		places := slices.ContainsFunc(step.Facts, func(f shownFact) bool { return f.Is == "at" })
		if !places && r.follows(known, steps[i+1:]) == nil {
			return &step
		}
		known = known.and(step.Facts)
	}
	return nil
}
