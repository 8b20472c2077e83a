package main

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"strings"

	"daybook/internal/puzzle"
	"daybook/internal/words"
)

func setupSolve(flags *flag.FlagSet) action {
	var options puzzle.Options
	var lang *words.Language
	languageFlag(flags, &lang)
	asJSON := flags.Bool("json", false, "write one JSON object a line, with the solutions and the working")
	flags.BoolVar(&options.AllowEqualLines, "allow-equal-lines", false, "let rows or columns of a grid be the same, as some publishers do")

	return func(_ context.Context, std streams, operands []string) error {
		game, err := gameOf(operands)
		if err != nil {
			return err
		}
		puzzles, err := readPuzzles(game, options, operands[1:], std, lang)
		if err != nil {
			return usageError{err}
		}
		out := bufio.NewWriter(std.out)
		var outcome error
		for i, p := range puzzles {
			report, err := p.Solve(lang, puzzle.Unbounded)
			if len(report.Solutions) != 1 {
				outcome = errReported
			}
			switch heading := words.M("printed.heading", "game", game.Name, "number", i+1); {
			case err != nil:
			case *asJSON:
				err = json.NewEncoder(out).Encode(report)
			case len(puzzles) == 1:
				fmt.Fprintf(out, "%s\n%s", p.Print(lang), report.Text())
			default:
				fmt.Fprintf(out, "%s%s\n%s\n%s", gapBefore(i+1), lang.Say(heading), p.Print(lang), report.Text())
			}
			if err = cmp.Or(err, out.Flush()); err != nil {
				return fmt.Errorf("cannot write the solution: %w", err)
			}
		}
		return outcome
	}
}

// languageFlag declares --lang, which is English unless given.
func languageFlag(flags *flag.FlagSet, lang **words.Language) {
	*lang = words.English()
	codes := strings.Join(words.Codes(), ", ")
	flags.Func("lang", "`language` of the puzzles and workings: "+codes+" (default en)", func(code string) error {
		if *lang = words.For(code); (*lang).Code != code {
			return errors.New("use one of " + codes)
		}
		return nil
	})
}

// gameOf finds the game that the first operand names.
func gameOf(operands []string) (*puzzle.Game, error) {
	if len(operands) == 0 {
		return nil, usagef("name a game: %s", strings.Join(puzzle.IDs(), " or "))
	}
	game, err := puzzle.Find(operands[0])
	if err != nil {
		return nil, usageError{err}
	}
	return game, nil
}

// readPuzzles reads all of a file, or of standard input, before anything is solved. It says what it passed over.
func readPuzzles(game *puzzle.Game, options puzzle.Options, files []string, std streams, lang *words.Language) ([]puzzle.Puzzle, error) {
	const maxMiB = 16
	name, in, err := openInput("solve", files, std)
	if err != nil {
		return nil, err
	}
	defer in.Close()
	if name == standardInput && isTerminal(std.in) {
		fmt.Fprintln(std.err, "Paste or type the puzzle, then press Ctrl-D on a new line (Ctrl-Z and Enter on Windows).")
	}
	file, err := io.ReadAll(io.LimitReader(in, maxMiB<<20+1))
	if len(file) > maxMiB<<20 {
		err = fmt.Errorf("it is larger than %d MiB", maxMiB)
	}
	if err != nil {
		return nil, inputError(name, err)
	}
	puzzles, passedOver, err := game.Read(file, options)
	if message, isWorded := errors.AsType[words.Message](err); isWorded {
		err = errors.New(lang.Say(message))
	}
	if err != nil {
		return nil, inputError(name, err)
	}
	for _, line := range passedOver.First {
		fmt.Fprintln(std.err, lang.Say(words.M("printed.passedOver", "line", line.Number, "text", line.Text)))
	}
	if more := passedOver.Count - len(passedOver.First); more > 0 {
		fmt.Fprintln(std.err, lang.Say(words.M("printed.passedOverMore", "count", more)))
	}
	return puzzles, nil
}
