package puzzle

import (
	"cmp"
	"fmt"
	"iter"
	"math/rand/v2"
	"strings"

	"daybook/internal/play"
	"daybook/internal/puzzle/code"
	"daybook/internal/puzzle/grade"
	"daybook/internal/puzzle/plaintext"
	"daybook/internal/words"
)

var codeGame = &Game{
	ID:   "code",
	Name: words.M("lock.name"), Short: words.M("lock.short"), Today: words.M("lock.today"),
	Title: words.M("lock.title"), Description: words.M("lock.description"),
	Home:     "/",
	FreePlay: &Page{"/code/", words.M("lock.freePlay"), words.M("lock.freePlayDescription")},
	Solver:   &Page{"/solve/code/", words.M("lock.solver"), words.M("lock.solverDescription")},
	Terms: func(site play.Rules) play.Terms {
		return play.Terms{AttemptLimit: site.Attempts, MinTime: site.MinTime}
	},
	CountsGuesses: true,
	Measure:       Measure{Name: "length", Values: []int{code.MinLength, 4, code.MaxLength}, Daily: code.MinLength},
	CheckAnswer: func(answer string, length int) error {
		_, err := code.ParseCode(answer, length)
		return cmp.Or(new(code.Code).UnmarshalText([]byte(answer)), err)
	},
	Generate: func(rng *rand.Rand, order Order) (Puzzle, string) {
		answer, err := code.ParseCode(order.Answer, order.Measure)
		if err != nil {
			answer = code.RandomCode(rng, order.Measure)
		}
		return lock{code.Generate(rng, order.Grade, answer)}, answer.String()
	},
	ReadText: func(lines iter.Seq[plaintext.Line], passedOver *plaintext.PassedOver, _ Options) (Puzzle, error) {
		p, err := code.Read(lines, passedOver)
		return lock{p}, err
	},
	ReadJSON: readLock,
}

// lock is one code puzzle.
type lock struct{ code.Puzzle }

func readLock(object []byte, _ Options) (Puzzle, error) {
	// Pointers tell a field that is missing from one that is zero.
	var fields struct {
		Grade grade.Grade `json:"grade"`
		Clues []struct {
			Digits     *code.Code `json:"digits"`
			RightPlace *int       `json:"rightPlace"`
			WrongPlace *int       `json:"wrongPlace"`
		} `json:"clues"`
	}
	if err := decode(object, &fields); err != nil {
		return nil, err
	}
	if len(fields.Clues) == 0 {
		return nil, words.M("readLock.noClues")
	}
	p := code.Puzzle{Grade: fields.Grade}
	for i, c := range fields.Clues {
		if c.Digits == nil || c.RightPlace == nil || c.WrongPlace == nil {
			return nil, words.M("readLock.missingField", "row", i+1)
		}
		p.Clues = append(p.Clues, code.Clue{Digits: *c.Digits, RightPlace: *c.RightPlace, WrongPlace: *c.WrongPlace})
	}
	return lock{p}, code.CheckClues(p.Clues)
}

func (l lock) Rows() (rows []string) {
	for _, clue := range l.Clues {
		rows = append(rows, fmt.Sprint(clue))
	}
	return rows
}

func (l lock) Print(lang *words.Language) string {
	var text strings.Builder
	for i, clue := range l.Clues {
		fmt.Fprintf(&text, "%d. %s  %s\n", i+1, clue.Digits, lang.Say(clue.Label()))
	}
	return text.String()
}

func (l lock) ReadGuess(text string) (string, error) {
	guess, err := code.ParseCode(text, l.Length())
	return guess.String(), err
}

func (l lock) Solve(lang *words.Language, effort int) (Report, error) {
	all, spare := code.Solutions(l.Clues), []int{}
	steps, err := code.Working(l.Clues, lang, effort)
	if len(all) == 1 {
		spare = code.SpareRows(l.Clues)
	}
	report := Report{
		Solutions: firstSolutions(all), Working: steps, SpareRows: spare,
		Text: func() string { return l.describe(lang, all, steps, spare) },
	}
	if len(all) == 0 {
		report.Mends = code.SpoilingRows(l.Clues)
	} else if len(all) > 1 {
		report.Several = &Several{code.Common(all), len(all), code.SpareRows(l.Clues)}
	}
	return report, err
}

func (l lock) describe(lang *words.Language, all []code.Code, steps []code.Step, spare []int) string {
	listed := firstSolutions(all)
	slots := []any{"count", len(all), "listed", len(listed), "codes", strings.Join(listed, ", ")}
	switch {
	case len(all) == 0:
		return lang.Say(words.M("printed.noCode", "length", l.Length())) + "\n"
	case len(all) > maxSolutions:
		return lang.Say(words.M("printed.manyCodes", slots...)) + "\n"
	case len(all) > 1:
		return lang.Say(words.M("printed.severalCodes", slots...)) + "\n"
	}
	var text strings.Builder
	fmt.Fprintln(&text, lang.Say(words.M("printed.code", "code", all[0].String())))
	for i, step := range steps {
		text.WriteString(printStep(lang, i+1, step.Title, step.Text))
	}
	if len(spare) > 0 {
		fmt.Fprintf(&text, "\n%s\n", lang.Say(words.M("printed.spareRows", "rows", spare)))
	}
	return text.String()
}
