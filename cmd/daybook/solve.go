package main

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"io"
)

// maxSolutions is the most solutions that are shown for one puzzle.
const maxSolutions = 10

func setupSolve(flags *flag.FlagSet) action {
	asJSON := flags.Bool("json", false, "write one JSON object a line, with the solutions and the working")

	return func(_ context.Context, std streams, operands []string) error {
		game, err := puzzleKindOf(operands)
		if err != nil {
			return err
		}
		puzzles, err := readPuzzles(game, operands[1:], std)
		if err != nil {
			return usageError{err}
		}
		out := bufio.NewWriter(std.out)
		var outcome error
		for i, p := range puzzles {
			result := p.solve()
			if !result.isUnique() {
				outcome = errReported
			}
			switch {
			case *asJSON:
				err = json.NewEncoder(out).Encode(result)
			case len(puzzles) == 1:
				_, err = fmt.Fprintf(out, "%s\n%s", p, result)
			case i == 0:
				_, err = fmt.Fprintf(out, "%s\n%s\n%s", game.heading(i+1), p, result)
			default:
				_, err = fmt.Fprintf(out, "\n%s\n%s\n%s", game.heading(i+1), p, result)
			}
			if err != nil {
				break
			}
		}
		if err = cmp.Or(err, out.Flush()); err != nil {
			return fmt.Errorf("cannot write the solution: %w", err)
		}
		return outcome
	}
}

func writeStep(w io.Writer, number int, title, text string) {
	if number == 1 {
		fmt.Fprint(w, "\nWorking\n")
	}
	fmt.Fprintf(w, "%3d. %s\n     %s\n", number, title, text)
}
