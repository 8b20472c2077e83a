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
	"daybook/internal/app"
	"daybook/internal/board"
	"daybook/internal/day"
	"daybook/internal/play"
	"daybook/internal/player"
)

func sharedByPlayers(call stack.Call) bool {
	key := fmt.Sprint(call.Request["Key"], call.Request["Item"])
	return call.OnIndex() || call.Operation == "BatchGetItem" || strings.Contains(key, "S:snapshot") || strings.Contains(key, "S:marks")
}

// playInBrowser plays one game in Chromium.
func playInBrowser(b *testing.B, s *stack.Stack, profile, cookie string) visit {
	return browse(b, s, "aws-visit", "PROFILE="+profile, "COOKIE="+cookie)
}

func browse(b *testing.B, s *stack.Stack, script string, variables ...string) visit {
	s.Front.Visits()
	s.APIProxy.Calls()
	command := exec.Command("npx", "playwright", "test", "--config=e2e/browser/"+script+".config.ts", "--output="+b.TempDir())
	command.Dir, command.Env = stack.Root(), slices.Concat(os.Environ(), variables, []string{"SITE=" + s.URL})
	if output, err := command.CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, output)
	}
	return lastVisit(b, s)
}

// lastVisit counts what the stack has been asked since it was last counted.
func lastVisit(b *testing.B, s *stack.Stack) (v visit) {
	var paths []string
	for _, request := range s.Front.Visits() {
		paths = append(paths, fmt.Sprintf("%s %d", request.Path, request.Bytes))
		v.requests++
		v.bytes += float64(request.Bytes)
		switch {
		case strings.HasSuffix(request.Path, "/leaderboard"):
			v.leaderboards++
			v.brief = strings.Contains(request.Query, "brief=1")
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

func measureBoard(b *testing.B, s *stack.Stack, today day.Date, brief bool) (costs boardCosts) {
	site := &bench{Services: s.Services, t: b, proxy: s.NewProxy()}
	site.nowMs.Store(time.Now().UnixMilli())
	id := board.ID{Game: "code", Date: today}
	costs.count = site.count(today)
	boards := site.instance().Boards
	read := boards.Top
	if brief {
		read = boards.Brief
	}
	first := site.units(func() { must(read(b.Context(), id)) })
	site.wait(2 * time.Second) // the top has expired by now, and the snapshot has not
	costs.leaderboard = site.units(func() { must(read(b.Context(), id)) })
	costs.snapshot.Read = first.Read - costs.leaderboard.Read

	// The job is bound by its one core, as it reads the shards side by side.
	direct, before := app.New(s.Store, app.Config{Clock: time.Now}), processorTime()
	succeed(b, s.Store.MarkStale(b.Context(), id, time.Now()))
	must(direct.Boards.Refresh(b.Context()))
	costs.countSeconds = (processorTime() - before).Seconds()
	return costs
}

// summarise leaves a regular's summary half as old as it can get, as on an average day.
// It gives a game's share of the calls that renew it.
func summarise(b *testing.B, s *stack.Stack, regular player.ID, today day.Date) (share visit) {
	site := &bench{Services: s.Services, t: b, proxy: s.NewProxy()}
	site.proxy.Set(stack.Conditions{Metered: true})
	glance := func(date day.Date) []stack.Call {
		site.nowMs.Store(date.Time().Add(12 * time.Hour).UnixMilli())
		must(site.instance().Runs.Glance(b.Context(), regular, date))
		return site.proxy.Calls()
	}
	const every = play.SummaryEvery
	glance(today - every/2 - every)
	renewing, plain := glance(today-every/2), glance(today-every/2)
	more, less := stack.Capacity(renewing), stack.Capacity(plain)
	return visit{
		waits: float64(len(renewing)-len(plain)) / every,
		units: stack.Units{Read: (more.Read - less.Read) / every, Write: (more.Write - less.Write) / every},
	}
}

func processorTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // fails only for a bad argument
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
