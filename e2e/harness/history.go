package harness

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"daybook/internal/day"
	"daybook/internal/play"
	"daybook/internal/player"
	"daybook/internal/store/record"
)

// TenYears is a long history, in days.
const TenYears = 3653

// StoreHistory makes a player who has won both games on each of so many days before a date, and gives their cookie.
func StoreHistory(t testing.TB, store play.Store, days int, before day.Date) (cookie string) {
	token, rng := player.NewToken(), rand.New(rand.NewPCG(1, 1))
	var group errgroup.Group
	group.SetLimit(64)
	for date := range day.Range(before-day.Date(days), before-1) {
		for game, guess := range map[string]string{"code": "042", "binary": strings.Repeat("01", 32)} {
			started := date.Time().Add(8 * time.Hour)
			finished := started.Add(time.Duration(60_000*math.Exp(rng.NormFloat64())) * time.Millisecond)
			group.Go(func() error {
				return store.PutRun(t.Context(), play.Run{
					RunKey: play.RunKey{Player: token.ID(), Game: game, Date: date}, Started: started, Finished: finished,
					Solved: true, Guesses: []string{guess}, Posted: true, Stamp: record.Stamp{}.Next(finished),
				})
			})
		}
	}
	if err := group.Wait(); err != nil {
		t.Fatal(err)
	}
	return token.Cookie()
}
