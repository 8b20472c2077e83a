package build

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"daybook/internal/grade"
	"daybook/internal/takuzu"
)

// packPrefix begins the path of every free-play pack. A pack is made only when it is asked for, so its
// name cannot hold a hash of its content: raise the version whenever the packs or their form change.
const packPrefix = assetDir + "binary-pack-v1-"

// packs holds, by path, a function that makes each pack once: they are the same for every Site.
var packs = func() map[string]func() ([]byte, error) {
	byPath := map[string]func() ([]byte, error){}
	for _, size := range takuzu.Sizes() {
		for _, g := range grade.All() {
			byPath[fmt.Sprintf("%s%d-%s.txt", packPrefix, size, g)] = sync.OnceValues(func() ([]byte, error) {
				bases, err := takuzu.Pack(size, g)
				return encodePack(bases), err
			})
		}
	}
	return byPath
}()

// addBinary registers the daily binary puzzle, free play and its packs.
func addBinary(s *Site) error {
	for path, generate := range packs {
		s.addGenerated(path, generate)
	}
	s.addDaily(daily{
		Game: "binary", Name: "Binary puzzle", Home: "/binary/daily/", View: "binary/daily",
		Description: "Fill an 8×8 grid with 0s and 1s by three rules. One puzzle a day, the same for everybody.",
		Paper:       binaryPaper,
	})
	s.addPage(page{
		Path: "/binary/", View: "binary/free", Nav: "/binary/", Title: "Binary puzzle: free play",
		Description: "Binary puzzles from 6×6 to 14×14 in three grades, with hints that explain themselves. None needs a guess.",
		Data:        struct{ Packs string }{packPrefix},
	})
	return nil
}

// binaryPaper gives a puzzle's rows, each a list of "0", "1" and ".".
func binaryPaper(public json.RawMessage) (any, error) {
	var puzzle takuzu.Puzzle
	if err := json.Unmarshal(public, &puzzle); err != nil {
		return nil, err
	}
	if puzzle.Givens.Size() == 0 {
		return nil, errors.New("it has no givens")
	}
	squares := strings.Split(puzzle.Givens.String(), "")
	return slices.Collect(slices.Chunk(squares, puzzle.Givens.Size())), nil
}

// encodePack writes a base on each line. A character counts up from '(' and holds four squares
// as base-3 digits, in which 2 is a blank. site/binary/free/pack.ts reads it.
func encodePack(bases []takuzu.Grid) []byte {
	var pack []byte
	for _, base := range bases {
		for squares := base.String(); squares != ""; squares = squares[4:] {
			group := 0
			for _, square := range squares[:4] {
				group = group*3 + strings.IndexRune("01.", square)
			}
			pack = append(pack, '('+byte(group))
		}
		pack = append(pack, '\n')
	}
	return pack
}
