package code_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"

	"daybook/internal/puzzle/code"
	"daybook/internal/puzzle/grade"
)

// limits restates the table of grades.
var limits = map[string]struct{ daysAWeek, fewestSteps, mostSteps, mostRows, margin int }{
	"easy":   {2, 0, 0, 1, 2},
	"medium": {3, 1, 2, 2, 3},
	"hard":   {2, 3, 99, 3, 4},
}

func judgeGenerated(puzzle shownPuzzle, steps []shownStep, answer string) error {
	r, limit := newReferee(puzzle), limits[puzzle.Grade]
	kinds := map[[2]int]bool{}
	for _, clue := range puzzle.Clues {
		kinds[[2]int{clue.RightPlace, clue.WrongPlace}] = true
		if distinct := slices.Compact(slices.Sorted(slices.Values([]byte(clue.Digits)))); len(distinct) != len(answer) || clue.RightPlace+clue.WrongPlace >= len(answer) {
			return fmt.Errorf("row %v is not allowed", clue)
		}
	}
	mostRows, combining := 0, 0
	for _, step := range steps {
		mostRows = max(mostRows, len(step.Rows))
		combining += min(len(step.Rows)/2, 1)
		if step.Technique == "what-if" {
			return errors.New("it needs a supposition")
		}
	}
	switch count, solution, _ := r.given(r.rows, beliefs{}); {
	case count != 1 || solution != answer:
		return fmt.Errorf("%d codes fit, and the answer is given as %s", count, answer)
	case len(r.rows) < 4 || len(r.rows) > 7 || len(r.rows) > 5 && len(answer) == 3 || len(kinds) < 3:
		return fmt.Errorf("%d rows with %d kinds of label", len(r.rows), len(kinds))
	case r.margin() < limit.margin:
		return fmt.Errorf("ignoring a row leaves only %d codes", r.margin())
	case mostRows > limit.mostRows || combining < limit.fewestSteps || combining > limit.mostSteps:
		return fmt.Errorf("%d steps read several rows, and the widest reads %d", combining, mostRows)
	case puzzle.Grade != "easy" && r.oneRowAtATimeIsEnough():
		return errors.New("one row at a time is enough")
	}
	if step := r.idleStep(steps); step != nil {
		return fmt.Errorf("the answer does not rest on %+v", *step)
	}
	return r.judgeWorking(steps, answer)
}

// A sample is judged puzzles of one grade and length.
type sample struct {
	puzzles []code.Puzzle
	answers []code.Code
}

func judgedSample(t *testing.T, g grade.Grade, length, count int) (s sample) {
	rng := rand.New(rand.NewPCG(uint64(length), uint64(len(g)+int(g[0]))))
	for range count {
		answer := code.RandomCode(rng, length)
		made := code.Generate(rng, g, answer)
		puzzle := viaJSON[shownPuzzle](t, made)
		if err := judgeGenerated(puzzle, shownWorking(t, made.Clues), answer.String()); err != nil || puzzle.Grade != string(g) {
			t.Fatalf("%v: %v", puzzle, err)
		}
		s.puzzles, s.answers = append(s.puzzles, made), append(s.answers, answer)
	}
	return s
}

func TestDailyPuzzlesKeepEveryPromise(t *testing.T) {
	t.Parallel()
	const perGrade, aYearOfWeekends = 2000, 104
	daysWithLabel, answers := map[[2]int]int{}, map[string]int{}
	for _, g := range grade.All() {
		s := judgedSample(t, g, 3, perGrade)
		var shapes []string
		for i, puzzle := range s.puzzles {
			shapes = append(shapes, undisguised(s.answers[i].String(), digitsOf(puzzle.Clues)))
			answers[s.answers[i].String()]++
			labels := map[[2]int]bool{}
			for _, clue := range puzzle.Clues {
				labels[[2]int{clue.RightPlace, clue.WrongPlace}] = true
			}
			for label := range labels {
				daysWithLabel[label] += limits[string(g)].daysAWeek
			}
		}
		fewest := aYearOfWeekends
		for from := range len(shapes) - aYearOfWeekends {
			fewest = min(fewest, different(shapes[from:from+aYearOfWeekends]))
		}
		if t.Logf("%s: %d different puzzles, and at least %d in any %d", g, different(shapes), fewest, aYearOfWeekends); fewest < 85 {
			t.Errorf("%s puzzles are too alike", g)
		}
	}

	for _, label := range [][2]int{{0, 0}, {1, 0}, {0, 1}, {2, 0}, {0, 2}, {1, 1}} {
		share := float64(daysWithLabel[label]) / (7 * perGrade)
		if t.Logf("label %v is on %.0f%% of days", label, 100*share); share < 0.1 {
			t.Errorf("label %v is on fewer than one day in ten", label)
		}
	}

	// With 719 degrees of freedom, uniform answers pass 842 once in a thousand samples.
	expected, chiSquared := 3.0*perGrade/720, 0.0
	for _, s := range everySuspect[3] {
		off := float64(answers[s.text]) - expected
		chiSquared += off * off / expected
	}
	if chiSquared > 842 {
		t.Errorf("answers are not uniform: chi-squared is %.0f", chiSquared)
	}
}

