package apptest

import (
	"sync"
	"sync/atomic"
)

// Must gives the value of a call that has to succeed.
func Must[T any](value T, err error) T {
	Check(err)
	return value
}

// Check panics, because it is also called from goroutines that may not call Fatal.
func Check(err error) {
	if err != nil {
		panic(err)
	}
}

// Failure gives the error of a call, without its value.
func Failure[T any](_ T, err error) error { return err }

// Together calls do(0) to do(n-1), at most 50 at once, and counts the calls that succeed.
func Together(n int, do func(i int) error) (succeeded int) {
	var (
		group sync.WaitGroup
		count atomic.Int64
	)
	slots := make(chan struct{}, 50)
	for i := range n {
		slots <- struct{}{}
		group.Go(func() {
			if do(i) == nil {
				count.Add(1)
			}
			<-slots
		})
	}
	group.Wait()
	return int(count.Load())
}
