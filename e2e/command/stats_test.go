package command_test

import (
	"fmt"
	"regexp"
	"testing"

	"daybook/e2e/harness"
)

func TestStatsCountsEachPuzzleBesideARunningSite(t *testing.T) {
	for name, newStore := range harness.Stores {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			store := newStore(t)
			stats := func(args ...string) harness.Output {
				return harness.Daybook(t, "", append(append([]string{"stats"}, store...), args...)...)
			}
			expect := func(got harness.Output, want string) {
				t.Helper()
				if got != (harness.Output{Stdout: want}) {
					t.Errorf("got %+v\nwant %s", got, want)
				}
			}
			server := harness.Serve(t, store...)
			expect(stats(), "Nobody has begun a daily puzzle yet.\n")
			ann, bob, cy := server.Client(), server.Client(), server.Client()
			ann.Win("code")
			bob.Do("POST", bob.Begin("code", "today").Path("resign"), "{}")
			bob.Begin("binary", "today")

			server.Stop()
			server.Start("--now=2027-01-05T08:00:00Z")
			archived := cy.Begin("code", harness.Monday)
			cy.Guess(archived, archived.Answer())
			median := (cy.Win("binary").ElapsedMs + ann.Win("binary").ElapsedMs) / 2

			table := stats()
			table.Stdout = regexp.MustCompile(`[\d.]+m?s +`).ReplaceAllString(table.Stdout, "time    ")
			expect(table, `DATE        GAME    BEGUN  WON  LOST  MEDIAN  RETURNING  ARCHIVE
2027-01-04  binary  1      0    0     -       0          0
2027-01-04  code    3      2    1     time    0          1
2027-01-05  binary  2      2    0     time    1          0
`)
			expect(stats("--json", "--since=2027-01-05"),
				fmt.Sprintf(`{"date":"2027-01-05","game":"binary","begun":2,"won":2,"lost":0,"medianMs":%d,"returning":1,"archive":0}`+"\n", median))
		})
	}
}
