package code_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"testing"

	"daybook/internal/puzzle/code"
	"daybook/internal/puzzle/grade"
	"daybook/internal/words"
)

// limits restates the table of grades.
var limits = map[string]struct{ daysAWeek, fewestRows, mostRows, margin int }{
	"easy":   {2, 1, 1, 2},
	"medium": {3, 2, 2, 3},
	"hard":   {2, 2, 3, 6},
}

func judgeGenerated(puzzle shownPuzzle, steps []shownStep, answer string) error {
	r, limit := newReferee(puzzle), limits[puzzle.Grade]
	kinds := map[[2]int]bool{}
	for _, clue := range puzzle.Clues {
		kinds[[2]int{clue.RightPlace, clue.WrongPlace}] = true
		if d := clue.Digits; d[0] == d[1] || d[0] == d[2] || d[1] == d[2] || clue.RightPlace+clue.WrongPlace > 2 {
			return fmt.Errorf("row %v is not allowed", clue)
		}
	}
	mostRows := 0
	for _, step := range steps {
		mostRows = max(mostRows, len(step.Rows))
		if step.Technique == "what-if" {
			return errors.New("it needs a supposition")
		}
	}
	switch count, solution, _ := r.given(r.rows, beliefs{}); {
	case count != 1 || solution != answer:
		return fmt.Errorf("%d codes fit, and the answer is given as %s", count, answer)
	case len(r.rows) < 4 || len(r.rows) > 5 || len(kinds) < 3:
		return fmt.Errorf("%d rows with %d kinds of label", len(r.rows), len(kinds))
	case r.margin() < limit.margin:
		return fmt.Errorf("ignoring a row leaves only %d codes", r.margin())
	case mostRows < limit.fewestRows || mostRows > limit.mostRows:
		return fmt.Errorf("the widest step reads %d rows", mostRows)
	case puzzle.Grade != "easy" && r.oneRowAtATimeIsEnough():
		return errors.New("one row at a time is enough")
	}
	if step := r.idleStep(steps); step != nil {
		return fmt.Errorf("the answer does not rest on %+v", *step)
	}
	return r.judgeWorking(steps, answer)
}

func TestGeneratedPuzzlesKeepEveryPromise(t *testing.T) {
	t.Parallel()
	const perGrade = 2000
	type sample struct {
		labels  map[[2]int]int
		answers map[string]int
	}
	samples := map[grade.Grade]sample{}
	t.Run("each puzzle", func(t *testing.T) {
		for seed, g := range grade.All() {
			seen := sample{map[[2]int]int{}, map[string]int{}}
			samples[g] = seen
			t.Run(string(g), func(t *testing.T) {
				t.Parallel()
				rng := rand.New(rand.NewPCG(uint64(seed), 1))
				for range perGrade {
					made, answer := code.Generate(rng, g)
					puzzle := viaJSON[shownPuzzle](t, made)
					if puzzle.Grade != string(g) {
						t.Fatalf("got a puzzle of grade %q", puzzle.Grade)
					}
					if err := judgeGenerated(puzzle, viaJSON[[]shownStep](t, code.Working(made.Clues, words.English())), answer.String()); err != nil {
						t.Fatalf("%v: %v", puzzle, err)
					}
					seen.answers[answer.String()]++
					for _, clue := range puzzle.Clues {
						seen.labels[[2]int{clue.RightPlace, clue.WrongPlace}]++
					}
				}
			})
		}
	})

	labels, rows, answers := map[[2]int]int{}, 0, map[string]int{}
	for g, seen := range samples {
		for label, n := range seen.labels {
			labels[label] += n * limits[string(g)].daysAWeek
			rows += n * limits[string(g)].daysAWeek
		}
		for answer, n := range seen.answers {
			answers[answer] += n
		}
	}
	for _, label := range [][2]int{{0, 0}, {1, 0}, {0, 1}, {2, 0}, {0, 2}, {1, 1}} {
		share := float64(labels[label]) / float64(rows)
		t.Logf("label %v is on %.1f%% of a week's rows", label, 100*share)
		if share < 0.1 {
			t.Errorf("label %v is on fewer than one row in ten", label)
		}
	}

	// With 719 degrees of freedom, uniform answers pass 842 once in a thousand samples.
	expected, chiSquared := 3.0*perGrade/720, 0.0
	for _, s := range everySuspect {
		off := float64(answers[s.text]) - expected
		chiSquared += off * off / expected
	}
	if chiSquared > 842 {
		t.Errorf("answers are not uniform: chi-squared is %.0f", chiSquared)
	}
}

func TestPracticeIsAnEasyPuzzle(t *testing.T) {
	practice := code.Practice()
	puzzle := viaJSON[shownPuzzle](t, practice)
	if err := judgeGenerated(puzzle, viaJSON[[]shownStep](t, code.Working(practice.Clues, words.English())), "175"); err != nil || puzzle.Grade != "easy" {
		t.Errorf("%v: %v", puzzle, err)
	}
}

func TestASeedRepeats(t *testing.T) {
	for _, g := range grade.All() {
		first, _ := code.Generate(rand.New(rand.NewPCG(7, 7)), g)
		second, _ := code.Generate(rand.New(rand.NewPCG(7, 7)), g)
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
		if judgeGenerated(puzzle, spoil(viaJSON[[]shownStep](t, code.Working(practice.Clues, words.English()))), "175") == nil {
			t.Errorf("%s went unnoticed", name)
		}
	}
}

func BenchmarkGenerate(b *testing.B) {
	for _, g := range grade.All() {
		b.Run(string(g), func(b *testing.B) {
			rng := rand.New(rand.NewPCG(1, 1))
			for b.Loop() {
				code.Generate(rng, g)
			}
		})
	}
}
