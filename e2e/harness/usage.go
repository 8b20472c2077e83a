package harness

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"
)

// Usage is what a running process has used so far.
type Usage struct {
	CPU           time.Duration
	PeakMegabytes float64
}

// UsageOf needs Linux.
func UsageOf(t testing.TB, pid int) Usage {
	t.Helper()
	wordsAfter := func(file, mark string) []string {
		text, err := os.ReadFile(fmt.Sprintf("/proc/%d/%s", pid, file))
		if err != nil {
			t.Fatal(err)
		}
		_, rest, _ := strings.Cut(string(text), mark)
		return strings.Fields(rest)
	}
	const tick = 10 * time.Millisecond
	var user, system, kibibytes int64
	stat := wordsAfter("stat", ") ")
	if _, err := fmt.Sscan(stat[11]+" "+stat[12]+" "+wordsAfter("status", "VmHWM:")[0], &user, &system, &kibibytes); err != nil {
		t.Fatal(err)
	}
	return Usage{time.Duration(user+system) * tick, float64(kibibytes) * 1024 / 1e6}
}
