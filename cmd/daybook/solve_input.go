package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"daybook/internal/textfile"
)

// readPuzzles reads all of a file, or of standard input, before anything is solved.
func readPuzzles(game puzzleKind, files []string, std streams) ([]typedPuzzle, error) {
	name, in, err := openInput("solve", files, std)
	if err != nil {
		return nil, err
	}
	defer in.Close()
	if name == standardInput && isTerminal(std.in) {
		fmt.Fprintln(std.err, "Paste or type the puzzle, then press Ctrl-D on a new line (Ctrl-Z and Enter on Windows).")
	}
	text, err := textfile.Read(in)
	if err != nil {
		return nil, inputError(name, err)
	}
	puzzles, err := game.parse(text)
	if err != nil {
		return nil, inputError(name, err)
	}
	return puzzles, nil
}

// parse reads one typed puzzle, or any number as generate prints them.
func (k puzzleKind) parse(text string) ([]typedPuzzle, error) {
	// JSON may come with comments, or in the code fence of a chat.
	bare := regexp.MustCompile("(?m)^ *(?:```|#|//).*").ReplaceAllString(text, "")
	if regexp.MustCompile(`^\s*\{\s*"`).MatchString(bare) {
		return k.parseJSON(bare)
	}
	headings := regexp.MustCompile(`(?im)^ *(code|binary) puzzle \d+ \((?:easy|medium|hard)\) *$`).FindAllStringSubmatchIndex(text, -1)
	starts := []int{0}
	for i, at := range headings {
		if name := strings.ToLower(text[at[2]:at[3]]); name != k.name {
			return nil, fmt.Errorf("Line %d begins a %s puzzle; use daybook solve %[2]s.", lineAt(text, at[0]), name)
		}
		if i > 0 {
			starts = append(starts, at[0])
		}
	}
	var puzzles []typedPuzzle
	for i, end := range slices.Concat(starts[1:], []int{len(text)}) {
		section := text[starts[i]:end]
		puzzle, err := k.readText(section)
		if err != nil && len(starts) > 1 {
			// Comments stand in for the lines above, so that the error counts from the top.
			first := lineAt(text, starts[i])
			_, renumbered := k.readText(strings.Repeat("#\n", first-1) + section)
			err = fmt.Errorf("In the puzzle that begins at line %d: %w", first, renumbered)
		}
		if err != nil {
			return nil, err
		}
		puzzles = append(puzzles, puzzle)
	}
	return puzzles, nil
}

func (k puzzleKind) parseJSON(text string) ([]typedPuzzle, error) {
	var puzzles []typedPuzzle
	for decoder := json.NewDecoder(strings.NewReader(text)); ; {
		start := len(text) - len(strings.TrimLeft(text[decoder.InputOffset():], " \t\n"))
		var object json.RawMessage
		if err := decoder.Decode(&object); errors.Is(err, io.EOF) {
			return puzzles, nil
		} else if err != nil {
			return nil, fmt.Errorf("Line %d does not hold whole JSON: %w.", lineAt(text, start), err)
		}
		puzzle, err := k.readJSON(object)
		if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
			err = fmt.Errorf("A JSON %s does not belong at %q.", mismatch.Value, "."+mismatch.Field)
		}
		if err != nil {
			return nil, fmt.Errorf("Line %d: %w", lineAt(text, start), err)
		}
		puzzles = append(puzzles, puzzle)
	}
}

func lineAt(text string, offset int) int { return 1 + strings.Count(text[:offset], "\n") }
