package sqlite

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"slices"
	"strings"

	"daybook/internal/store/record"
)

// column ties a column to a field. The field is a pointer or an adapter, so it serves to read and to write.
type column struct {
	name  string
	field any
}

// table maps one kind of versioned record to its rows.
type table[T any] struct {
	columns func(*T) []column
	keySize int // how many of the leading columns are the key

	selectAll, selectOne, insert, update string
}

func newTable[T any](name string, keySize int, columns func(*T) []column) table[T] {
	var names, values, assignments []string
	for i, c := range columns(new(T)) {
		names = append(names, c.name)
		values = append(values, fmt.Sprintf("?%d", i+1))
		assignments = append(assignments, c.name+" = "+values[i])
	}
	list, isKey := strings.Join(names, ", "), strings.Join(assignments[:keySize], " AND ")
	return table[T]{
		columns:   columns,
		keySize:   keySize,
		selectAll: fmt.Sprintf("SELECT %s FROM %s", list, name),
		selectOne: fmt.Sprintf("SELECT %s FROM %s WHERE %s", list, name, isKey),
		insert:    fmt.Sprintf("INSERT INTO %s (%s) VALUES (%s) ON CONFLICT DO NOTHING", name, list, strings.Join(values, ", ")),
		update: fmt.Sprintf("UPDATE %s SET %s WHERE %s AND version = %s - 1",
			name, strings.Join(assignments[keySize:], ", "), isKey, values[slices.Index(names, "version")]),
	}
}

func (t table[T]) fields(value *T) []any {
	columns := t.columns(value)
	fields := make([]any, len(columns))
	for i, c := range columns {
		fields[i] = c.field
	}
	return fields
}

// get reads the record that has the key of blank, or returns blank.
func (t table[T]) get(ctx context.Context, s *Store, blank T) (T, error) {
	fields := t.fields(&blank)
	err := scan(ctx, s, t.selectOne, fields[:t.keySize], fields, func() bool { return false })
	return blank, readFailure(err)
}

func (t table[T]) query(ctx context.Context, s *Store, sql string, args ...any) iter.Seq2[T, error] {
	return query(ctx, s, t.fields, sql, args...)
}

func (t table[T]) put(ctx context.Context, s *Store, value T, version int64) error {
	statement := t.update
	if version == 1 {
		statement = t.insert
	}
	changed, err := s.exec(ctx, statement, t.fields(&value)...)
	if err == nil && !changed {
		return record.ErrConflict
	}
	return err
}

// query yields each row, scanned into the fields of a new T.
func query[T any](ctx context.Context, s *Store, fields func(*T) []any, sql string, args ...any) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		var value, blank T
		err := scan(ctx, s, sql, args, fields(&value), func() bool {
			found := value
			value = blank
			return yield(found, nil)
		})
		if err != nil {
			yield(blank, readFailure(err))
		}
	}
}

// scan reads each row into the same fields, for as long as more says so.
func scan(ctx context.Context, s *Store, sql string, args, into []any, more func() bool) error {
	stmt, err := s.readers.statement(sql)
	if err = cmp.Or(s.loss(), err); err != nil {
		return err
	}
	// Given the context, database/sql and the driver would each start a goroutine to watch it,
	// which costs more than most of these queries. It is checked between rows instead.
	rows, err := stmt.Query(args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() && ctx.Err() == nil {
		if err := rows.Scan(into...); err != nil {
			return err
		}
		if !more() {
			return nil
		}
	}
	return cmp.Or(rows.Err(), ctx.Err())
}

func readFailure(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("reading from SQLite: %w", err)
}
