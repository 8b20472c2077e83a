// Package load_test puts the real binary under crowds, crashes and faults.
package load_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"testing"

	"daybook/e2e/harness"
	"daybook/internal/board"
	"daybook/internal/day"
	"daybook/internal/play"
	"daybook/internal/store/record"
	"daybook/internal/store/sqlite"
)

func TestMain(m *testing.M) { harness.Main(m) }

const today = "/api/code/" + harness.Monday

var todaysBoard = board.ID{Game: "code", Date: must(day.Parse(harness.Monday))}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// visit is how far one player got: the last reply that acknowledged a write.
type visit struct {
	cookie       string
	acknowledged []byte
}

func (v visit) run() (run harness.Run) {
	if err := json.Unmarshal(v.acknowledged, &run); err != nil {
		panic(err)
	}
	return run
}

// crowd is many players who each load the run, start, guess and read the board.
type crowd struct {
	url, answer string
	// begun counts the players, and finished those who got through all four requests.
	begun, finished atomic.Int64

	mu       sync.Mutex
	visits   []visit
	failures []error
}

// newCrowd learns the answer by giving up a run, which leaves the board empty.
func newCrowd(s *harness.Server) *crowd {
	scout := s.Client()
	run := scout.Begin("code", "today")
	scout.Do("POST", run.Path("resign"), "{}")
	return &crowd{url: s.URL, answer: run.Answer()}
}

// rush plays until there have been so many players. Each of the lanes stops at its first failure.
func (c *crowd) rush(players, lanes int) {
	var group sync.WaitGroup
	for range lanes {
		group.Go(func() {
			for c.begun.Add(1) <= int64(players) {
				v, err := c.play()
				c.mu.Lock()
				if v.acknowledged != nil {
					c.visits = append(c.visits, v)
				}
				if err != nil {
					c.failures = append(c.failures, err)
				}
				c.mu.Unlock()
				if err != nil {
					return
				}
			}
		})
	}
	group.Wait()
}

func (c *crowd) play() (v visit, err error) {
	client := harness.Client{URL: c.url}
	for _, step := range [][3]string{
		{"GET", "/api/code/today/run"}, {"POST", today + "/start", "{}"},
		{"POST", today + "/guess", harness.GuessBody(c.answer)}, {"GET", today + "/leaderboard"},
	} {
		reply, err := client.Try(step[0], step[1], step[2])
		if err == nil && reply.Status != 200 {
			err = fmt.Errorf("%s", reply.Refusal())
		}
		if err != nil {
			return v, err
		}
		if step[0] == "POST" {
			v = visit{client.Cookie, reply.Body}
		}
	}
	c.finished.Add(1)
	return v, nil
}

// checkNothingLost asks the server for each run that it acknowledged.
func (c *crowd) checkNothingLost(t testing.TB) {
	for _, v := range c.visits {
		want := v.run()
		got := harness.Ask[harness.Run](&harness.Client{T: t, URL: c.url, Cookie: v.cookie}, "GET", today+"/run", "")
		if got.StartedAt != want.StartedAt || want.Status == "won" && (got.ElapsedMs != want.ElapsedMs || !got.Posted) {
			t.Fatalf("acknowledged %s, but now has %+v", v.acknowledged, got)
		}
	}
}

// checkBoard wants exactly the acknowledged wins: in order in the store's index, and the best on the leaderboard.
func (c *crowd) checkBoard(t testing.TB, dataDir string) {
	want := map[string]int64{}
	for _, v := range c.visits {
		run := v.run()
		want[run.EntryID] = run.ElapsedMs
	}
	store := must(sqlite.Open(t.Context(), dataDir))
	defer store.Close()
	entries := must(record.Collect(store.Entries(t.Context(), todaysBoard, play.Public, 0)))
	if len(entries) != len(want) || !slices.IsSortedFunc(entries, func(a, b board.Entry) int { return cmp.Compare(a.ElapsedMs, b.ElapsedMs) }) {
		t.Fatalf("%d wins, but %d entries, or they are out of order", len(want), len(entries))
	}
	top := harness.Ask[harness.Leaderboard](&harness.Client{T: t, URL: c.url}, "GET", today+"/leaderboard", "").Entries
	for i, entry := range entries {
		id := todaysBoard.RunOf(entry.Player).EntryID()
		if ms, won := want[id]; !won || ms != entry.ElapsedMs || i < board.TopSize && top[i].ID != id {
			t.Fatalf("entry %d is %s in %d ms, which is not the win that belongs there", i+1, id, entry.ElapsedMs)
		}
	}
}

func TestARushPutsEveryWinOnTheBoardInOrder(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	c := newCrowd(harness.Serve(t, "--data", data))
	c.rush(board.LiveLimit+500, 64)
	if len(c.failures) > 0 {
		t.Fatal(c.failures[0])
	}
	c.checkBoard(t, data)
}
