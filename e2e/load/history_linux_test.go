package load_test

import (
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"daybook/e2e/harness"
	"daybook/internal/play"
)

// BenchmarkLoyalty times the requests of a player of ten years and of one with a day, turn and turn about,
// and compares the medians. The first has as many runs outside the summary as there can be. Run it with -benchtime=1x.
func BenchmarkLoyalty(b *testing.B) {
	const rounds, daysOutside = 300, (play.SummaryEvery - 1) / 2
	for name, newStore := range harness.Stores {
		b.Run(name, func(b *testing.B) {
			args := newStore(b)
			store := harness.Open(b, args)
			server := harness.Serve(b, append(args, "--now="+(todaysBoard.Date-daysOutside).String()+"T08:00:00Z")...)
			players := []*harness.Client{server.Client(), server.Client()}
			for i, days := range []int{1, harness.TenYears} {
				players[i].Cookie = harness.StoreHistory(b, store, days, todaysBoard.Date)
			}
			began := time.Now()
			harness.Ask[any](players[1], "GET", "/api/me", "")
			b.ReportMetric(float64(time.Since(began).Milliseconds()), "first-count-ms")
			server.Stop()
			server.Start("--now=" + harness.Monday + "T08:00:00Z")

			b.ReportMetric(0, "ns/op")
			for name, path := range map[string]string{"statistics": "/api/me", "glance": "/api/code/today/run"} {
				var times [2][]time.Duration
				for i := range 2 * rounds {
					began := time.Now()
					if reply := players[i%2].Do("GET", path, ""); reply.Status != http.StatusOK {
						b.Fatalf("%s: %s", path, reply.Body)
					}
					times[i%2] = append(times[i%2], time.Since(began))
				}
				b.ReportMetric(float64(median(times[1]).Microseconds()), name+"-µs")
				b.ReportMetric(float64(median(times[1]))/float64(median(times[0])), name+"-x")
			}
		})
	}
}

// BenchmarkBurst sends 200 requests of a player of ten years at once to a new server, which has no summary of them yet.
// It gives the server's peak memory, and the longest that another player waited meanwhile. Run it with -benchtime=1x.
func BenchmarkBurst(b *testing.B) {
	for name, newStore := range harness.Stores {
		args := newStore(b)
		for _, request := range [][2]string{{"GET", "me"}, {"GET", "code/today/run"}, {"GET", "me/runs"}, {"GET", "me/export"}, {"DELETE", "me"}} {
			b.Run(name+"/"+request[0]+" "+request[1], func(b *testing.B) {
				cookie := harness.StoreHistory(b, harness.Open(b, args), harness.TenYears, todaysBoard.Date)
				server := harness.Serve(b, args...)
				answered, waits := burst(server, cookie, request[0], "/api/"+request[1])
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(float64(answered), "answered")
				b.ReportMetric(float64(slices.Max(waits).Milliseconds()), "longest-wait-ms")
				b.ReportMetric(harness.UsageOf(b, server.Process.Process.Pid).PeakMegabytes, "peak-MB")
			})
		}
	}
}

func burst(server *harness.Server, cookie, method, path string) (answered int64, waits []time.Duration) {
	const size = 200
	var (
		group          sync.WaitGroup
		succeeded, end atomic.Int64
	)
	other := server.Client()
	other.Begin("code", "today")
	for range size {
		group.Go(func() {
			c := server.Client()
			c.Cookie = cookie
			if reply, err := c.Try(method, path, "", "Accept-Encoding", "gzip"); err == nil && reply.Status == http.StatusOK {
				succeeded.Add(1)
			}
			end.Add(1)
		})
	}
	for done := false; !done; done = end.Load() == size {
		began := time.Now()
		harness.Ask[any](other, "GET", today+"/run", "")
		waits = append(waits, time.Since(began))
		time.Sleep(10 * time.Millisecond)
	}
	group.Wait()
	return succeeded.Load(), waits
}
