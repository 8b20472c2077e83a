package load_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/anishathalye/porcupine"

	"daybook/e2e/harness"
)

// move is one request. Its kind is the last part of its route, or "unpost", "rename" or "me".
type move struct{ kind, text string }

// runState is a run in the model, and also what a reply shows of one.
type runState struct {
	status, guesses string
	posted          bool
}

// reply has a refusal, or else a run or a name.
type reply struct {
	refusal, name string
	run           runState
}

// next is the rules of a run, as one request after another would meet them.
func (s runState) next(m move, answer string) (after runState, refusal string) {
	guesses := strings.Fields(s.guesses)
	switch {
	case m.kind == "run":
	case m.kind == "start" && s.status == "new":
		s.status = "playing"
	case m.kind == "start":
	case s.status == "new":
		return s, "409 not_started"
	case m.kind == "unpost":
		s.posted = false
	case m.kind == "entry" && s.status == "playing":
		return s, "409 run_open"
	case m.kind == "entry" && s.status == "lost":
		return s, "409 not_ranked"
	case m.kind == "entry":
		s.posted = true
	case slices.Contains(guesses, m.text):
	case s.status != "playing":
		return s, "409 run_ended"
	default:
		s.guesses = strings.Join(append(guesses, m.text), " ")
		if m.text == answer {
			s.status, s.posted = "won", true
		} else if len(guesses)+1 == 5 {
			s.status = "lost"
		}
	}
	return s, ""
}

func runModel(answer string) porcupine.Model {
	return porcupine.Model{
		Init: func() any { return runState{status: "new"} },
		Step: func(state, input, output any) (bool, any) {
			after, refusal := state.(runState).next(input.(move), answer)
			got := output.(reply)
			return got.refusal == refusal && (refusal != "" || got.run == after), after
		},
	}
}

var nameModel = porcupine.Model{
	Init: func() any { return "" },
	Step: func(state, input, output any) (bool, any) {
		if m := input.(move); m.kind == "rename" {
			state = m.text
		}
		return output == reply{name: state.(string)}, state
	},
}

func send(c *harness.Client, m move) reply {
	request, known := map[string][3]string{
		"run": {"GET", today + "/run"}, "start": {"POST", today + "/start", "{}"},
		"entry": {"PUT", today + "/entry"}, "unpost": {"DELETE", today + "/entry"},
		"me": {"GET", "/api/me"}, "rename": {"PUT", "/api/me", `{"name":"` + m.text + `"}`},
	}[m.kind]
	if !known {
		request = [3]string{"POST", today + "/guess", harness.GuessBody(m.text)}
	}
	response := must(c.Try(request[0], request[1], request[2]))
	var body struct {
		harness.Run
		Name string
	}
	if err := json.Unmarshal(response.Body, &body); err != nil || response.Status != 200 {
		return reply{refusal: response.Refusal()}
	}
	return reply{name: body.Name, run: runState{body.Status, strings.Join(body.Guesses, " "), body.Posted}}
}

// playFromManyTabs has one player make random moves from several tabs at once, spread over the servers.
func playFromManyTabs(servers []*harness.Server, cookie string, guesses []string, seed uint64) (run, name []porcupine.Operation) {
	const tabs, movesEach = 6, 10
	kinds := []string{"start", "guess", "guess", "guess", "entry", "unpost", "run", "rename", "me"}
	var (
		clock atomic.Int64
		mu    sync.Mutex
		group sync.WaitGroup
	)
	for tab := range tabs {
		group.Go(func() {
			rng := rand.New(rand.NewPCG(seed, uint64(tab)))
			for i := range movesEach {
				m, history := move{kinds[rng.IntN(len(kinds))], guesses[rng.IntN(len(guesses))]}, &run
				if m.kind == "rename" || m.kind == "me" {
					m.text, history = fmt.Sprintf("Tab %d move %d", tab, i), &name
				}
				c := servers[tab%len(servers)].Client()
				if m.kind == "start" {
					// Each clock runs from its server's launch, and a win before its own start is not ranked.
					c = servers[len(servers)-1].Client()
				}
				c.Cookie = cookie
				operation := porcupine.Operation{ClientId: tab, Input: m, Call: clock.Add(1)}
				operation.Output = send(c, m)
				operation.Return = clock.Add(1)
				mu.Lock()
				*history = append(*history, operation)
				mu.Unlock()
			}
		})
	}
	group.Wait()
	return run, name
}

func TestHistoriesAreLinearizableAndBoardsConverge(t *testing.T) {
	for storeName, newStore := range harness.Stores {
		t.Run(storeName, func(t *testing.T) {
			t.Parallel()
			store := newStore(t)
			servers := []*harness.Server{harness.Serve(t, store...), harness.Serve(t, store...)}
			scouted := servers[0].Client().Begin("code", "today")
			answer, posted := scouted.Answer(), map[string]string{}
			for seed := range uint64(12) {
				c := servers[0].Client()
				c.Do("GET", "/api/me", "")
				run, name := playFromManyTabs(servers, c.Cookie, append(scouted.WrongCodes(6), answer), seed)
				if !porcupine.CheckOperations(runModel(answer), run) || !porcupine.CheckOperations(nameModel, name) {
					t.Fatalf("seed %d is not linearizable:\n%+v\n%+v", seed, run, name)
				}
				if final := harness.Ask[harness.Run](c, "GET", today+"/run", ""); final.Posted {
					posted[final.EntryID] = cmp.Or(send(c, move{kind: "me"}).name, "Anonymous")
				}
			}
			for _, server := range servers {
				shown := map[string]string{}
				for _, entry := range harness.Ask[harness.Leaderboard](server.Client(), "GET", today+"/leaderboard", "").Entries {
					shown[entry.ID] = entry.Name
				}
				if !maps.Equal(shown, posted) {
					t.Errorf("the board shows %v, but the runs say %v", shown, posted)
				}
			}
		})
	}
}
