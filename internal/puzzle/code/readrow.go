package code

import (
	"slices"
	"strings"
	"unicode"
)

// How the words of a line are cut into rows of a given length.

// readRows reads one row or several, with the digits all before their labels or all after.
func readRows(tokens []string, length int) (clues []Clue, err error) {
	if len(tokens) > 1 && isName(tokens[0], length) && (nextDigits(tokens, length) == 1 || slices.Contains(rowNames, tokens[0])) {
		tokens = tokens[1:]
	}
	_, _, digitsFirst := cutDigits(tokens, length)
	for len(tokens) > 0 {
		digits, label, rest, ok := cutRow(tokens, length, digitsFirst)
		if !ok {
			return nil, errNoDigits(length)
		}
		right, wrong, err := readLabel(label, length)
		if err != nil {
			return nil, err
		}
		clues, tokens = append(clues, Clue{digits, right, wrong}), rest
	}
	return clues, nil
}

// isName reports a word that can only be naming the row, as in "Code 703".
func isName(token string, length int) bool {
	_, _, err := readLabel([]string{token}, length)
	return err != nil && !strings.ContainsFunc(token, unicode.IsNumber) && !slices.Contains(negations, token)
}

// cutRow takes the first row from the tokens.
func cutRow(tokens []string, length int, digitsFirst bool) (digits Code, label, rest []string, ok bool) {
	if !digitsFirst {
		at := nextDigits(tokens, length)
		digits, rest, ok = cutDigits(tokens[at:], length)
		return digits, tokens[:at], rest, ok
	}
	digits, rest, ok = cutDigits(tokens, length)
	end := nextDigits(rest, length)
	if len(rest) >= 2 && end < 2 && isNumeral(rest[0]) {
		// Bare counts, and not the start of the next row. A third can only end the line.
		if end = 2; len(rest) == 3 {
			end = 3
		}
	}
	return digits, rest[:end], rest[end:], ok
}

// nextDigits returns where the next row of digits begins, or the number of tokens.
func nextDigits(tokens []string, length int) int {
	for i := range tokens {
		if _, _, ok := cutDigits(tokens[i:], length); ok {
			return i
		}
	}
	return len(tokens)
}

// cutDigits takes "682" or "6", "8", "2" from the front of the tokens.
func cutDigits(tokens []string, length int) (digits Code, rest []string, ok bool) {
	for _, n := range []int{1, length} {
		if len(tokens) >= n && isNumber(tokens[0]) {
			if text := strings.Join(tokens[:n], ""); len(text) == length && digits.UnmarshalText([]byte(text)) == nil {
				return digits, tokens[n:], true
			}
		}
	}
	return digits, tokens, false
}
