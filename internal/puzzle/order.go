package puzzle

import (
	"cmp"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"

	"daybook/internal/puzzle/grade"
	"daybook/internal/words"
)

// Order says which puzzles to generate.
type Order struct {
	Grade   grade.Grade
	Measure int
	// Answer is empty to leave it to chance.
	Answer string
	Seed   uint64
}

// Check reports, as a words.Message, why the game cannot fill an order.
func (g *Game) Check(o Order) error {
	switch {
	case !slices.Contains(grade.All(), o.Grade):
		return words.M("order.noSuchGrade", "grade", words.Quote(string(o.Grade)), "grades", grade.All())
	case !slices.Contains(g.Measure.Values, o.Measure):
		return words.M("order.noSuchMeasure", "measure", g.Measure.Name, "value", o.Measure, "values", g.Measure.Values)
	case o.Answer == "":
		return nil
	case g.CheckAnswer == nil:
		return words.M("order.noAnswer")
	}
	return g.CheckAnswer(o.Answer, o.Measure)
}

// UsualMeasure is the measure of an order that gives none: that of its answer, or else of the daily puzzle.
func (g *Game) UsualMeasure(answer string) int {
	if g.CheckAnswer == nil || answer == "" {
		return g.Measure.Daily
	}
	return min(max(len(answer), slices.Min(g.Measure.Values)), slices.Max(g.Measure.Values))
}

// CheckMeasureName refuses, with a words.Message, a request that gave another game's measure.
func (g *Game) CheckMeasureName(isGiven func(name string) bool) error {
	for _, other := range Games {
		if name := other.Measure.Name; name != g.Measure.Name && isGiven(name) {
			return words.M("order.otherMeasure", "measure", name, "own", g.Measure.Name)
		}
	}
	return nil
}

// Made is a generated puzzle. It marshals as the puzzle does, with the other two fields added.
type Made struct {
	Puzzle  Puzzle `json:"-"`
	Answer  string `json:"answer"`
	Working any    `json:"working,omitempty"`
}

// Make makes one puzzle of an order that passed Check. It depends on the order and its own number alone,
// so it is the same whichever core makes it, and however many are asked for.
func (g *Game) Make(o Order, number int) (made Made) {
	var key [32]byte
	binary.LittleEndian.PutUint64(key[:], o.Seed)
	binary.LittleEndian.PutUint64(key[8:], uint64(number))
	made.Puzzle, made.Answer = g.Generate(rand.New(rand.NewChaCha8(key)), o)
	return made
}

// MarshalJSON joins the two objects.
func (m Made) MarshalJSON() ([]byte, error) {
	type ownFields Made
	own, ownErr := json.Marshal(ownFields(m))
	puzzle, err := json.Marshal(m.Puzzle)
	if err := cmp.Or(err, ownErr); err != nil {
		return nil, err
	}
	return fmt.Appendf(nil, "%s,%s", puzzle[:len(puzzle)-1], own[1:]), nil
}
