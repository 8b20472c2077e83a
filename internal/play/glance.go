package play

import (
	"context"

	"daybook/internal/day"
	"daybook/internal/player"
)

// Glance is where a player stands today.
type Glance struct {
	Games map[string]GameGlance
	// HasRuns says whether the player has ever begun a run.
	HasRuns bool
}

// GameGlance is where they stand in one game.
type GameGlance struct {
	Streak int
	Today  Run
	// Resumable says that yesterday's run is unfinished, and can still count.
	Resumable bool
}

// Glance reads a player's streaks and their runs of today. Its cost does not grow with their history.
func (s *Service) Glance(ctx context.Context, id player.ID, today day.Date) (Glance, error) {
	a, err := s.account(ctx, id, streaksOnly)
	if err != nil {
		return Glance{}, err
	}
	return s.glanceAt(a, id, today), nil
}

// FirstGlance is the Glance of a player who was made a moment ago. It reads nothing.
func (s *Service) FirstGlance(id player.ID, today day.Date) Glance {
	return s.glanceAt(&account{games: ledger{}}, id, today)
}

func (s *Service) glanceAt(a *account, id player.ID, today day.Date) Glance {
	glance := Glance{Games: map[string]GameGlance{}, HasRuns: len(a.games) > 0}
	for _, game := range s.calendar.games {
		name := game.Name()
		g := GameGlance{
			Streak: a.games.of(name).streak.on(today),
			Today:  Run{RunKey: RunKey{id, name, today}, AttemptLimit: game.Terms(s.rules).AttemptLimit},
		}
		for _, run := range a.recent {
			switch run.RunKey {
			case g.Today.RunKey:
				g.Today = run
			case RunKey{id, name, today - 1}:
				// An assisted run is not ranked, but the streak still hangs on it.
				g.Resumable = !run.Ended() && run.countsForStreak(a.now)
			}
		}
		glance.Games[name] = g
	}
	return glance
}
