package load_test

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"testing"
	"time"

	"daybook/e2e/harness"
)

// flood is many clients that each repeat an order as soon as it is answered.
type flood struct {
	stop    context.CancelFunc
	lanes   sync.WaitGroup
	refused chan struct{} // closed at the first refusal

	mu       sync.Mutex
	served   int
	refusals []time.Duration
}

const floodLanes = 200

func startFlood(t testing.TB, url string, o harness.Order) *flood {
	ctx, stop := context.WithTimeout(t.Context(), time.Minute)
	f := &flood{stop: stop, refused: make(chan struct{})}
	for range floodLanes {
		f.lanes.Go(func() {
			for client := (harness.Client{URL: url}); ctx.Err() == nil; {
				began := time.Now()
				reply, err := client.Try("POST", o.Path, o.Body, "Accept-Encoding", "gzip")
				if err != nil || !f.note(reply, time.Since(began)) {
					t.Errorf("%s: %s, %v", o.Name, reply.Refusal(), err)
					stop()
				}
			}
		})
	}
	select {
	case <-f.refused:
	case <-ctx.Done():
		t.Errorf("%s: nothing was refused", o.Name)
	}
	return f
}

// note reports whether a reply is one that a flood may get.
func (f *flood) note(reply harness.Reply, took time.Duration) bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	switch reply.Refusal() {
	case "200", "400 bad_puzzle": // which is also the answer to a search that gave up
		f.served++
		return true
	case "429 slow_down", "503 unavailable":
		if f.refusals = append(f.refusals, took); len(f.refusals) == 1 {
			close(f.refused)
		}
		return reply.Header.Get("Retry-After") != ""
	}
	return false
}

func (f *flood) end() {
	f.stop()
	f.lanes.Wait()
}

func TestAFloodIsTurnedAwayWhileItsNeighbourPlays(t *testing.T) {
	t.Parallel()
	server := harness.Serve(t, "--rate=100")
	f := startFlood(t, server.URL, harness.WorstOrders()[0])
	won := server.Client().Win("code")
	if f.end(); !won.Posted || f.served == 0 {
		t.Errorf("the player got %+v, and the flood %d answers", won, f.served)
	}
}

// BenchmarkFlood times winning guesses before, during and after a flood of each worst order, with no rate limit
// to help. Run it with -benchtime=1x.
func BenchmarkFlood(b *testing.B) {
	for _, o := range harness.WorstOrders() {
		b.Run(o.Name, func(b *testing.B) {
			server := harness.Serve(b, "--data", b.TempDir())
			usual := timeGuesses(b, server, 2*time.Second)
			f := startFlood(b, server.URL, o)
			flooded := timeGuesses(b, server, 8*time.Second)
			f.end()
			usual = append(usual, timeGuesses(b, server, 2*time.Second)...)

			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(median(usual).Microseconds()), "usual-µs")
			for _, rank := range []int{50, 90, 99} {
				b.ReportMetric(float64(percentile(flooded, rank))/float64(percentile(usual, rank)), fmt.Sprintf("p%d-x", rank))
			}
			b.ReportMetric(float64(f.served), "served")
			b.ReportMetric(float64(len(f.refusals)), "refused")
			b.ReportMetric(float64(median(f.refusals).Milliseconds()), "refusal-ms")
			b.ReportMetric(float64(slices.Max(f.refusals).Milliseconds()), "slowest-refusal-ms")
		})
	}
}

// timeGuesses has a new player win about every 20 ms, so that each part of the period counts alike.
func timeGuesses(b *testing.B, server *harness.Server, period time.Duration) (times []time.Duration) {
	for end := time.Now().Add(period); time.Now().Before(end); {
		player := server.Client()
		run := player.Begin("code", "today")
		answer := run.Answer()
		time.Sleep(20 * time.Millisecond)
		began := time.Now()
		if won := player.Guess(run, answer); !won.Ranked {
			b.Fatalf("got %+v", won)
		}
		times = append(times, time.Since(began))
	}
	return times
}

func percentile(samples []time.Duration, rank int) time.Duration {
	return slices.Sorted(slices.Values(samples))[len(samples)*rank/100]
}
