package board

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"daybook/internal/play"
)

// stored counts a board of typical times, and passes the counts through their stored form.
func stored(t *testing.T, entries int) (scores []play.Score, c *counts, size int) {
	t.Helper()
	rng := rand.New(rand.NewPCG(1, uint64(entries)))
	for range entries {
		scores = append(scores, play.Score{ElapsedMs: int64(60_000 * math.Exp(rng.NormFloat64())), Guesses: 1 + rng.IntN(5)})
	}
	scores = append(scores, scores[:entries/10]...) // full ties
	slices.SortFunc(scores, play.Score.Compare)
	c = new(counts)
	for _, score := range scores {
		c.add(score)
	}
	c.thin()
	data, err := c.encode()
	if err != nil {
		t.Fatal(err)
	}
	return scores, decodeCounts(data), len(data)
}

func TestCountsAreExactUpToTheStepLimitAndCloseBeyond(t *testing.T) {
	for entries, tolerance := range map[int]int{maxSteps: 0, 10_000: 4, 100_000: 27} {
		scores, c, _ := stored(t, entries)
		if c.total() != len(scores) {
			t.Errorf("total %d, want %d", c.total(), len(scores))
		}
		median, middle := *tally{counts: c}.medianMs(), len(scores)/2
		if median < scores[middle-1-tolerance].ElapsedMs || median > scores[middle+tolerance].ElapsedMs {
			t.Errorf("%d entries: the median is %d, want %d", entries, median, scores[middle].ElapsedMs)
		}
		previous := 0
		for _, score := range scores {
			want, _ := slices.BinarySearchFunc(scores, score, play.Score.Compare)
			got, known := c.ahead(score)
			if !known || got < previous || got < want-tolerance || got > want+tolerance {
				t.Fatalf("%d entries: %d ahead of %v after %d, want %d", entries, got, score, previous, want)
			}
			previous = got
		}
	}
}

func TestASnapshotDoesNotGrowWithItsBoard(t *testing.T) {
	_, _, small := stored(t, 10_000)
	if _, _, large := stored(t, 100_000); large != small {
		t.Errorf("%d bytes, then %d", small, large)
	}
}

func TestAPartialCountGivesNoRankBeyondItsEnd(t *testing.T) {
	scores, c, _ := stored(t, 100)
	c.header.Partial = true
	if _, known := c.ahead(scores[len(scores)-1]); !known {
		t.Error("the last score counted has no rank")
	}
	if _, known := c.ahead(play.Score{ElapsedMs: math.MaxInt32}); known {
		t.Error("a score beyond the count has a rank")
	}
}

func FuzzDecodeCounts(f *testing.F) {
	f.Add([]byte{countsFormat, 0, 0, 0, 0, 1, 0, 0, 0, 9, 0, 1, 0, 0, 0, 1})
	f.Fuzz(func(t *testing.T, data []byte) {
		if c := decodeCounts(data); c != nil {
			if len(c.steps) == 0 || len(c.steps) > maxSteps {
				t.Fatalf("%d steps", len(c.steps))
			}
			c.ahead(play.Score{ElapsedMs: 5})
		}
	})
}
