package api

import (
	"encoding/json"
	"time"

	"daybook/internal/day"
	"daybook/internal/fault"
	"daybook/internal/play"
	"daybook/internal/words"
)

const today = "today"

// outcomeJSON is what every view of a run has.
type outcomeJSON struct {
	Game           string      `json:"game"`
	Date           day.Date    `json:"date"`
	Status         play.Status `json:"status"`
	Ranked         bool        `json:"ranked"`
	UnrankedReason play.Reason `json:"unrankedReason,omitempty"`
	ElapsedMs      *int64      `json:"elapsedMs,omitempty"`
	Posted         bool        `json:"posted"`
}

// recordJSON is all that is stored of a run.
type recordJSON struct {
	outcomeJSON
	AttemptLimit *int     `json:"attemptLimit"`
	Guesses      []string `json:"guesses"`
	StartedAt    string   `json:"startedAt,omitempty"`
	Assisted     bool     `json:"assisted,omitempty"`
	Removed      bool     `json:"removed,omitempty"`
	EntryID      string   `json:"entryId,omitempty"`
}

type runJSON struct {
	recordJSON
	Now    string          `json:"now"`
	Puzzle json.RawMessage `json:"puzzle,omitempty"`
	Barred bool            `json:"barred,omitempty"`
	// FormerEntryID lets the page drop the row from a leaderboard that was cached while the run was posted.
	FormerEntryID string   `json:"formerEntryId,omitempty"`
	Resume        day.Date `json:"resume,omitzero"`
	Rank          int      `json:"rank,omitempty"`
	Total         int      `json:"total,omitempty"`
	RankAsOf      string   `json:"rankAsOf,omitempty"`

	Player *playerJSON `json:"player,omitempty"`
	Glance *glanceJSON `json:"glance,omitempty"`
}

func (c *call) outcome(run play.Run) outcomeJSON {
	reason := run.Unranked(c.Clock.Now())
	outcome := outcomeJSON{
		Game: run.Game, Date: run.Date, Status: run.Status(), Ranked: reason == "", UnrankedReason: reason,
		Posted: run.Listing() == play.Public && !c.player.Barred && !c.Rules.NoBoard,
	}
	if run.Ended() {
		outcome.ElapsedMs = new(run.ElapsedMs())
	}
	return outcome
}

func (c *call) record(run play.Run) recordJSON {
	record := recordJSON{
		outcomeJSON: c.outcome(run), Guesses: append([]string{}, run.Guesses...), StartedAt: timestamp(run.Started),
		AttemptLimit: attemptLimit(run), Assisted: run.Assisted, Removed: run.RankedWin() && (run.Removed || c.player.Barred),
	}
	if record.Posted {
		record.EntryID = run.EntryID()
	}
	return record
}

// attemptLimit is nil for a run that has none.
func attemptLimit(run play.Run) *int {
	if run.AttemptLimit == 0 {
		return nil
	}
	return new(run.AttemptLimit)
}

// show answers with the run that a move left behind.
func (c *call) show(run play.Run, err error) (*runJSON, error) {
	if err != nil {
		return nil, err
	}
	shown, err := c.describeRun(run)
	if err != nil {
		return nil, err
	}
	if today := c.Clock.Today(); run.Ended() {
		glance := c.glanceAfter(today)
		shown.Player = glance.playerOf(run.Game)
		if run.Date == today {
			shown.Glance = glance
		}
	}
	return shown.at(c.Clock.Now()), nil
}

// at dates a reply. It comes last, as the page sets its clock by it.
func (r *runJSON) at(now time.Time) *runJSON {
	r.Now = timestamp(now)
	return r
}

func (c *call) describeRun(run play.Run) (*runJSON, error) {
	shown := &runJSON{recordJSON: c.record(run), Barred: c.player.Barred}
	if run.Status() != play.New {
		puzzle, err := c.Runs.Puzzle(c.ctx, run)
		if err != nil {
			return nil, err
		}
		shown.Puzzle = puzzle.Public
	}
	if run.RankedWin() && !shown.Posted {
		shown.FormerEntryID = run.EntryID()
	}
	if shown.Posted {
		// The win is safe by now, so it is better sent without its rank than not at all.
		standing, err := c.Boards.Standing(c.ctx, run)
		if err != nil {
			c.logFailure("ranking failed", err)
		}
		shown.Rank, shown.Total, shown.RankAsOf = standing.Rank, standing.Total, timestamp(standing.AsOf)
	}
	return shown, nil
}

// runKey reads the game and the date from the path.
func (c *call) runKey() (key play.RunKey, err error) {
	key = play.RunKey{Player: c.player.ID, Game: c.request.PathValue("game"), Date: c.Clock.Today()}
	game, err := c.Calendar.Game(key.Game)
	if err != nil {
		return key, err
	}
	if text := c.request.PathValue("date"); text != today {
		if key.Date, err = day.Parse(text); err != nil {
			return key, fault.New(fault.BadRequest, "error.notADate", "text", words.Quote(text))
		}
	}
	return key, c.Calendar.Check(c.ctx, game, key.Date)
}

// move makes a change to a run that has begun. It refuses "today", which at midnight would name another run.
func (c *call) move(change func(play.RunKey) (play.Run, error)) (any, error) {
	key, err := c.runKey()
	if err != nil {
		return nil, err
	}
	if c.request.PathValue("date") == today {
		return nil, fault.New(fault.BadRequest, "error.notToday")
	}
	return c.show(change(key))
}

func getRun(c *call) (any, error) {
	key, err := c.runKey()
	if err != nil {
		return nil, err
	}
	if key.Date == c.Clock.Today() || c.request.PathValue("date") == today {
		return c.showToday(key)
	}
	return c.show(c.Runs.Get(c.ctx, key))
}

func start(c *call) (any, error) {
	key, err := c.runKey()
	if err != nil {
		return nil, err
	}
	return c.show(c.Runs.Start(c.ctx, key))
}

func guess(c *call) (any, error) {
	var body struct {
		Guess string `json:"guess"`
	}
	if err := c.decode(&body); err != nil {
		return nil, err
	}
	return c.move(func(key play.RunKey) (play.Run, error) { return c.Runs.Guess(c.ctx, c.player, key, body.Guess) })
}

func resign(c *call) (any, error) {
	return c.move(func(key play.RunKey) (play.Run, error) { return c.Runs.Resign(c.ctx, key) })
}

func assist(c *call) (any, error) {
	return c.move(func(key play.RunKey) (play.Run, error) { return c.Runs.Assist(c.ctx, key) })
}

func postEntry(c *call) (any, error) {
	return c.move(func(key play.RunKey) (play.Run, error) { return c.Runs.Post(c.ctx, c.player, key) })
}

func removeEntry(c *call) (any, error) {
	return c.move(func(key play.RunKey) (play.Run, error) { return c.Runs.Unpost(c.ctx, key) })
}

func review(c *call) (any, error) {
	key, err := c.runKey()
	if err != nil {
		return nil, err
	}
	answer, working, err := c.Runs.Review(c.ctx, key, languageOf(c.request))
	return map[string]any{"answer": answer, "working": working}, err
}
