package board

import (
	"context"
	"slices"
	"time"

	"daybook/internal/play"
	"daybook/internal/player"
)

// How long a process keeps what it read of a large board.
const (
	keepSnapshot = 10 * time.Second
	keepTop      = time.Second
)

// Leaderboard is the top of a board. It is shared between callers, who must not change it.
type Leaderboard struct {
	Rows []Row
	// More says that Top has more rows than these.
	More  bool
	Total int
	// MedianMs is nil for an empty board, and while a huge one waits for its first full count.
	MedianMs *int64
	// AsOf is the time of the snapshot that gave Total and MedianMs, or zero if they are live.
	AsOf time.Time
}

// Row is one line of a leaderboard.
type Row struct {
	ID        string `json:"id"`
	Rank      int    `json:"rank"`
	Name      string `json:"name"`
	ElapsedMs int64  `json:"elapsedMs"`
	Guesses   int    `json:"guesses"`
}

func (r Row) score() play.Score { return play.Score{ElapsedMs: r.ElapsedMs, Guesses: r.Guesses} }

// Standing is one run's place on its board. It is zero while a huge board waits for its first full count.
type Standing struct {
	Rank, Total int
	// AsOf is the time of the snapshot that was used, or zero if the standing is live.
	AsOf time.Time
}

// tally is the whole of a small board, or the counts of a large one.
type tally struct {
	entries []Entry
	counts  *counts
	asOf    time.Time
}

func (t tally) medianMs() *int64 {
	switch n := len(t.entries); {
	case n > 0:
		return new((t.entries[(n-1)/2].ElapsedMs + t.entries[n/2].ElapsedMs) / 2)
	case t.counts == nil || t.counts.header.Partial || t.counts.total() == 0:
		return nil
	}
	n := t.counts.total()
	return new((t.counts.elapsedMsAt((n-1)/2) + t.counts.elapsedMsAt(n/2)) / 2)
}

func (s *Service) tally(ctx context.Context, id ID) (tally, error) {
	return s.memory(id).tally.get(ctx, s.clock.Now(), func() (tally, time.Duration, error) {
		snapshot, err := s.store.Snapshot(ctx, id)
		if err != nil {
			return tally{}, 0, err
		}
		if counts := decodeCounts(snapshot.Counts); counts != nil {
			asOf, err := s.trueUntil(ctx, snapshot)
			return tally{counts: counts, asOf: asOf}, keepSnapshot, err
		}
		entries, err := s.best(ctx, id, LiveLimit+1)
		if err != nil || len(entries) <= LiveLimit {
			return tally{entries: entries}, 0, err
		}
		first, err := s.firstSnapshot(ctx, snapshot)
		return first, keepSnapshot, err
	})
}

// Top gives the best entries, with their players' present names.
func (s *Service) Top(ctx context.Context, id ID) (Leaderboard, error) {
	return s.readTop(ctx, id, s.memory(id).top)
}

// Brief is Top with only the first rows of a large board, whose names are most of what reading it costs.
func (s *Service) Brief(ctx context.Context, id ID) (Leaderboard, error) {
	return s.readTop(ctx, id, s.memory(id).brief)
}

func (s *Service) readTop(ctx context.Context, id ID, kept *keptTop) (Leaderboard, error) {
	return kept.get(ctx, s.clock.Now(), func() (Leaderboard, time.Duration, error) {
		tally, err := s.tally(ctx, id)
		if err != nil {
			return Leaderboard{}, 0, err
		}
		entries, total, size, keep := tally.entries, len(tally.entries), TopSize, time.Duration(0)
		if tally.counts != nil {
			if entries, err = s.best(ctx, id, kept.size); err != nil {
				return Leaderboard{}, 0, err
			}
			total, size, keep = tally.counts.total(), kept.size, keepTop
		}
		entries = entries[:min(len(entries), size)]
		if len(entries) == size {
			kept.cutoff.Store(new(entries[size-1].Score))
		}
		rows, err := s.rows(ctx, id, entries)
		return Leaderboard{rows, size < TopSize, total - (len(entries) - len(rows)), tally.medianMs(), tally.asOf}, keep, err
	})
}

// rows joins entries with their players. It leaves out those whose bar or erasure has yet to reach the index.
func (s *Service) rows(ctx context.Context, id ID, entries []Entry) ([]Row, error) {
	ids := make([]player.ID, len(entries))
	for i, entry := range entries {
		ids[i] = entry.Player
	}
	players, err := s.store.Players(ctx, ids)
	if err != nil {
		return nil, err
	}
	rows := make([]Row, 0, len(entries))
	for i, entry := range entries {
		if players[i].Barred || players[i].Deleted {
			continue
		}
		row := Row{id.RunOf(entry.Player).EntryID(), len(rows) + 1, players[i].DisplayName(), entry.ElapsedMs, entry.Guesses}
		if last := len(rows) - 1; last >= 0 && rows[last].score() == entry.Score {
			row.Rank = rows[last].Rank
		}
		rows = append(rows, row)
	}
	return rows, nil
}

// Standing ranks a public run, whether or not the index holds it yet. It fails rather than keep a winner waiting.
func (s *Service) Standing(ctx context.Context, run play.Run) (Standing, error) {
	ctx, cancel := context.WithTimeout(ctx, s.Patience)
	defer cancel()
	id, score := ID{run.Game, run.Date}, run.Score()
	tally, err := s.tally(ctx, id)
	if err != nil {
		return Standing{}, err
	}
	if tally.counts == nil {
		return liveStanding(tally.entries, Entry{run.Player, score}), nil
	}
	ahead, known := tally.counts.ahead(score)
	if !known {
		return Standing{}, nil
	}
	// Near the top, the rank must agree with the leaderboard that the player sees beside it.
	if ahead < 2*TopSize {
		top, err := s.Top(ctx, id)
		if err != nil {
			return Standing{}, err
		}
		live, _ := slices.BinarySearchFunc(top.Rows, score, func(row Row, score play.Score) int { return row.score().Compare(score) })
		if live < len(top.Rows) || ahead < live {
			ahead = live
		}
	}
	return Standing{ahead + 1, max(ahead+1, tally.counts.total()), tally.asOf}, nil
}

func liveStanding(entries []Entry, own Entry) Standing {
	ahead, _ := slices.BinarySearchFunc(entries, own.Score, func(e Entry, score play.Score) int { return e.Compare(score) })
	standing := Standing{Rank: ahead + 1, Total: len(entries)}
	if !slices.Contains(entries[ahead:], own) {
		standing.Total++
	}
	return standing
}
