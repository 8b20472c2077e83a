package dynamo

import (
	"context"
	"time"

	"github.com/aws/aws-sdk-go-v2/service/dynamodb"

	"daybook/internal/board"
	"daybook/internal/day"
	"daybook/internal/store/record"
)

var snapshots = kind[board.Snapshot]{
	key:    func(s board.Snapshot) item { return key(join("B", s.Board.Game, s.Board.Date.String()), "snapshot") },
	fields: func(s *board.Snapshot) fields { return fields{"t": &s.AsOf, "c": &s.Counts, "v": &s.Version} },
	mayLag: true,
}

// markPartition holds every mark, so that one small query tells the schedule whether there is work.
const markPartition = "marks"

var marks = kind[board.Mark]{
	key: func(c board.Mark) item {
		return key(markPartition, join("mark", c.Board.Game, c.Board.Date.String()))
	},
	readKey: func(stored item, c *board.Mark) (err error) {
		c.Board.Game = part(stored[sortKey], 1)
		c.Board.Date, err = day.Parse(part(stored[sortKey], 2))
		return err
	},
	fields: func(c *board.Mark) fields { return fields{"s": &c.First, "e": &c.Last} },
}

// Snapshot implements board.Store.
func (s *Store) Snapshot(ctx context.Context, id board.ID) (board.Snapshot, error) {
	return snapshots.get(ctx, s, board.Snapshot{Board: id})
}

// PutSnapshot implements board.Store.
func (s *Store) PutSnapshot(ctx context.Context, snapshot board.Snapshot) error {
	return snapshots.put(ctx, s, snapshot, snapshot.Version)
}

// MarkStale implements board.Store.
func (s *Store) MarkStale(ctx context.Context, id board.ID, at time.Time) error {
	_, err := s.client.UpdateItem(ctx, &dynamodb.UpdateItemInput{
		TableName: s.table, Key: marks.key(board.Mark{Board: id}),
		UpdateExpression:          new("SET s = if_not_exists(s, :at), e = :at, f = :format"),
		ExpressionAttributeValues: item{":at": number(at.UnixMilli()), ":format": number(firstFormat)},
	})
	return err
}

// Mark implements board.Store.
func (s *Store) Mark(ctx context.Context, id board.ID) (board.Mark, error) {
	return marks.get(ctx, s, board.Mark{Board: id})
}

// Marks implements board.Store.
func (s *Store) Marks(ctx context.Context) ([]board.Mark, error) {
	return record.Collect(marks.query(ctx, s, "pk = :marks", item{":marks": text(markPartition)}, noLimit))
}

// ClearMark implements board.Store.
func (s *Store) ClearMark(ctx context.Context, mark board.Mark) error {
	_, err := s.client.DeleteItem(ctx, &dynamodb.DeleteItemInput{
		TableName: s.table, Key: marks.key(mark),
		ConditionExpression: new("e = :last"), ExpressionAttributeValues: item{":last": number(mark.Last.UnixMilli())},
	})
	if conditionFailed(err) {
		return nil
	}
	return err
}
