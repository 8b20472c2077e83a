package aws_test

import (
	"encoding/json"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"daybook/e2e/aws/stack"
	"daybook/e2e/harness"
	"daybook/internal/api"
)

// megabytesACore is the memory at which a Lambda function has one whole core.
const megabytesACore = 1769

// BenchmarkFreeCost gives the dollars for a million visits to each page that stores nothing, with as many first visits
// as BenchmarkCost has, and for a million of each call that such pages make.
func BenchmarkFreeCost(b *testing.B) {
	s := deploy(b, nil)
	succeed(b, s.Fire("Midnight"))
	s.APIProxy.Set(stack.Conditions{Metered: true})
	aMillion := func(v visit) float64 { return 1e6 * (v.cdnDollars() + v.apiDollars(s.Template) + price(v.units)) }
	for _, page := range []string{"/binary/", "/code/", "/solve/code/", "/solve/binary/"} {
		b.Run(strings.Trim(page, "/"), func(b *testing.B) {
			profile := "PROFILE=" + b.TempDir()
			first, returning := browse(b, s, "aws-page", profile, "PAGE="+page), browse(b, s, "aws-page", profile, "PAGE="+page)
			report(b, map[string]float64{"$/million-visits": firstVisits*aMillion(first) + (1-firstVisits)*aMillion(returning)})
		})
	}

	client := viewer(b, s)
	toSolve := func(game, order string) string {
		return `{"puzzle":` + string(harness.Ask[struct{ Puzzles []json.RawMessage }](client, "POST", "/api/generate/"+game, order).Puzzles[0]) + `}`
	}
	handler := api.New((&bench{Services: s.Services, t: b, proxy: s.NewProxy()}).instance(), slog.Default())
	calls := []harness.Order{
		{Name: "solve-a-code", Path: "/api/solve/code", Body: toSolve("code", "{}")},
		{Name: "solve-a-grid", Path: "/api/solve/binary", Body: toSolve("binary", "{}")},
		{Name: "make-a-code", Path: "/api/generate/code", Body: "{}"},
	}
	for _, worst := range harness.WorstOrders() {
		worst.Name = "worst-" + worst.Name
		calls = append(calls, worst)
	}
	for _, call := range calls {
		b.Run(call.Name, func(b *testing.B) {
			s.Front.Visits()
			s.APIProxy.Calls()
			compute(b, client, call)
			asked := lastVisit(b, s)
			// These calls compute, and a function has only its share of a core.
			billed := secondsOfWork(handler, call.Path, call.Body) * megabytesACore / float64(s.Template.Function("ApiFunction").MemorySize)
			report(b, map[string]float64{"$/million-calls": aMillion(asked) + 1e6*billed*perSecond(s.Template, "ApiFunction"), "billed-ms": 1000 * billed})
		})
	}
}

func secondsOfWork(handler http.Handler, path, body string) float64 {
	const rounds = 5
	before := processorTime()
	for range rounds {
		request := httptest.NewRequest(http.MethodPost, path, strings.NewReader(body))
		request.Header.Set("Content-Type", "application/json")
		handler.ServeHTTP(httptest.NewRecorder(), request)
	}
	return (processorTime() - before).Seconds() / rounds
}
