package main

import (
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	"daybook/internal/puzzle"
	"daybook/internal/puzzle/grade"
)

func TestGenerateTranscript(t *testing.T) { replayTranscript(t, "testdata/generate.txt") }

func orderOf(t *testing.T, game string, count int) job {
	t.Helper()
	kind, err := puzzle.Find(game)
	if err != nil {
		t.Fatal(err)
	}
	return job{Order: puzzle.Order{Grade: grade.Easy, Measure: kind.Measure.Values[0], Seed: 9}, game: kind, count: count, asJSON: true}
}

func TestASeedGivesTheSamePuzzlesOnAnyNumberOfCores(t *testing.T) {
	for _, game := range []string{"code", "binary"} {
		filled := func(count, cores int) string {
			var out strings.Builder
			if err := orderOf(t, game, count).fill(&out, newStatusLine(nil), cores); err != nil {
				t.Fatal(err)
			}
			return out.String()
		}
		want := filled(70, 1)
		if distinct := slices.Compact(slices.Sorted(strings.Lines(want))); len(distinct) != 70 {
			t.Errorf("%s: got %d different puzzles, want 70", game, len(distinct))
		}
		if filled(70, 2) != want || filled(70, 16) != want || !strings.HasPrefix(want, filled(3, 4)) {
			t.Errorf("%s: the puzzles depend on the cores or the count", game)
		}
	}
}

func TestWithoutASeedThePuzzlesDiffer(t *testing.T) {
	first, _, _ := pipe(t, "", "generate code")
	if second, _, _ := pipe(t, "", "generate code"); first == second {
		t.Errorf("got this twice:\n%s", first)
	}
}

func TestProgressIsShownAndThenErased(t *testing.T) {
	var progress strings.Builder
	if err := orderOf(t, "code", 300).fill(io.Discard, &statusLine{out: &progress}, 1); err != nil {
		t.Fatal(err)
	}
	const blank = "\r                    \r"
	if want := "Generated 256 of 300" + blank + "Generated 300 of 300" + blank; progress.String() != want {
		t.Errorf("got %q, want %q", progress.String(), want)
	}
}

func TestGenerateStreamsAndStopsWhenItCannotWrite(t *testing.T) {
	reader, writer := io.Pipe()
	full := errors.New("the disk is full")
	go func() {
		_, err := reader.Read(make([]byte, 1))
		reader.CloseWithError(errors.Join(err, full))
	}()
	if err := orderOf(t, "binary", 1<<30).fill(writer, newStatusLine(nil), 2); !errors.Is(err, full) {
		t.Errorf("got %v", err)
	}
}
