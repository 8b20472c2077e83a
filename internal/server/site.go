package server

import (
	"context"
	"runtime/debug"
	"sync"
	"time"

	"daybook/build"
	"daybook/internal/day"
)

// frugalSite is a build.Site that builds one language at a time. Building one takes more memory than serving them all.
type frugalSite struct {
	*build.Site
	// built has a *sync.Once for each language but the first, by the path of its page for what is missing.
	built sync.Map
}

func newFrugalSite(config build.Config, puzzles build.Puzzles) (s *frugalSite, err error) {
	s = new(frugalSite)
	frugally(func() { s.Site, err = build.New(config, puzzles) })
	return s, err
}

// prepare builds a path's language, unless that has been done.
func (s *frugalSite) prepare(path string, today day.Date) {
	missing := s.MissingPage(path)
	if missing == s.MissingPage("/") {
		return
	}
	once, _ := s.built.LoadOrStore(missing, new(sync.Once))
	once.(*sync.Once).Do(func() {
		frugally(func() { _, _ = s.Render(context.Background(), missing, today) }) // any later render repeats the error
	})
}

var building sync.Mutex

// frugally runs a build by itself, collects garbage more often meanwhile, and then gives the memory back.
func frugally(run func()) {
	const heldByEsbuild = 300 * time.Millisecond
	building.Lock()
	usual := debug.SetGCPercent(50)
	run()
	time.AfterFunc(heldByEsbuild, func() {
		debug.FreeOSMemory()
		debug.SetGCPercent(usual)
		building.Unlock()
	})
}
