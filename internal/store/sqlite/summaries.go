package sqlite

import (
	"context"
	"time"

	"daybook/internal/play"
	"daybook/internal/player"
	"daybook/internal/store/record"
)

const selectBelated = `SELECT game, date, finished, solved, guess_count, attempt_limit FROM runs INDEXED BY belated_runs
	WHERE player = ? AND finished >= ? AND belated ORDER BY finished`

var summaries = newTable("summaries", 1, func(s *play.Summary) []column {
	return []column{{"player", &s.Player}, {"as_of", millis{&s.AsOf}}, {"totals", &s.Totals}, {"version", &s.Version}}
})

// Summary implements play.Store.
func (s *Store) Summary(ctx context.Context, id player.ID) (play.Summary, error) {
	return summaries.get(ctx, s, play.Summary{Player: id})
}

// PutSummary implements play.Store.
func (s *Store) PutSummary(ctx context.Context, summary play.Summary) error {
	return summaries.put(ctx, s, summary, summary.Version)
}

// DeleteSummary implements play.Store.
func (s *Store) DeleteSummary(ctx context.Context, id player.ID) error {
	_, err := s.exec(ctx, "DELETE FROM summaries WHERE player = ?", id)
	return err
}

// BelatedResults implements play.Store.
func (s *Store) BelatedResults(ctx context.Context, id player.ID, since time.Time) ([]play.Result, error) {
	fields := func(r *play.Result) []any {
		return []any{&r.Game, dateText{&r.Date}, millis{&r.Finished}, &r.Solved, &r.Guesses, &r.AttemptLimit}
	}
	return record.Collect(query(ctx, s, fields, selectBelated, id, since.UnixMilli()))
}
