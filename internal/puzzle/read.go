package puzzle

import (
	"encoding/json"
	"errors"
	"io"
	"regexp"
	"strings"

	"daybook/internal/puzzle/plaintext"
	"daybook/internal/words"
)

// Read reads a file: one typed puzzle, or any number as generate prints them. Its error is a words.Message.
func (g *Game) Read(file []byte, options Options) (puzzles []Puzzle, passedOver plaintext.PassedOver, err error) {
	text := plaintext.From(file)
	if bare := withoutAsides(text); jsonStart.MatchString(strings.TrimLeft(bare, "[ \t\n")) {
		puzzles, err = g.readJSONValues(bare, options)
		return puzzles, passedOver, err
	}
	sections, err := g.sections(text)
	if err != nil {
		return nil, passedOver, err
	}
	for _, section := range sections {
		p, err := g.ReadText(plaintext.Lines(section.Text, section.Number), &passedOver, options)
		if err != nil && len(sections) > 1 {
			err = words.M("read.inPuzzle", "line", max(section.Number-1, 1), "problem", err)
		}
		if err != nil {
			return nil, passedOver, err
		}
		puzzles = append(puzzles, p)
	}
	return puzzles, passedOver, nil
}

var jsonStart = regexp.MustCompile(`^\{\s*"`)

// withoutAsides empties the lines that are comments, or the code fence of a chat.
func withoutAsides(text string) string {
	var bare strings.Builder
	for line := range strings.Lines(text) {
		if start := strings.TrimLeft(line, " "); strings.HasPrefix(start, "```") || strings.HasPrefix(start, "//") || strings.HasPrefix(start, "#") {
			line = "\n"
		}
		bare.WriteString(line)
	}
	return bare.String()
}

// sections parts a text at the headings that generate prints. The first also has whatever stands above its heading.
func (g *Game) sections(text string) (sections []plaintext.Line, err error) {
	var section strings.Builder
	first, isHeaded, headings := 1, false, allHeadings()
	for line := range plaintext.Lines(text, 1) {
		switch headed := headings.gameOf(line.Text); {
		case headed == nil:
			section.WriteString(line.Text)
		case headed != g:
			return nil, words.M("read.otherGame", "line", line.Number, "game", headed.ID)
		case isHeaded:
			sections = append(sections, plaintext.Line{Number: first, Text: strings.TrimSuffix(section.String(), "\n")})
			section.Reset()
			first = line.Number + 1
			continue
		default:
			isHeaded = true
		}
		section.WriteByte('\n')
	}
	return append(sections, plaintext.Line{Number: first, Text: strings.TrimSuffix(section.String(), "\n")}), nil
}

// readJSONValues reads one value after another, each a puzzle or a list of them.
func (g *Game) readJSONValues(text string, options Options) (puzzles []Puzzle, err error) {
	for decoder := json.NewDecoder(strings.NewReader(text)); ; {
		before := text[:len(text)-len(strings.TrimLeft(text[decoder.InputOffset():], " \t\n"))]
		line := func() int { return 1 + strings.Count(before, "\n") }
		var value json.RawMessage
		if err := decoder.Decode(&value); errors.Is(err, io.EOF) {
			return puzzles, nil
		} else if err != nil {
			return nil, words.M("read.brokenJSON", "line", line(), "detail", err.Error())
		}
		var list []json.RawMessage
		if json.Unmarshal(value, &list) != nil || len(list) == 0 {
			list = []json.RawMessage{value}
		}
		for i, object := range list {
			p, err := g.ReadJSON(object, options)
			if err != nil && len(list) > 1 {
				return nil, words.M("read.inList", "line", line(), "item", i+1, "problem", err)
			} else if err != nil {
				return nil, words.M("read.atLine", "line", line(), "problem", err)
			}
			puzzles = append(puzzles, p)
		}
	}
}

// decode is json.Unmarshal for a valid value, with a words.Message as its error.
func decode(object []byte, fields any) error {
	err := json.Unmarshal(object, fields)
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && mismatch.Field == "" {
		return words.M("read.notAnObject", "type", mismatch.Value)
	} else if ok {
		return words.M("read.misplacedValue", "type", mismatch.Value, "path", "."+mismatch.Field)
	}
	return err
}
