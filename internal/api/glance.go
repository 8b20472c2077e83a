package api

import (
	"context"
	"time"

	"daybook/internal/play"
)

// glancePatience is how long a run's reply may wait for what it tells of the player.
const glancePatience = 2 * time.Second

// playerJSON is what a result shows of its player.
type playerJSON struct {
	Name    string `json:"name"`
	Streak  int    `json:"streak"`
	Leagues int    `json:"leagues"`
}

// glanceJSON is what a page shows of the player before Begin.
type glanceJSON struct {
	Name       string                    `json:"name"`
	Leagues    int                       `json:"leagues"`
	HasHistory bool                      `json:"hasHistory"`
	Games      map[string]gameGlanceJSON `json:"games"`
}

type gameGlanceJSON struct {
	Streak         int         `json:"streak"`
	Status         play.Status `json:"status"`
	Ranked         bool        `json:"ranked"`
	UnrankedReason play.Reason `json:"unrankedReason,omitempty"`
	ElapsedMs      *int64      `json:"elapsedMs,omitempty"`
	Guesses        int         `json:"guesses"`
	AttemptLimit   *int        `json:"attemptLimit"`
}

// glance gives nil if the store fails or stalls, because a run is better sent without it than not at all.
func (c *call) glance() *glanceJSON {
	ctx, cancel := context.WithTimeout(c.ctx, glancePatience)
	defer cancel()
	glance, err := c.readGlance(ctx)
	if err != nil {
		c.logFailure("reading streaks and leagues failed", err)
	}
	return glance
}

func (c *call) readGlance(ctx context.Context) (*glanceJSON, error) {
	glance, err := c.Runs.Glance(ctx, c.player.ID)
	if err != nil {
		return nil, err
	}
	leagues, err := c.Leagues.Of(ctx, c.player)
	if err != nil {
		return nil, err
	}
	games := map[string]gameGlanceJSON{}
	for game, run := range glance.Today {
		r := c.record(run)
		games[game] = gameGlanceJSON{glance.Streaks[game], r.Status, r.Ranked, r.UnrankedReason, r.ElapsedMs, len(r.Guesses), r.AttemptLimit}
	}
	return &glanceJSON{c.player.Name, len(leagues), glance.HasRuns || c.player.Name != "" || len(leagues) > 0, games}, nil
}

func (g *glanceJSON) playerOf(game string) *playerJSON {
	if g == nil {
		return nil
	}
	return &playerJSON{g.Name, g.Games[game].Streak, g.Leagues}
}
