package api

import (
	"time"

	"daybook/internal/day"
	"daybook/internal/fault"
	"daybook/internal/play"
	"daybook/internal/player"
	"daybook/internal/words"
)

// personalExportVersion is the format version of the file that a player downloads.
const personalExportVersion = 1

type meJSON struct {
	Name     string                `json:"name"`
	AutoPost bool                  `json:"autoPost"`
	Barred   bool                  `json:"barred,omitempty"`
	Leagues  int                   `json:"leagues"`
	Stats    map[string]play.Stats `json:"stats"`
}

func (c *call) describe(p player.Player) (meJSON, error) {
	history, err := c.Runs.History(c.ctx, p.ID)
	if err != nil {
		return meJSON{}, err
	}
	leagues, err := c.Leagues.Of(c.ctx, p)
	me := meJSON{Name: p.Name, AutoPost: !p.ManualPost, Barred: p.Barred, Leagues: len(leagues), Stats: map[string]play.Stats{}}
	for _, game := range c.Calendar.Games() {
		me.Stats[game.Name()] = play.Summarise(history, game.Name(), c.Clock.Now())
	}
	return me, err
}

func getMe(c *call) (any, error) { return c.describe(c.player) }

func putMe(c *call) (any, error) {
	var settings player.Settings
	if err := c.decode(&settings); err != nil {
		return nil, err
	}
	changed, err := c.Players.Apply(c.ctx, c.player.ID, settings)
	if err != nil {
		return nil, err
	}
	return c.describe(changed)
}

// deleteMe takes a dead token too, so that an erasure that failed can be tried again.
func deleteMe(c *call) (any, error) {
	if err := c.Erase(c.ctx, c.player.ID); err != nil {
		return nil, err
	}
	return switchPlayer(c)
}

func myRuns(c *call) (any, error) {
	query := c.request.URL.Query()
	game := query.Get("game")
	if _, err := c.Calendar.Game(game); game != "" && err != nil {
		return nil, err
	}
	runs, err := c.runsInMonth(query.Get("month"))
	type result struct {
		outcomeJSON
		GuessCount int `json:"guessCount"`
	}
	results := []result{}
	for _, run := range runs {
		if game == "" || run.Game == game {
			results = append(results, result{c.outcome(run), len(run.Guesses)})
		}
	}
	return map[string]any{"now": timestamp(c.Clock.Now()), "runs": results}, err
}

func (c *call) runsInMonth(month string) ([]play.Run, error) {
	if month == "" {
		return c.Runs.History(c.ctx, c.player.ID)
	}
	first, err := time.Parse("2006-01", month)
	if err != nil {
		return nil, fault.New(fault.BadRequest, "error.notAMonth", "text", words.Quote(month))
	}
	return c.Runs.Between(c.ctx, c.player.ID, day.Of(first), day.Of(first.AddDate(0, 1, -1)))
}

func exportMe(c *call) (any, error) {
	if c.player.Deleted {
		return nil, player.ErrDeleted
	}
	history, err := c.Runs.History(c.ctx, c.player.ID)
	if err != nil {
		return nil, err
	}
	leagues, err := c.leagueSummaries()
	if err != nil {
		return nil, err
	}
	runs := make([]recordJSON, len(history))
	for i, run := range history {
		runs[i] = c.record(run)
	}
	c.response.Header().Set("Content-Disposition", `attachment; filename="daybook-my-data.json"`)
	return map[string]any{
		"version": personalExportVersion, "exportedAt": timestamp(c.Clock.Now()),
		"name": c.player.Name, "autoPost": !c.player.ManualPost, "barred": c.player.Barred,
		"runs": runs, "leagues": leagues,
	}, nil
}
