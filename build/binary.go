package build

import (
	"fmt"
	"strings"

	"daybook/internal/grade"
	"daybook/internal/takuzu"
)

// packPrefix begins the path of every free-play pack. A pack is made only when it is asked for, so its
// name cannot hold a hash of its content: raise the version whenever the packs or their form change.
const packPrefix = assetDir + "binary-pack-v1-"

func addBinary(s *Site) error {
	for _, size := range takuzu.Sizes() {
		for _, g := range grade.All() {
			s.addGenerated(fmt.Sprintf("%s%d-%s.txt", packPrefix, size, g), func() ([]byte, error) {
				bases, err := takuzu.Pack(size, g)
				return encodePack(bases), err
			})
		}
	}
	s.addPage(page{
		Path: "/binary/", View: "binary/free", Nav: "/binary/", Title: "Binary puzzle: free play",
		Description: "Binary puzzles from 6×6 to 14×14 in three grades, with hints that explain themselves. None needs a guess.",
		Data:        struct{ Packs string }{packPrefix},
	})
	return nil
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
