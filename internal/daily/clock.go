package daily

import (
	"context"
	"time"
)

// A Clock is the wall clock.
type Clock interface {
	Now() time.Time
	// Sleep waits for d, or until ctx is done. Any amount of wall time may
	// pass, since a machine can be suspended and its clock can be set.
	Sleep(ctx context.Context, d time.Duration)
}

// SystemClock is the machine's own [Clock].
type SystemClock struct{}

// Now returns the time with no monotonic reading, since that one stands still
// while the machine is suspended.
func (SystemClock) Now() time.Time { return time.Now().Round(0) }

// Sleep implements [Clock].
func (SystemClock) Sleep(ctx context.Context, d time.Duration) {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
}

// tick is how soon a jump of the clock is noticed.
const tick = 30 * time.Second

// sleep waits until d has passed, on the wall clock or in time slept.
func sleep(ctx context.Context, clock Clock, d time.Duration) {
	for end := clock.Now().Add(d); d > 0 && ctx.Err() == nil && clock.Now().Before(end); d -= tick {
		clock.Sleep(ctx, min(d, tick))
	}
}
