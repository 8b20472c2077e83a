// Package board ranks the wins of one game and date.
//
// A small board is read whole, so its ranks are live. Counting costs as much as reading, so a
// large board keeps only its top live, and takes other ranks from a snapshot of counts.
package board

import (
	"context"
	"iter"
	"sync/atomic"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"daybook/internal/day"
	"daybook/internal/play"
	"daybook/internal/player"
	"daybook/internal/store/record"
)

const (
	// TopSize is the number of rows on a leaderboard.
	TopSize = 100
	// BriefSize is the number that a page shows at first.
	BriefSize = 10
	// LiveLimit is the largest board whose ranks are counted live.
	LiveLimit = 1000

	rememberedBoards = 64
)

// ID names a board.
type ID struct {
	Game string
	Date day.Date
}

// RunOf names a player's run on the board.
func (id ID) RunOf(p player.ID) play.RunKey {
	return play.RunKey{Player: p, Game: id.Game, Date: id.Date}
}

// Entry is a run as the index holds it.
type Entry struct {
	Player player.ID
	play.Score
}

// Snapshot holds a large board's counts, by the version rule of package record.
// It can always be rebuilt, so it is not backed up.
type Snapshot struct {
	Board ID
	AsOf  time.Time
	// Counts is opaque to stores. It is empty once the board is small again.
	Counts  []byte
	Version int64
}

// Mark says that a large board's snapshot is out of date, or may be at any moment.
type Mark struct {
	Board ID
	// First and Last are the times given to the first and the latest MarkStale. Both are zero if there is no mark.
	First, Last time.Time
}

// Store reads the index that play.Store's PutRun keeps, and the players in it. It holds snapshots and marks.
type Store interface {
	player.Store

	// Entries yields the runs filed under a listing by score, then by player. A limit of 0 means all.
	// The index may lag a moment behind the runs.
	Entries(ctx context.Context, id ID, listing play.Listing, limit int) iter.Seq2[Entry, error]

	// Snapshot may be a moment out of date.
	Snapshot(ctx context.Context, id ID) (Snapshot, error)
	PutSnapshot(ctx context.Context, snapshot Snapshot) error

	MarkStale(ctx context.Context, id ID, at time.Time) error
	Mark(ctx context.Context, id ID) (Mark, error)
	// Marks lists every mark.
	Marks(ctx context.Context) ([]Mark, error)
	// ClearMark removes a mark if its Last is still the same, and succeeds either way.
	ClearMark(ctx context.Context, mark Mark) error
}

// Service reads boards and keeps their snapshots fresh.
type Service struct {
	// Patience is how long a win's reply may wait for its rank.
	Patience time.Duration

	store    Store
	clock    day.Clock
	memories *lru.Cache[ID, *memory]
}

// memory is what this process remembers of one board.
type memory struct {
	tally      *coalesced[tally]
	top, brief *keptTop
	marked     *coalesced[struct{}]
}

// keptTop is a leaderboard that has so many rows once its board is large.
type keptTop struct {
	*coalesced[Leaderboard]
	size int
	// cutoff is the last score in a full top. Worse scores cannot change the top.
	cutoff atomic.Pointer[play.Score]
}

func newKeptTop(size int) *keptTop {
	return &keptTop{coalesced: newCoalesced[Leaderboard](), size: size}
}

func (t *keptTop) expireIfReachedBy(score play.Score) {
	if cutoff := t.cutoff.Load(); cutoff == nil || score.Compare(*cutoff) <= 0 {
		t.expire()
	}
}

func (m *memory) expireTops() {
	m.top.expire()
	m.brief.expire()
}

// NewService makes a Service.
func NewService(store Store, clock day.Clock) *Service {
	memories, _ := lru.New[ID, *memory](rememberedBoards) // fails only for a size below 1
	return &Service{time.Second, store, clock, memories}
}

func (s *Service) memory(id ID) *memory {
	if known, ok := s.memories.Get(id); ok {
		return known
	}
	fresh := &memory{tally: newCoalesced[tally](), top: newKeptTop(TopSize), brief: newKeptTop(BriefSize), marked: newCoalesced[struct{}]()}
	if raced, ok, _ := s.memories.PeekOrAdd(id, fresh); ok {
		return raced
	}
	return fresh
}

func (s *Service) best(ctx context.Context, id ID, limit int) ([]Entry, error) {
	return record.Collect(s.store.Entries(ctx, id, play.Public, limit))
}
