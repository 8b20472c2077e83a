package code_test

import (
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"daybook/internal/puzzle/code"
	"daybook/internal/puzzle/plaintext"
)

func readClues(text string) ([]code.Clue, error) {
	puzzle, err := code.Read(plaintext.Lines(plaintext.From([]byte(text)), 1), new(plaintext.PassedOver))
	return puzzle.Clues, err
}

// reading gives the rows that are read from a text in their shortest form, or the error.
func reading(text string) string {
	clues, err := readClues(text)
	if err != nil {
		return err.Error()
	}
	var rows []string
	for _, clue := range clues {
		rows = append(rows, fmt.Sprintf("%s:%d,%d", clue.Digits, clue.RightPlace, clue.WrongPlace))
	}
	return strings.Join(rows, " ")
}

func TestPastesReadAsRecorded(t *testing.T) {
	checkTranscript(t, "testdata/pastes.txt", func(input string) string { return reading(input) + "\n" })
}

var wordings = map[string][]string{
	"0,0": {
		"Nothing is correct", "No digit is correct", "All digits are wrong", "No numbers are right", "Zero digits are correct",
		"0 correct", "None of the numbers is correct", "All three are incorrect", "none", "0 well placed, 0 misplaced",
		"Zero numbers are correct and well placed",
	},
	"1,0": {
		"One number is correct and well placed", "One digit is right and in its place", "1 digit is correct and correctly placed",
		"Only one is correct, and it's in the right spot", "A number is correct and placed correctly", "one well-placed",
		"One right and in the correct position", "1 correct, 0 wrong position", "One is well placed and the other two are wrong",
		"One number is correct and well placed, zero numbers are correct but wrongly placed",
	},
	"0,1": {
		"One number is correct but wrongly placed", "One number is correct but wrong placed", "One digit is right but in the wrong position",
		"1 correct but misplaced", "One is correct but isn't in the right place", "One is right, but not well placed", "0 correct, 1 misplaced",
		"One digit is correct but the position is wrong",
	},
	"2,0": {"Two numbers are correct and well placed", "Two digits are right and in their places", "2 correct, both in place"},
	"0,2": {
		"Two numbers are correct but wrongly placed", "Two digits are correct, but both are in the wrong place",
		"Two are right but neither is in its place", "2 correct, 0 well placed", "Two correct but in wrong places",
	},
	"1,1": {
		"Two numbers are correct, one well placed and one wrongly placed", "Two are correct but only one is in the right place",
		"One is correct and well placed, and another is correct but wrongly placed", "1 misplaced, 1 well placed",
		"Two digits are right: one in its place, the other in the wrong position", "One is correct and one is correct but misplaced",
		"2 correct, 1 misplaced",
	},
	"3,0": {"All three digits are correct and well placed", "All are in the right place"},
	"0,3": {"Three numbers are correct but wrongly placed", "All digits are correct, but all are in the wrong place"},
	"1,2": {"Three are correct and one is well placed", "1 correct, 2 misplaced"},
}

func TestEveryWordingIsReadInEveryLayout(t *testing.T) {
	layouts := []string{
		"507 %s", "5 0 7 - %s.", "5-0-7: %s", "(5,0,7) %s", "[5] [0] [7] → %s", "5\t0\t7\t%s", `"507","%s"`, "%s: 507", "%s (5, 0, 7)",
		"Clue #1: 5 0 7 %s", "Hint 2 - %s - 5-0-7", "3. 507 %s", "4) %s: 5 0 7", "• **507** — %s", "507\n%s", "%s\n\n5 0 7", "Clue 1:\n507\n%s",
		"Clue 1: Code 507: %s", "Try 507 - %s", "Solve this.\n507 %s\nWhich digits are right, and in the right order?\nShow your working",
	}
	for counts, labels := range wordings {
		var clue code.Clue
		if _, err := fmt.Sscanf(counts, "%d,%d", &clue.RightPlace, &clue.WrongPlace); err != nil {
			t.Fatal(err)
		}
		for _, label := range append(labels, clue.Label().Error(), strings.ToUpper(labels[0])) {
			for _, layout := range layouts {
				if text := fmt.Sprintf(layout, label); reading(text) != "507:"+counts {
					t.Errorf("%q: got %s, want 507:%s", text, reading(text), counts)
				}
			}
		}
	}
}