func different(shapes []string) int { return len(slices.Compact(slices.Sorted(slices.Values(shapes)))) }

func TestLongerPuzzlesKeepEveryPromise(t *testing.T) {
	t.Parallel()
	for _, length := range []int{4, 5} {
		for _, g := range grade.All() {
			t.Run(fmt.Sprint(length, g), func(t *testing.T) {
				t.Parallel()
				s := judgedSample(t, g, length, 200)
				var shapes []string
				for i, puzzle := range s.puzzles[:104] {
					shapes = append(shapes, outline(s.answers[i], puzzle.Clues))
				}
				if different(shapes) < 85 {
					t.Errorf("only %d of 104 differ", different(shapes))
				}
			})
		}
	}
}

func TestPracticeIsAnEasyPuzzle(t *testing.T) {
	practice := code.Practice()
	puzzle := viaJSON[shownPuzzle](t, practice)
	if err := judgeGenerated(puzzle, shownWorking(t, practice.Clues), "175"); err != nil || puzzle.Grade != "easy" {
		t.Errorf("%v: %v", puzzle, err)
	}
}

func TestASeedRepeats(t *testing.T) {
	for _, g := range grade.All() {
		first := code.Generate(rand.New(rand.NewPCG(7, 7)), g, code.Code{0, 4, 2})
		second := code.Generate(rand.New(rand.NewPCG(7, 7)), g, code.Code{0, 4, 2})
		if !reflect.DeepEqual(first, second) {
			t.Errorf("got %v and then %v", first, second)
		}
	}
}

func TestTheRefereeCatchesBadWorkings(t *testing.T) {
	practice := code.Practice()
	puzzle := viaJSON[shownPuzzle](t, practice)
	for name, spoil := range map[string]func([]shownStep) []shownStep{
		"a missing step":  func(s []shownStep) []shownStep { return s[1:] },
		"no ending":       func(s []shownStep) []shownStep { return s[:len(s)-1] },
		"an uncited row":  func(s []shownStep) []shownStep { s[1].Rows = []int{}; return s },
		"a false fact":    func(s []shownStep) []shownStep { s[0].Facts[0].Is = "present"; return s },
		"a repeated step": func(s []shownStep) []shownStep { return append(s[:1:1], s...) },
		"an idle step": func(s []shownStep) []shownStep {
			return append([]shownStep{{"t", "T", "Rows 1 and 4 say that 3 is not first.", []int{1, 4}, []shownFact{{3, "notAt", 1}}}}, s...)
		},
	} {
		if judgeGenerated(puzzle, spoil(shownWorking(t, practice.Clues)), "175") == nil {
			t.Errorf("%s went unnoticed", name)
		}
	}
}

// BenchmarkLadder makes hard puzzles of each length with their workings, turn and turn about.
func BenchmarkLadder(b *testing.B) {
	rng := rand.New(rand.NewPCG(1, 1))
	var spent [code.MaxLength + 1]time.Duration
	for b.Loop() {
		for length := code.MinLength; length <= code.MaxLength; length++ {
			start := time.Now()
			workingOf(b, code.Generate(rng, grade.Hard, code.RandomCode(rng, length)).Clues)
			spent[length] += time.Since(start)
		}
	}
	b.ReportMetric(spent[3].Seconds()*1000/float64(b.N), "ms/three")
	b.ReportMetric(float64(spent[4])/float64(spent[3]), "four/three")
	b.ReportMetric(float64(spent[5])/float64(spent[3]), "five/three")
}
