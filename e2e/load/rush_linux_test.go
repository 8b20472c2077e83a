package load_test

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"daybook/e2e/harness"
)

const rushPlayers, rushLanes = 20_000, 256

// BenchmarkMidnightRush sends the same crowd at the baseline and at Daybook. Run it with -benchtime=1x.
func BenchmarkMidnightRush(b *testing.B) {
	baseline := timeRush(b, &crowd{url: startBaseline(b), answer: "042"})

	data := b.TempDir()
	server := harness.Serve(b, "--data", data, "--now=2027-01-04T00:00:00Z")
	c := newCrowd(server)
	daybook := timeRush(b, c)
	peak := harness.UsageOf(b, server.Process.Process.Pid).PeakMegabytes
	c.checkBoard(b, data)

	b.ReportMetric(0, "ns/op")
	b.ReportMetric(daybook, "games/s")
	b.ReportMetric(baseline, "baseline-games/s")
	b.ReportMetric(daybook/baseline, "x-baseline")
	b.ReportMetric(peak, "peak-MB")
}

func timeRush(b *testing.B, c *crowd) (gamesPerSecond float64) {
	began := time.Now()
	c.rush(rushPlayers, rushLanes)
	if len(c.failures) > 0 {
		b.Fatal(c.failures[0])
	}
	return rushPlayers / time.Since(began).Seconds()
}

func startBaseline(b *testing.B) (url string) {
	binary := filepath.Join(b.TempDir(), "baseline")
	if output, err := exec.Command("go", "build", "-o", binary, "./baseline").CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, output)
	}
	baseline := exec.CommandContext(b.Context(), binary)
	baseline.Dir, baseline.Stderr = b.TempDir(), os.Stderr
	stdout := must(baseline.StdoutPipe())
	if err := baseline.Start(); err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { _ = baseline.Wait() }) // it was killed as the benchmark ended
	return strings.TrimSpace(must(bufio.NewReader(stdout).ReadString('\n')))
}
