package study

import (
	"context"
	"runtime"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

// Progress is told how many units of work are done, out of how many. It may be
// called from several goroutines at once. A nil Progress is allowed.
type Progress func(done, total int)

// counter returns a function that adds to the work done and reports it.
func (p Progress) counter(done, total int) func(more int) {
	if p == nil {
		return func(int) {}
	}
	var count atomic.Int64
	count.Store(int64(done))
	p(done, total)
	return func(more int) { p(int(count.Add(int64(more))), total) }
}

// forEach does the jobs from 0 to n-1 on every core. Each core calls newWorker
// once, so that a worker can own its working memory.
func forEach(ctx context.Context, n int, newWorker func() func(job int) error) error {
	group, ctx := errgroup.WithContext(ctx)
	var next atomic.Int64
	for range min(n, runtime.GOMAXPROCS(0)) {
		group.Go(func() error {
			do := newWorker()
			for job := int(next.Add(1)) - 1; job < n; job = int(next.Add(1)) - 1 {
				if ctx.Err() != nil {
					return context.Cause(ctx)
				}
				if err := do(job); err != nil {
					return err
				}
			}
			return nil
		})
	}
	return group.Wait()
}

// shared is the newWorker of jobs that need no memory of their own.
func shared(do func(job int) error) func() func(int) error {
	return func() func(int) error { return do }
}
