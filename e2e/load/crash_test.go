package load_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"daybook/e2e/harness"
)

func TestTwentyKillsUnderLoadLoseNothingAcknowledged(t *testing.T) {
	t.Parallel()
	const kills, mostPlayers = 20, 100_000
	server := harness.Serve(t, "--data", t.TempDir())
	c := newCrowd(server)
	rng := rand.New(rand.NewPCG(20, 9))
	for kill := range kills {
		ended := make(chan struct{})
		go func() { c.rush(mostPlayers, 32); close(ended) }()
		for until := c.finished.Load() + 1 + rng.Int64N(80); c.finished.Load() < until; {
			select {
			case <-ended:
				t.Fatalf("the crowd stopped before kill %d: %v", kill+1, c.failures)
			case <-time.After(200 * time.Microsecond):
			}
		}
		server.Kill()
		<-ended
		server.Start()
	}
	c.checkNothingLost(t)
	t.Logf("%d players had a write acknowledged, and %d requests were cut off", len(c.visits), len(c.failures))
}
