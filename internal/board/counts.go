package board

import (
	"encoding/binary"
	"math"
	"slices"

	"daybook/internal/play"
)

const (
	countsFormat = 1
	// maxSteps fixes the size of a snapshot, and so the cost of reading it, however large the board.
	maxSteps = 4096
)

// counts says how many entries beat a score. It is exact up to maxSteps different scores;
// beyond that it keeps evenly spaced ones and interpolates.
type counts struct {
	header countsHeader
	steps  []step
}

type countsHeader struct {
	Format uint8
	// Partial is set if counting stopped before the end of the board.
	Partial bool
	// Scores is how many different scores were counted.
	Scores uint32
}

// step is a score and the number of entries that equal or beat it.
type step struct {
	ElapsedMs uint32
	Guesses   uint16
	Through   uint32
}

func (s step) score() play.Score {
	return play.Score{ElapsedMs: int64(s.ElapsedMs), Guesses: int(s.Guesses)}
}

func (c *counts) total() int {
	if len(c.steps) == 0 {
		return 0
	}
	return int(c.steps[len(c.steps)-1].Through)
}

// add counts the next entry. Entries come best first.
func (c *counts) add(score play.Score) {
	next := step{uint32(score.ElapsedMs), uint16(score.Guesses), uint32(c.total() + 1)}
	if last := len(c.steps) - 1; last >= 0 && c.steps[last].score() == score {
		c.steps[last] = next
		return
	}
	c.steps = append(c.steps, next)
	c.header.Scores++
}

// thin keeps maxSteps steps, the first and the last among them.
func (c *counts) thin() {
	if len(c.steps) <= maxSteps {
		return
	}
	kept := make([]step, maxSteps)
	for i := range kept {
		kept[i] = c.steps[i*(len(c.steps)-1)/(maxSteps-1)]
	}
	c.steps = kept
}

// ahead gives the number of entries that beat the score, unless it lies beyond a partial count.
func (c *counts) ahead(score play.Score) (n int, known bool) {
	i, _ := slices.BinarySearchFunc(c.steps, score, func(s step, score play.Score) int { return s.score().Compare(score) })
	switch i {
	case len(c.steps):
		return c.total(), !c.header.Partial
	case 0:
		return 0, true
	}
	before, after := c.steps[i-1], c.steps[i]
	droppedShare := 1 - float64(len(c.steps))/float64(c.header.Scores)
	way := float64(score.ElapsedMs-int64(before.ElapsedMs)) / max(1, float64(after.ElapsedMs-before.ElapsedMs))
	return int(before.Through) + int(math.Round(float64(after.Through-before.Through)*droppedShare*way)), true
}

// elapsedMsAt gives the time of the entry that has so many before it, or of the next one that is kept.
func (c *counts) elapsedMsAt(index int) int64 {
	i, _ := slices.BinarySearchFunc(c.steps, index+1, func(s step, through int) int { return int(s.Through) - through })
	return int64(c.steps[i].ElapsedMs)
}

func (c *counts) encode() ([]byte, error) {
	c.header.Format = countsFormat
	data, err := binary.Append(nil, binary.BigEndian, c.header)
	if err != nil {
		return nil, err
	}
	return binary.Append(data, binary.BigEndian, c.steps)
}

// decodeCounts gives nil for data that it cannot read, so that the board is counted again.
func decodeCounts(data []byte) *counts {
	var c counts
	read, err := binary.Decode(data, binary.BigEndian, &c.header)
	if err != nil || c.header.Format != countsFormat || c.header.Scores == 0 {
		return nil
	}
	c.steps = make([]step, min(c.header.Scores, maxSteps))
	if _, err := binary.Decode(data[read:], binary.BigEndian, c.steps); err != nil {
		return nil
	}
	return &c
}
