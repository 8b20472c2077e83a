package aws_test

import (
	"net/http"
	"sync/atomic"
	"testing"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/aws/retry"

	"daybook/e2e/aws/stack"
	"daybook/e2e/harness"
	"daybook/internal/app"
	"daybook/internal/store/dynamo"
	"daybook/internal/store/dynamo/dynamotest"
	"daybook/internal/store/storetest"
)

// onWrites gives every write the fault, or only each write's first attempt.
func onWrites(fault stack.Fault, always bool) stack.Conditions {
	return stack.Conditions{Fault: func(call stack.Call) stack.Fault {
		if call.Operation == "PutItem" && (always || !call.Retried()) {
			return fault
		}
		return stack.None
	}}
}

func TestContractHoldsOnABadDay(t *testing.T) {
	t.Parallel()
	b := newBench(t)
	var calls atomic.Int64
	b.proxy.Set(stack.Conditions{PageSize: 6, Fault: func(call stack.Call) stack.Fault {
		if call.Retried() {
			return stack.None
		}
		return [13]stack.Fault{0: stack.LostReply, 3: stack.Throttle, 6: stack.LostReply, 9: stack.Fail}[calls.Add(1)%13]
	}})
	config := dynamotest.Config(b.proxy.URL)
	withoutPauses := retry.AddWithMaxBackoffDelay(config.Retryer(), time.Millisecond)
	config.Retryer = func() aws.Retryer { return withoutPauses }
	storetest.Run(t, func(t *testing.T) app.Store {
		_, table := b.Dynamo.NewTable(t)
		return dynamo.New(config, table)
	})
}

func TestNoGuessIsLostOrCountedTwice(t *testing.T) {
	t.Parallel()
	for _, fault := range []stack.Fault{stack.Throttle, stack.Fail, stack.Stall, stack.LostReply} {
		t.Run(string(fault), func(t *testing.T) {
			t.Parallel()
			b := newBench(t)
			ann := b.serve()()
			run := ann.Begin("code", "today")
			wrong := run.WrongCodes(1)[0]

			b.proxy.Set(onWrites(fault, false))
			equal(t, "after a passing fault", ann.Guess(run, wrong).Guesses, []string{wrong})

			b.wait(10 * time.Second)
			b.proxy.Set(onWrites(fault, true))
			reply := ann.Do("POST", run.Path("guess"), harness.GuessBody(run.Answer()))
			equal(t, "during a lasting fault", []string{reply.Refusal(), reply.Header.Get("Retry-After")}, []string{"503 unavailable", "1"})

			b.wait(5 * time.Second)
			b.proxy.Set(stack.Conditions{})
			wantMs := int64(15_000)
			if fault == stack.LostReply {
				wantMs = 10_000 // the first try was applied, and its time stands
			}
			won := ann.Guess(run, run.Answer())
			equal(t, "guesses, time and rank", []any{won.Guesses, won.ElapsedMs, won.Rank}, []any{[]string{wrong, run.Answer()}, wantMs, 1})
			equal(t, "entries", harness.Ask[harness.Leaderboard](ann, "GET", run.Path("leaderboard"), "").Total, 1)
		})
	}
}

func TestAWriteWhoseReplyWasLostIsRecognised(t *testing.T) {
	t.Parallel()
	b := newBench(t)
	b.proxy.Set(onWrites(stack.LostReply, false))
	equal(t, "status", b.serve()().Win("code").Status, "won")
	retries := 0
	for _, call := range b.proxy.Calls() {
		if call.Retried() {
			retries++
			equal(t, "the status of a repeated write", call.Status, http.StatusOK)
		}
	}
	equal(t, "writes repeated: the puzzle, the start and the win", retries, 3)
}

func TestAWinnerIsRankedWhileTheIndexLagsOrIsDown(t *testing.T) {
	t.Parallel()
	b := newBench(t)
	newPlayer := b.serve()
	first := newPlayer().Win("code")
	total := func() int {
		return harness.Ask[harness.Leaderboard](newPlayer(), "GET", first.Path("leaderboard"), "").Total
	}

	b.proxy.Set(stack.Conditions{IndexLags: true})
	total()
	bob := newPlayer()
	run := bob.Begin("code", "today")
	b.wait(time.Minute)
	won := bob.Guess(run, run.Answer())
	equal(t, "rank, total and the board's total", []int{won.Rank, won.Total, total()}, []int{2, 2, 1})

	b.proxy.Set(stack.Conditions{Fault: func(call stack.Call) stack.Fault {
		return map[bool]stack.Fault{true: stack.Throttle}[call.OnIndex()]
	}})
	unranked := newPlayer().Win("code")
	equal(t, "a win with the index down", []any{unranked.Status, unranked.Posted, unranked.Rank}, []any{"won", true, 0})

	b.proxy.Set(stack.Conditions{})
	equal(t, "once it has caught up", total(), 3)
}
