package api

import (
	"encoding/json"
	"slices"
	"sync"

	"daybook/internal/board"
	"daybook/internal/day"
	"daybook/internal/league"
	"daybook/internal/play"
	"daybook/internal/player"
)

func leaderboard(c *call) (any, error) {
	if c.Rules.NoBoard {
		return nil, play.ErrNoBoard
	}
	key, err := c.runKey()
	if err != nil {
		return nil, err
	}
	read := c.Boards.Top
	if c.request.URL.Query().Get("brief") == "1" {
		read = c.Boards.Brief
	}
	top, err := read(c.ctx, board.ID{Game: key.Game, Date: key.Date})
	if err != nil {
		return nil, err
	}
	c.response.Header().Set("Cache-Control", "public, max-age=5")
	head := boardHeadJSON{key.Date, top.Total, top.MedianMs, timestamp(top.AsOf), top.More}
	return encodeBoard(key.Game, c.shownName(player.Anonymous), leaderboardJSON{head, top.Rows})
}

type leaderboardJSON struct {
	boardHeadJSON
	Entries []board.Row `json:"entries"`
}

type boardHeadJSON struct {
	Date     day.Date `json:"date"`
	Total    int      `json:"total"`
	MedianMs *int64   `json:"medianMs,omitempty"`
	RankAsOf string   `json:"rankAsOf,omitempty"`
	More     bool     `json:"more,omitempty"`
}

// lastBoards has an encodedBoard for each game and language, as in a rush thousands read the same hundred rows.
var lastBoards sync.Map

type encodedBoard struct {
	leaderboardJSON
	body encoded
}

func encodeBoard(game, anonymous string, b leaderboardJSON) (encoded, error) {
	key := [2]string{game, anonymous}
	kept, _ := lastBoards.Load(key)
	if last, ok := kept.(encodedBoard); ok && last.boardHeadJSON == b.boardHeadJSON && slices.Equal(last.Entries, b.Entries) {
		return last.body, nil
	}
	shown := leaderboardJSON{b.boardHeadJSON, slices.Clone(b.Entries)}
	for i, row := range shown.Entries {
		if row.Name == player.Anonymous {
			shown.Entries[i].Name = anonymous
		}
	}
	body, err := json.Marshal(shown)
	if err == nil {
		lastBoards.Store(key, encodedBoard{b, body})
	}
	return body, err
}

type leagueDayJSON struct {
	ID          string            `json:"id"`
	Name        string            `json:"name"`
	MemberCount int               `json:"memberCount"`
	Results     []namedResultJSON `json:"results"`
}

type namedResultJSON struct {
	league.Result
	Name string `json:"name"`
	You  bool   `json:"you"`
}

func leaguesOfDay(c *call) (any, error) {
	key, err := c.runKey()
	if err != nil {
		return nil, err
	}
	days, err := c.Leagues.Days(c.ctx, c.player, key.Game, key.Date)
	shown := make([]leagueDayJSON, len(days))
	for i, d := range days {
		shown[i] = leagueDayJSON{d.ID, d.Name, len(d.Members), make([]namedResultJSON, len(d.Results))}
		for j, result := range d.Results {
			shown[i].Results[j] = namedResultJSON{result, c.shownName(d.Names[result.Member]), result.Member == d.MemberID(c.player.ID)}
		}
	}
	return map[string]any{"date": key.Date, "leagues": shown}, err
}
