package aws_test

import (
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"daybook/e2e/aws/stack"
	"daybook/e2e/harness"
	"daybook/internal/app"
	"daybook/internal/board"
	"daybook/internal/day"
	"daybook/internal/player"
	"daybook/internal/store/record"
)

// List prices in us-east-1, in dollars, with no free tier.
const (
	perWriteUnit   = 0.625e-6
	perReadUnit    = 0.125e-6
	perInvocation  = 0.20e-6
	perGBSecond    = 0.0000133334
	perCDNRequest  = 1e-6
	perCDNByte     = 0.085 / (1 << 30)
	perEdgeRun     = 0.10e-6
	perScheduleRun = 1e-6
	perAlarmMonth  = 0.10
)

// What cannot be measured on one machine.
const (
	// gamesADay are all won at the second guess, posted on one board, and spread evenly over the day.
	gamesADay = 1e6
	// firstVisits is the share of games played with an empty browser cache. The others' players have pastRuns.
	firstVisits = 0.10
	pastRuns    = 100
	// caches is how many regional caches CloudFront has. Each keeps the leaderboard for five seconds.
	caches = 13
	// instances of the API each read the snapshot every ten seconds.
	instances = 10
	// Lambda bills a request for its own work, and for each wait on DynamoDB.
	workSeconds, waitSeconds = 0.003, 0.005
	// leaderboardSeconds covers 32 queries side by side, and a batch of names.
	leaderboardSeconds = 0.1
)

const (
	secondsADay = 86_400
	minutesADay = 1440
	// sampleBoard is the size at which a board's costs are measured.
	sampleBoard = 20_000
)

// visit is what one game asks of AWS, apart from the board's reads, which players share.
type visit struct {
	requests, bytes, edgeRuns, invocations, waits, leaderboards float64
	units                                                       stack.Units
}

func sharedByPlayers(call stack.Call) bool {
	key := fmt.Sprint(call.Request["Key"], call.Request["Item"])
	return call.OnIndex() || call.Operation == "BatchGetItem" || strings.Contains(key, "S:snapshot") || strings.Contains(key, "S:marks")
}

// playInBrowser plays one game in Chromium.
func playInBrowser(b *testing.B, s *stack.Stack, profile, cookie string) (v visit) {
	s.Front.Visits()
	s.APIProxy.Calls()
	command := exec.Command("npx", "playwright", "test", "--config=e2e/browser/aws-visit.config.ts", "--output="+b.TempDir())
	command.Dir, command.Env = stack.Root(), append(os.Environ(), "SITE="+s.URL, "PROFILE="+profile, "COOKIE="+cookie)
	if output, err := command.CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, output)
	}
	var paths []string
	for _, request := range s.Front.Visits() {
		paths = append(paths, fmt.Sprintf("%s %d", request.Path, request.Bytes))
		v.requests++
		v.bytes += float64(request.Bytes)
		switch {
		case strings.HasSuffix(request.Path, "/leaderboard"):
			v.leaderboards++
		case request.RanAPI:
			v.invocations++
		case request.RanEdge:
			v.edgeRuns++
		}
	}
	own := slices.DeleteFunc(s.APIProxy.Calls(), sharedByPlayers)
	v.waits, v.units = float64(len(own)), stack.Capacity(own)
	b.Logf("%+v: %s", v, strings.Join(paths, ", "))
	return v
}

// boardCosts are a large board's shared costs.
type boardCosts struct {
	leaderboard, snapshot, count stack.Units
	countSeconds                 float64
}

func measureBoard(b *testing.B, s *stack.Stack, today day.Date) (costs boardCosts) {
	site := &bench{Services: s.Services, t: b, proxy: s.NewProxy()}
	site.nowMs.Store(time.Now().UnixMilli())
	id := board.ID{Game: "code", Date: today}
	costs.count = site.count(today)
	instance := site.instance()
	first := site.units(func() { must(instance.Boards.Top(b.Context(), id)) })
	site.wait(2 * time.Second) // the top has expired by now, and the snapshot has not
	costs.leaderboard = site.units(func() { must(instance.Boards.Top(b.Context(), id)) })
	costs.snapshot.Read = first.Read - costs.leaderboard.Read

	// The job is bound by its one core, as it reads the shards side by side.
	direct, before := app.New(s.Store, app.Config{Clock: time.Now}), processorTime()
	succeed(b, s.Store.MarkStale(b.Context(), id, time.Now()))
	must(direct.Boards.Refresh(b.Context()))
	costs.countSeconds = (processorTime() - before).Seconds()
	return costs
}

func processorTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // fails only for a bad argument
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

func price(units stack.Units) float64 { return units.Read*perReadUnit + units.Write*perWriteUnit }

// BenchmarkCost gives the dollars for a day of a million games, and for a month of none.
func BenchmarkCost(b *testing.B) {
	s, today := deploy(b, map[string]string{"MinTime": "0"}), day.Of(time.Now())
	succeed(b, s.Fire("Midnight"))
	storeWins(b, s.Store, sampleBoard, crowd(today))
	opener := viewer(b, s)
	harness.Ask[any](opener, "POST", opener.Begin("code", "today").Path("resign"), "{}")
	s.APIProxy.Set(stack.Conditions{Metered: true})

	for b.Loop() {
		costs, profile, regular := measureBoard(b, s, today), b.TempDir(), player.NewToken()
		storeWins(b, s.Store, pastRuns, func(i int) (player.ID, day.Date) { return regular.ID(), today - 1 - day.Date(i) })
		succeed(b, s.Store.PutPlayer(b.Context(), player.Player{ID: regular.ID(), Name: "Ann", Stamp: record.Stamp{}.Next(time.Now())}))
		first, returning := playInBrowser(b, s, profile, ""), playInBrowser(b, s, profile, regular.Cookie())
		b.Logf("a board of %d: %+v", sampleBoard, costs)

		dollars := priceDay(s.Template, costs, func(of func(visit) float64) float64 {
			return firstVisits*of(first) + (1-firstVisits)*of(returning)
		})
		dollars["$/million-first-visits"] = priceDay(s.Template, costs, func(of func(visit) float64) float64 { return of(first) })[total]
		report(b, dollars)
	}
}

const total = "$/million-games"

// priceDay gives the parts of the bill, their total and the idle cost. mean averages a figure over the day's visits.
func priceDay(template *stack.Template, costs boardCosts, mean func(func(visit) float64) float64) map[string]float64 {
	perSecond := func(function string) float64 {
		return float64(template.Function(function).MemorySize) / 1024 * perGBSecond
	}
	perAPISecond, perJobSecond := perSecond("ApiFunction"), perSecond("PublishFunction")
	aDayOf := func(figure func(visit) float64) float64 { return gamesADay * mean(figure) }
	leaderboards := aDayOf(func(v visit) float64 { return v.leaderboards })
	misses := leaderboards / (1 + 5*leaderboards/secondsADay/caches)
	const meanBoard = gamesADay / 2 / sampleBoard
	idleMinute := perScheduleRun + perInvocation + perReadUnit + (workSeconds+waitSeconds)*perJobSecond
	dollars := map[string]float64{
		"$cdn": aDayOf(func(v visit) float64 { return v.requests*perCDNRequest + v.bytes*perCDNByte + v.edgeRuns*perEdgeRun }),
		"$api": aDayOf(func(v visit) float64 {
			return v.invocations*perInvocation + (v.invocations*workSeconds+v.waits*waitSeconds)*perAPISecond
		}),
		"$table": aDayOf(func(v visit) float64 { return price(v.units) }),
		"$board": misses*(price(costs.leaderboard)+perInvocation+leaderboardSeconds*perAPISecond) +
			instances*secondsADay/10*(price(costs.snapshot)+perWriteUnit/2), // and a mark every 20 s
		"$snapshots": minutesADay * (idleMinute + costs.count.Write*perWriteUnit +
			meanBoard*(costs.count.Read*perReadUnit+costs.countSeconds*perJobSecond)),
	}
	sum := 0.0
	for _, part := range dollars {
		sum += part
	}
	const alarms = 3
	dollars[total], dollars["$/idle-month"] = sum, 30*minutesADay*idleMinute+alarms*perAlarmMonth
	return dollars
}
