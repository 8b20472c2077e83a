package main

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/term"
	"golang.org/x/time/rate"
)

const progressEvery = 100 * time.Millisecond

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// statusLine is one line that is written over and over.
type statusLine struct {
	out   io.Writer
	shown int
}

// newStatusLine shows nothing unless w is a terminal, so logs and pipes stay clean.
func newStatusLine(w io.Writer) *statusLine {
	if !isTerminal(w) {
		w = io.Discard
	}
	return &statusLine{out: w}
}

func (s *statusLine) show(text string) {
	s.erase()
	s.shown, _ = fmt.Fprint(s.out, text)
}

func (s *statusLine) erase() {
	if s.shown > 0 {
		fmt.Fprintf(s.out, "\r%s\r", strings.Repeat(" ", s.shown))
		s.shown = 0
	}
}

// counter returns a function that counts its calls, from any goroutine, and shows the count in format.
func (s *statusLine) counter(format string) func() {
	var count atomic.Int64
	sometimes := rate.Sometimes{Interval: progressEvery}
	return func() {
		counted := count.Add(1)
		sometimes.Do(func() { s.show(fmt.Sprintf(format, counted)) })
	}
}
