package play

import (
	"context"

	"daybook/internal/player"
)

// Glance is where a player stands today.
type Glance struct {
	// Streaks and Today have an entry for each game.
	Streaks map[string]int
	Today   map[string]Run
	// HasRuns says whether the player has ever begun a run.
	HasRuns bool
}

// Glance reads a player's streaks and their runs of today.
func (s *Service) Glance(ctx context.Context, id player.ID) (Glance, error) {
	now, today := s.clock.Now(), s.clock.Today()
	history, err := s.History(ctx, id)
	glance := Glance{map[string]int{}, map[string]Run{}, len(history) > 0}
	for _, game := range s.calendar.games {
		glance.Streaks[game.Name()] = Summarise(history, game.Name(), now).Streak
		glance.Today[game.Name()] = Run{RunKey: RunKey{id, game.Name(), today}, AttemptLimit: game.Terms(s.rules).AttemptLimit}
	}
	for _, run := range history {
		if run.Date == today {
			glance.Today[run.Game] = run
		}
	}
	return glance, err
}
