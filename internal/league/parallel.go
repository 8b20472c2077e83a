package league

import (
	"context"

	"golang.org/x/sync/errgroup"
)

const parallelReads = 10

// readEach reads something for each key, several at a time, and keeps their order.
func readEach[K, V any](ctx context.Context, keys []K, read func(context.Context, K) (V, error)) ([]V, error) {
	values := make([]V, len(keys))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(parallelReads)
	for i, key := range keys {
		group.Go(func() (err error) {
			values[i], err = read(ctx, key)
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	return values, nil
}
