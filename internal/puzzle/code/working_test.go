package code_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"daybook/internal/puzzle/code"
	"daybook/internal/words"
)

var update = flag.Bool("update", false, "rewrite the transcripts in testdata")

// checkTranscript holds a file of cases to what is made of them now. A case is
// its input, a line "--", its output and a line "==".
func checkTranscript(t *testing.T, path string, output func(input string) string) string {
	t.Helper()
	want, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	var got strings.Builder
	for block := range strings.SplitSeq(strings.TrimSuffix(string(want), "==\n"), "==\n") {
		input, recorded, _ := strings.Cut(block, "--\n")
		made := output(input)
		if made != recorded && !*update {
			t.Errorf("for\n%sgot\n%swant\n%s", input, made, recorded)
		}
		got.WriteString(input + "--\n" + made + "==\n")
	}
	if *update {
		if err := os.WriteFile(path, []byte(got.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return got.String()
}

func TestWorkingsReadAsRecorded(t *testing.T) {
	transcript := checkTranscript(t, "testdata/workings.txt", func(input string) string {
		clues, err := readClues(input)
		if err != nil {
			t.Fatal(err)
		}
		var text strings.Builder
		for _, step := range code.Working(clues, words.English()) {
			fmt.Fprintf(&text, "%s %v %v\n    %s\n", step.Technique, step.Rows, step.Facts, step.Text)
		}
		return text.String()
	})
	manual, err := os.ReadFile("../../../docs/code-puzzle.md")
	if err != nil {
		t.Fatal(err)
	}
	for id, title := range code.TechniqueTitles() {
		if !strings.Contains(transcript, "\n"+id+" [") {
			t.Errorf("no recorded working uses %s", id)
		}
		if !strings.Contains(string(manual), fmt.Sprintf("| %s | `%s` |", title, id)) {
			t.Errorf("the manual does not list %s", id)
		}
	}
}

// foreignPuzzle makes a puzzle with one answer and none of the generator's
// manners: rows may repeat a digit, have three correct or be spare.
func foreignPuzzle(rng *rand.Rand) ([]code.Clue, code.Code) {
	answer := code.Code(rng.Perm(10))
	var clues []code.Clue
	for len(code.Solutions(clues)) > 1 {
		clues = append(clues, code.Score(code.Code{rng.IntN(10), rng.IntN(10), rng.IntN(10)}, answer))
	}
	for spare := code.SpareRows(clues); len(spare) > 0 && rng.IntN(10) > 0; spare = code.SpareRows(clues) {
		clues = slices.Delete(clues, spare[0]-1, spare[0])
	}
	return clues, answer
}

func TestAnyPuzzleWithOneAnswerHasASoundWorking(t *testing.T) {
	t.Parallel()
	rng := rand.New(rand.NewPCG(2, 2))
	for range 400 {
		clues, answer := foreignPuzzle(rng)
		r := newReferee(viaJSON[shownPuzzle](t, code.Puzzle{Clues: clues}))
		if count, solution, _ := r.given(r.rows, beliefs{}); count != 1 || solution != answer.String() {
			t.Fatalf("%v: %d codes fit, and not just %s", clues, count, answer)
		}
		if err := r.judgeWorking(viaJSON[[]shownStep](t, code.Working(clues, words.English())), answer.String()); err != nil {
			t.Fatalf("%v: %v", clues, err)
		}
	}
}

func TestThereIsNoWorkingWithoutOneAnswer(t *testing.T) {
	several, none := code.Practice().Clues[:3], []code.Clue{{Digits: code.Code{1, 7, 5}, RightPlace: 2, WrongPlace: 1}}
	for _, clues := range [][]code.Clue{nil, several, none} {
		if steps := code.Working(clues, words.English()); steps == nil || len(steps) > 0 {
			t.Errorf("%v: got %#v, want an empty list", clues, steps)
		}
	}
}
