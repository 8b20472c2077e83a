//go:build unix

package takuzu

import (
	"fmt"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"daybook/internal/puzzle/grade"
)

// BenchmarkBesideUnruly makes hard puzzles here and with Simon Tatham's Unruly, at its hardest grade with distinct
// lines. It compares CPU time, which a busy machine disturbs far less than it does the clock.
// Neither side is charged for starting up: Unruly for loading its libraries, or this one for its line table.
func BenchmarkBesideUnruly(b *testing.B) {
	unruly, err := exec.LookPath("sgt-unruly")
	if err != nil {
		unruly, err = exec.LookPath("/usr/games/sgt-unruly")
	}
	if err != nil {
		b.Fatal("sgt-unruly is neither on PATH nor in /usr/games: install the sgt-puzzles package")
	}
	for _, size := range Sizes() {
		b.Run(fmt.Sprintf("%dx%[1]d", size), func(b *testing.B) {
			tableFor(size)
			rng, givens := seeded(), 0
			start := cpuTime(b)
			for b.Loop() {
				puzzle, _ := Generate(rng, size, grade.Hard)
				givens += puzzle.Givens.Filled()
			}
			ourRate := float64(b.N) / (cpuTime(b) - start).Seconds()

			// About two seconds of Unruly's time at each size.
			count := 1_000_000 / (size * size * size)
			startup, _ := runUnruly(b, unruly, size, 1)
			total, theirGivens := runUnruly(b, unruly, size, count+1)
			theirRate := float64(count) / (total - startup).Seconds()

			b.ReportMetric(0, "ns/op")
			b.ReportMetric(ourRate/theirRate, "times-unruly")
			b.ReportMetric(ourRate, "puzzles/cpu-s")
			b.ReportMetric(theirRate, "unruly-puzzles/cpu-s")
			b.ReportMetric(float64(givens)/float64(b.N), "givens")
			b.ReportMetric(theirGivens, "unruly-givens")
		})
	}
}

func cpuTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

func runUnruly(b *testing.B, path string, size, count int) (cpu time.Duration, meanGivens float64) {
	cmd := exec.CommandContext(b.Context(), path, "--generate", strconv.Itoa(count), fmt.Sprintf("%dx%[1]dudn#1", size))
	output, err := cmd.Output()
	puzzles := strings.Fields(string(output))
	if err != nil || len(puzzles) != count {
		b.Fatalf("%s made %d puzzles of %d: %v", cmd, len(puzzles), count, err)
	}
	givens := 0
	for _, puzzle := range puzzles {
		// After the colon each letter is some blanks and then a given, but z is blanks alone and the last ends the grid.
		_, letters, _ := strings.Cut(strings.ToLower(puzzle), ":")
		givens += len(letters) - strings.Count(letters, "z") - 1
	}
	return cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime(), float64(givens) / float64(count)
}
