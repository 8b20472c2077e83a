package aws_test

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"testing"
	"time"

	"daybook/e2e/aws/stack"
	"daybook/internal/day"
)

// BenchmarkInit starts the API function and a minimal one in turn under the emulator, and compares their medians.
func BenchmarkInit(b *testing.B) {
	const rounds = 41
	site, function := newBench(b), stack.ReadTemplate(nil).Function("ApiFunction")
	binaries := []string{stack.Build("functions/api"), stack.Build("e2e/aws/minimal")}
	initReport := regexp.MustCompile(`INIT REPORT\(durationMs: ([\d.]+)`)
	var times [2][]float64
	for b.Loop() {
		for round := range 2 * rounds {
			lambda := stack.StartLambda(binaries[round%2], function, site.proxy.URL)
			must(lambda.Invoke([]byte(`{"rawPath":"/api/health"}`)))
			times[round%2] = append(times[round%2], must(strconv.ParseFloat(initReport.FindStringSubmatch(lambda.Log())[1], 64)))
			lambda.Close()
		}
	}
	api, minimal := median(times[0]), median(times[1])
	report(b, map[string]float64{
		"api-ms": api, "minimal-ms": minimal, "ratio": api / minimal,
		"api-MB": float64(must(os.Stat(binaries[0])).Size()) / 1e6, "minimal-MB": float64(must(os.Stat(binaries[1])).Size()) / 1e6,
	})
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// BenchmarkNightlyPublish counts what one midnight uploads, on a short archive and a long one.
func BenchmarkNightlyPublish(b *testing.B) {
	for _, years := range []int{1, 10} {
		b.Run(fmt.Sprint(years, "-years"), func(b *testing.B) {
			site := newBench(b)
			succeed(b, site.Store.ExtendArchive(b.Context(), monday-day.Date(365*years)))
			site.publish()
			for b.Loop() {
				site.wait(aDay)
				began := time.Now()
				night := site.publish()
				report(b, map[string]float64{"files": float64(night.Files), "uploaded": float64(night.Uploaded), "seconds": time.Since(began).Seconds()})
			}
		})
	}
}
