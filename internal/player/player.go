// Package player is who is playing: a secret token, an optional name and a few settings.
package player

import (
	"context"
	"slices"

	"daybook/internal/day"
	"daybook/internal/fault"
	"daybook/internal/store/record"
)

// Player is stored only once there is something to remember; the zero settings are the defaults.
type Player struct {
	ID   ID
	Name string
	// ManualPost keeps wins off the board until the player posts them.
	ManualPost bool
	// Barred is set by an operator, and keeps the player off every board.
	Barred bool
	// Deleted marks a dead token. Nothing else of a deleted player is kept.
	Deleted bool
	// Leagues holds every league that the player is in, and perhaps some that they have left.
	Leagues []string
	record.Stamp
}

// Anonymous stands for a player with no name.
const Anonymous = "Anonymous"

// DisplayName is what other players see.
func (p Player) DisplayName() string {
	if p.Name == "" {
		return Anonymous
	}
	return p.Name
}

// Store keeps players, by the rules of package record.
type Store interface {
	Player(ctx context.Context, id ID) (Player, error)
	// Players reads up to 100 distinct players, perhaps as they were a moment ago.
	// The result has the same order as ids.
	Players(ctx context.Context, ids []ID) ([]Player, error)
	PutPlayer(ctx context.Context, p Player) error
}

// ErrDeleted refuses a change to a player who has been erased.
var ErrDeleted = fault.New(fault.NoCookie, "error.deleted")

// Service reads and changes players.
type Service struct {
	store Store
	clock day.Clock
}

// NewService makes a Service.
func NewService(store Store, clock day.Clock) *Service { return &Service{store, clock} }

// Get reads a player, who need not have been stored.
func (s *Service) Get(ctx context.Context, id ID) (Player, error) { return s.store.Player(ctx, id) }

// GetAll reads up to 100 players, in the order of ids.
func (s *Service) GetAll(ctx context.Context, ids []ID) ([]Player, error) {
	return s.store.Players(ctx, ids)
}

// Change applies edit and stores the result. It returns ErrDeleted for a deleted player.
func (s *Service) Change(ctx context.Context, id ID, edit func(*Player) error) (Player, error) {
	return s.change(ctx, id, func(p *Player) error {
		if p.Deleted {
			return ErrDeleted
		}
		return edit(p)
	})
}

// Settings is a change that players make to themselves. A nil field is left as it is.
type Settings struct {
	Name     *string `json:"name"`
	AutoPost *bool   `json:"autoPost"`
}

// ApplyTo edits a player. A name that breaks the rules is a fault.BadName.
func (s Settings) ApplyTo(p *Player) (err error) {
	if s.AutoPost != nil {
		p.ManualPost = !*s.AutoPost
	}
	if s.Name != nil {
		p.Name, err = CleanName(*s.Name, MaxNameLength)
	}
	return err
}

// Apply stores both of the settings, or neither.
func (s *Service) Apply(ctx context.Context, id ID, settings Settings) (Player, error) {
	return s.Change(ctx, id, settings.ApplyTo)
}

// MarkDeleted kills the token and forgets all but the leagues, which the player has yet to leave.
func (s *Service) MarkDeleted(ctx context.Context, id ID) (Player, error) {
	return s.change(ctx, id, func(p *Player) error {
		*p = Player{ID: id, Deleted: true, Leagues: p.Leagues, Stamp: p.Stamp}
		return nil
	})
}

// ForgetLeague takes a league off a deleted player's list.
func (s *Service) ForgetLeague(ctx context.Context, id ID, league string) error {
	_, err := s.change(ctx, id, func(p *Player) error {
		p.Leagues = slices.DeleteFunc(p.Leagues, func(listed string) bool { return listed == league })
		return nil
	})
	return err
}

func (s *Service) change(ctx context.Context, id ID, edit func(*Player) error) (Player, error) {
	return record.Edit(ctx, s.clock, func() (Player, error) { return s.Get(ctx, id) }, edit, s.store.PutPlayer)
}