func TestLongerRowsAreReadInEveryLayout(t *testing.T) {
	for digits, labels := range map[string]map[string]string{
		"0571":  {"0,0": "All four are wrong", "2,1": "Three are correct and two are well placed", "0,4": "0 4", "1,1": "1 1 2"},
		"05719": {"0,0": "No digit is right", "0,4": "Four digits are right but in the wrong places", "5,0": "All are in the right place", "2,1": "2,1,2"},
	} {
		for counts, label := range labels {
			spaced := strings.Join(strings.Split(digits, ""), " ")
			for _, text := range []string{digits + ": " + label, "Clue #1: " + spaced + " - " + label, "Lock of 2026\n1. " + digits + " " + label + "\nAnswer: _ _ _ _", digits + "\n" + label} {
				if got := reading(text); got != digits+":"+counts {
					t.Errorf("%q: got %s, want %s", text, got, counts)
				}
			}
		}
	}
}

func TestTheRowOfAnotherLengthIsTheOneNamed(t *testing.T) {
	for _, odd := range []string{"507:1,0", "50719:1,0", "507 one is well placed"} {
		for place := range 3 {
			text := strings.Join(slices.Insert([]string{"1234:1,0", "4567:0,1"}, place, odd), "\n")
			if got, want := reading(text), fmt.Sprintf("Line %d (%q): It does not begin or end with a row of four digits.", place+1, odd); got != want {
				t.Errorf("%q: got %s", text, got)
			}
		}
	}
}

func TestADoubtfulLineIsNamedWhereverItStands(t *testing.T) {
	for _, line := range []string{
		"507", "507 banana", "50:1,0", "5071:1,0", "5O7:1,0", "507:1", "507:2,2", "507:10", "5 0 7 0", "5 0 7 4 one correct, well placed",
		"5O7 one correct, well placed", "Clue #2: see the picture", "507 one is correct", "507 two correct, one wrong",
		"507 at least one is well placed", "507 one correct, one misplaced", "507 none is in the right place", "507 correct and well placed",
		"507 four correct, well placed", "507 one well placed, two well placed", "507 one right place wrong place", "one correct, well placed",
		"507 un chiffre est bien placé", "Is 507 correct?", "507 one correct, two well placed", "Guess 5 0 7: 1",
		"5O7,1,0", "5077,1,0", "#N/A,1,0", "#REF!;0;1", "5O7 1 0 2", "507 1 1 2", "Code 5O7: one digit is right and in the right place", "not 507 one well placed",
	} {
		for place := range 3 {
			text := strings.Join(slices.Insert([]string{"123:1,0", "456:0,1"}, place, line), "\n")
			if got, want := reading(text), fmt.Sprintf("Line %d (%q): ", place+1, line); !strings.HasPrefix(got, want) {
				t.Errorf("%q: got %s", text, got)
			}
		}
	}
}

func TestReadingHasLimits(t *testing.T) {
	for text, want := range map[string]string{
		strings.Repeat("123:1,0\n", 31):  `Line 31 ("123:1,0"): A puzzle can have at most 30 rows.`,
		strings.Repeat("123:1,0 ", 1000): "It is too long to be a clue.",
	} {
		if got := reading(text); !strings.HasSuffix(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func FuzzReadClues(f *testing.F) {
	for _, path := range []string{"testdata/pastes.txt", "testdata/workings.txt"} {
		transcript, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		for block := range strings.SplitSeq(string(transcript), "==\n") {
			input, _, _ := strings.Cut(block, "--\n")
			f.Add(input)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		clues, err := readClues(text)
		if err != nil {
			return
		}
		var printed strings.Builder
		for _, clue := range clues {
			fmt.Fprintln(&printed, clue.Digits, clue.Label().Error())
		}
		if again, err := readClues(printed.String()); err != nil || !reflect.DeepEqual(again, clues) {
			t.Fatalf("%v is read back as %v, %v", clues, again, err)
		}
		if solutions := code.Solutions(clues); len(solutions) == 1 {
			r := newReferee(viaJSON[shownPuzzle](t, code.Puzzle{Clues: clues}))
			if err := r.judgeWorking(shownWorking(t, clues), solutions[0].String()); err != nil {
				t.Fatalf("%v: %v", clues, err)
			}
		}
	})
}

func TestWhatIsPassedOverIsReported(t *testing.T) {
	var passed plaintext.PassedOver
	_, err := code.Read(plaintext.Lines("A lock\n\n507:1,0\n"+strings.Repeat("Good luck.\n", 20), 1), &passed)
	if err != nil || passed.Count != 21 || len(passed.First) != 10 || passed.First[1] != (plaintext.Line{Number: 4, Text: "Good luck."}) {
		t.Errorf("got %+v, %v", passed, err)
	}
}
