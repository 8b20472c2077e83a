package usage

import (
	"math"
	"slices"
)

const (
	// capacity is how many times are kept one by one, and how many bands take their place after that.
	capacity = 1024
	// bandGrowth is the logarithm of a band's width. The bands reach past 25 hours, the longest ranked run.
	bandGrowth = 0.018
)

// times finds a median in 4 kB: exactly up to capacity times, and to within 1% beyond.
type times struct {
	count int
	exact []uint32
	bands []uint32
}

func (t *times) add(ms int64) {
	if t.count == capacity {
		t.bands = make([]uint32, capacity)
		for _, kept := range t.exact {
			t.bands[bandOf(int64(kept))]++
		}
		t.exact = nil
	}
	if t.count++; t.bands == nil {
		t.exact = append(t.exact, uint32(ms))
	} else {
		t.bands[bandOf(ms)]++
	}
}

func bandOf(ms int64) int {
	return min(capacity-1, int(math.Round(math.Log1p(float64(ms))/bandGrowth)))
}

func (t *times) median() *int64 {
	if t.count == 0 {
		return nil
	}
	slices.Sort(t.exact)
	return new((t.at((t.count-1)/2) + t.at(t.count/2)) / 2)
}

// at gives the time that has so many before it.
func (t *times) at(index int) int64 {
	if t.bands == nil {
		return int64(t.exact[index])
	}
	band := 0
	for ; index >= int(t.bands[band]); band++ {
		index -= int(t.bands[band])
	}
	return int64(math.Round(math.Expm1(float64(band) * bandGrowth)))
}
