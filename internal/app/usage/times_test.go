package usage

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestAMedianIsExactUpToTheCapacityAndCloseBeyond(t *testing.T) {
	for n, tolerance := range map[int]float64{1: 0, 2: 0, capacity: 0, capacity + 1: 0.01, 100_000: 0.01} {
		for _, typical := range []float64{3_000, 60_000, 80_000_000} {
			rng, all, kept := rand.New(rand.NewPCG(1, uint64(n))), make([]int64, n), times{}
			for i := range all {
				all[i] = min(90_000_000, int64(typical*math.Exp(rng.NormFloat64())))
				kept.add(all[i])
			}
			slices.Sort(all)
			got, want := float64(*kept.median()), float64((all[(n-1)/2]+all[n/2])/2)
			if math.Abs(got-want) > tolerance*want || len(kept.exact)+len(kept.bands) > capacity {
				t.Errorf("%d times: the median is %v, want %v; %d numbers are kept", n, got, want, len(kept.exact)+len(kept.bands))
			}
		}
	}
}
