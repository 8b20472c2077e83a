package main

import (
	"bytes"
	"context"
	"encoding/binary"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"runtime"
	"strconv"

	"daybook/internal/grade"
	"daybook/internal/settings"
	"daybook/internal/takuzu"
)

// An order says which puzzles to generate, and how to write them.
type order struct {
	game        puzzleKind
	grade       grade.Grade
	size, count int
	seed        uint64
	asJSON      bool
}

func setupGenerate(flags *flag.FlagSet) action {
	o := order{seed: rand.Uint64()}
	gradeName := flags.String("grade", string(grade.Medium), "`grade`: easy, medium or hard")
	flags.IntVar(&o.size, "size", 8, "`squares` along the side of a binary puzzle: 6, 8, 10, 12 or 14")
	flags.IntVar(&o.count, "count", 1, "`number` of puzzles")
	flags.BoolVar(&o.asJSON, "json", false, "write one JSON object a line, with the answer")
	flags.Func("seed", "`number` that gives the same puzzles again, within one version (default random)", func(text string) (err error) {
		if o.seed, err = strconv.ParseUint(text, 10, 64); err != nil {
			return errors.New("use a whole number, 0 or more, of up to 19 digits")
		}
		return nil
	})

	return func(ctx context.Context, std streams, operands []string) (err error) {
		if o.game, err = puzzleKindOf(operands); err != nil {
			return err
		}
		if o.grade, err = grade.Parse(*gradeName); err != nil {
			return usageError{err}
		}
		switch sizeErr := takuzu.CheckSize(o.size); {
		case len(operands) > 1:
			return usagef("generate takes one game and flags, not %q; see daybook generate --help", operands[1])
		case o.count < 1:
			return usagef("--count must be 1 or more, not %d", o.count)
		case !o.game.sized && settings.Given(flags, "size"):
			return usagef("--size is only for binary puzzles")
		case o.game.sized && sizeErr != nil:
			return usageError{sizeErr}
		}
		return o.fill(ctx, std.out, newStatusLine(std.err), runtime.GOMAXPROCS(0))
	}
}

// A batch is a run of puzzles that one goroutine makes.
type batch struct {
	text bytes.Buffer
	last int // the number of its last puzzle
	err  error
	done chan struct{}
}

// fill writes the puzzles in order as they are made, on all the cores.
func (o order) fill(ctx context.Context, out io.Writer, status *statusLine, cores int) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	// The queue's length bounds both the work under way and the memory.
	queue := make(chan *batch, 4*cores)
	go o.queueBatches(ctx, queue)

	defer status.erase()
	for b := range queue {
		if <-b.done; b.err != nil {
			return b.err
		}
		status.erase()
		if _, err := b.text.WriteTo(out); err != nil {
			return fmt.Errorf("cannot write the puzzles: %w", err)
		}
		status.show(fmt.Sprintf("Generated %d of %d", b.last, o.count))
	}
	return ctx.Err()
}

func (o order) queueBatches(ctx context.Context, queue chan<- *batch) {
	defer close(queue)
	const largestBatch = 64
	size := min(1+o.count/(8*cap(queue)), largestBatch)
	for made := 0; made < o.count; {
		first := made + 1
		made += min(size, o.count-made)
		b := &batch{last: made, done: make(chan struct{})}
		select {
		case queue <- b:
		case <-ctx.Done():
			return
		}
		go func() {
			defer close(b.done)
			for number := first; number <= b.last && b.err == nil; number++ {
				b.err = o.write(&b.text, number)
			}
		}()
	}
}

// write makes one puzzle from the seed and its own number alone, so that it is
// the same whichever core makes it, and however many are asked for.
func (o order) write(w io.Writer, number int) error {
	var key [32]byte
	binary.LittleEndian.PutUint64(key[:], o.seed)
	binary.LittleEndian.PutUint64(key[8:], uint64(number))
	puzzle, withAnswer := o.game.generate(rand.New(rand.NewChaCha8(key)), o.size, o.grade)
	if o.asJSON {
		return json.NewEncoder(w).Encode(withAnswer)
	}
	if number > 1 {
		fmt.Fprintln(w)
	}
	_, err := fmt.Fprintf(w, "%s (%s)\n%s", o.game.heading(number), o.grade, puzzle)
	return err
}
