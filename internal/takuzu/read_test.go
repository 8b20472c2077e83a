package takuzu

import (
	"encoding/json"
	"os"
	"strconv"
	"strings"
	"testing"

	"daybook/internal/grade"
)

// A sample is a text and the grid or the error that it gives. The browser's reader is tested on the same ones.
type sample struct{ Name, Text, Grid, Error string }

func samples(t testing.TB) []sample {
	var all []sample
	data, err := os.ReadFile("testdata/texts.json")
	if err == nil {
		err = json.Unmarshal(data, &all)
	}
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func TestReadGridSamples(t *testing.T) {
	for _, s := range samples(t) {
		if g, err := ReadGrid(s.Text); g.String() != s.Grid || messageOf(err) != s.Error {
			t.Errorf("%s: got %q, %v; want %s%s", s.Name, g, err, s.Grid, s.Error)
		}
	}
}

func TestReadGridRefusesVastTexts(t *testing.T) {
	for want, text := range map[string]string{
		"The text is over 20000 characters long":     strings.Repeat("0", 20_001),
		"The grid that ends on line 9000 has 2 rows": "0" + strings.Repeat(" ", 8999) + strings.Repeat("\n", 8999) + "1",
	} {
		if _, err := ReadGrid(text); !strings.HasPrefix(messageOf(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func rowsOf(g Grid, blank, separator string) []string {
	var rows []string
	for text := g.String(); text != ""; text = text[g.Size():] {
		row := strings.Join(strings.Split(text[:g.Size()], ""), separator)
		rows = append(rows, strings.ReplaceAll(row, ".", blank))
	}
	return rows
}

func TestReadGridInEveryForm(t *testing.T) {
	rng := seeded()
	for _, size := range Sizes() {
		puzzle, solution := Generate(rng, size, grade.Hard)
		for _, want := range []Grid{puzzle.Givens, solution} {
			for _, blank := range []string{".", "-", "_", "x", "X", "2", " ", ""} {
				for _, separator := range []string{"", " ", "\t", ",", ";", ", "} {
					if blank == "" && strings.Trim(separator, " ") == "" {
						continue
					}
					rows := rowsOf(want, blank, separator)
					texts := []string{
						strings.Join(rows, "\n"),
						"A title\n\n" + strconv.Itoa(size) + "\n# a comment\n" + strings.Join(rows, "\n") + "\n\n",
					}
					if blank != " " || separator != " " {
						texts = append(texts, strings.Join(rows, separator)+"\n")
					}
					for _, text := range texts {
						if got, err := ReadGrid(text); got != want {
							t.Errorf("%q: got %q, %v", text, got, err)
						}
					}
				}
			}
		}
	}
}

// Trimming loses what shows where a grid of spaces or empty cells ends. That may be refused, but never misread.
func TestReadGridNeverMisreadsTrimmedText(t *testing.T) {
	rng, read := seeded(), 0
	for range 300 {
		puzzle, _ := Generate(rng, 6+2*rng.IntN(2), grade.Hard)
		for _, form := range [][2]string{{" ", ""}, {" ", " "}, {"", "\t"}} {
			rows := rowsOf(puzzle.Givens, form[0], form[1])
			oneLine, whole := strings.Join(rows, form[1]), strings.Join(rows, "\n")
			for i, row := range rows {
				rows[i] = strings.TrimRight(row, " \t")
			}
			for _, text := range []string{strings.Join(rows, "\n"), strings.TrimRight(whole, " \t\n"), strings.TrimRight(oneLine, " \t")} {
				got, err := ReadGrid(text)
				if err == nil && got != puzzle.Givens {
					t.Errorf("%q was read as %s", text, got)
				}
				if err == nil {
					read++
				}
			}
		}
	}
	if read < 500 {
		t.Errorf("only %d texts were read", read)
	}
}

func FuzzReadGrid(f *testing.F) {
	for _, s := range samples(f) {
		f.Add(s.Text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		g, err := ReadGrid(text)
		if err != nil {
			if message := err.Error(); !strings.HasSuffix(message, ".") || len(message) > 200 || strings.Contains(message, "\n") {
				t.Fatalf("not a short sentence: %q", message)
			}
			return
		}
		for _, digit := range []string{"0", "1"} {
			if strings.Count(g.String(), digit) > strings.Count(text, digit) {
				t.Fatalf("%s has more %ss than the text", g, digit)
			}
		}
		if again, err := ReadGrid(strings.Join(rowsOf(g, ".", " "), "\n")); again != g {
			t.Fatalf("%s came back as %q, %v", g, again, err)
		}
	})
}
