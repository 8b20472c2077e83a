package dynamo

import (
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/aws/aws-sdk-go-v2/service/dynamodb"

	"daybook/internal/board"
	"daybook/internal/play"
	"daybook/internal/player"
)

// shards spreads a board over that many partition keys, as one takes only 1,000 writes a second.
// It is part of the stored format.
const shards = 32

func shardName(id board.ID, listing play.Listing, shard int) string {
	return join(id.Game, id.Date.String(), strconv.Itoa(int(listing)), strconv.Itoa(shard))
}

// indexAttributes files a run. One that is neither listed nor belated has none, and so costs no write to the index.
func indexAttributes(run play.Run) item {
	if run.Belated() {
		return belatedAttributes(run)
	}
	if run.Listing() == play.Unlisted {
		return nil
	}
	shard := int(crc32.ChecksumIEEE([]byte(run.Player)) % shards)
	return item{
		shardKey: text(shardName(board.ID{Game: run.Game, Date: run.Date}, run.Listing(), shard)),
		// A ranked run lasts at most 25 hours. At a fixed width, the order of the text is the order of the board.
		scoreKey: text(fmt.Sprintf("%08d#%03d#%s", run.ElapsedMs(), len(run.Guesses), run.Player)),
	}
}

func parseEntry(score string) (entry board.Entry, err error) {
	elapsed, rest, _ := strings.Cut(score, "#")
	guesses, id, _ := strings.Cut(rest, "#")
	entry.Player = player.ID(id)
	var badGuesses error
	entry.ElapsedMs, err = strconv.ParseInt(elapsed, 10, 64)
	entry.Guesses, badGuesses = strconv.Atoi(guesses)
	return entry, errors.Join(err, badGuesses)
}

// Entries implements board.Store. It reads the shards side by side and merges them.
func (s *Store) Entries(ctx context.Context, id board.ID, listing play.Listing, limit int) iter.Seq2[board.Entry, error] {
	return func(yield func(board.Entry, error) bool) {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		cursors := make([]*cursor, shards)
		for shard := range cursors {
			cursors[shard] = &cursor{client: s.client, query: s.shardQuery(shardName(id, listing, shard), limit), eager: limit == 0}
			cursors[shard].request(ctx)
		}
		for taken := 0; limit == 0 || taken < limit; taken++ {
			for _, c := range cursors {
				if err := c.fill(ctx); err != nil {
					yield(board.Entry{}, err)
					return
				}
			}
			if cursors = slices.DeleteFunc(cursors, func(c *cursor) bool { return len(c.scores) == 0 }); len(cursors) == 0 {
				return
			}
			best := slices.MinFunc(cursors, func(a, b *cursor) int { return strings.Compare(a.scores[0], b.scores[0]) })
			entry, err := parseEntry(best.scores[0])
			best.scores = best.scores[1:]
			if !yield(entry, err) || err != nil {
				return
			}
		}
	}
}

// shardQuery asks a shard for its likely share of the best limit entries, with three standard
// deviations to spare. So one round of queries nearly always suffices, and little is read in vain.
func (s *Store) shardQuery(name string, limit int) *dynamodb.QueryInput {
	query := &dynamodb.QueryInput{
		TableName: s.table, IndexName: new(boardIndex), ProjectionExpression: new(scoreKey),
		KeyConditionExpression: new("bk = :shard"), ExpressionAttributeValues: item{":shard": text(name)},
	}
	if limit > 0 {
		share := float64(limit) / shards
		query.Limit = new(int32(min(float64(limit), share+3*math.Sqrt(share)+3)))
	}
	return query
}

// cursor reads one shard, page by page.
type cursor struct {
	client *dynamodb.Client
	// query asks for the next page. It is nil after the last.
	query *dynamodb.QueryInput
	// eager asks for each page before it is needed.
	eager bool

	scores []string
	coming chan page
}

type page struct {
	scores []string
	last   item
	err    error
}

func (c *cursor) request(ctx context.Context) {
	coming, query := make(chan page, 1), c.query
	c.coming = coming
	go func() {
		out, err := c.client.Query(ctx, query)
		if err != nil {
			coming <- page{err: err}
			return
		}
		scores := make([]string, len(out.Items))
		for i, stored := range out.Items {
			scores[i] = textOf(stored[scoreKey])
		}
		coming <- page{scores: scores, last: out.LastEvaluatedKey}
	}()
}

// fill leaves scores empty only at the end of the shard.
func (c *cursor) fill(ctx context.Context) error {
	for len(c.scores) == 0 && c.query != nil {
		if c.coming == nil {
			c.request(ctx)
		}
		next := <-c.coming
		if next.err != nil {
			return next.err
		}
		c.scores, c.coming, c.query.ExclusiveStartKey = next.scores, nil, next.last
		if len(next.last) == 0 {
			c.query = nil
		} else if c.eager {
			c.request(ctx)
		}
	}
	return nil
}
