package browser

import (
	"context"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/nerdle-player/nerdle/dict"
	"github.com/nerdle-player/nerdle/player"
	"github.com/nerdle-player/nerdle/player/practice"
)

// BenchmarkGame alternates a whole classic game with a bare launch, page load
// and close of the same browser, and reports the medians and their ratio.
func BenchmarkGame(b *testing.B) {
	var bare, whole []time.Duration
	timed := func(times *[]time.Duration, do func() error) {
		start := time.Now()
		if err := do(); err != nil {
			b.Fatal(err)
		}
		*times = append(*times, time.Since(start))
	}
	for seed := uint64(0); b.Loop(); seed++ {
		r := newRig(b, dict.Classic().Name, practice.Options{Seed: seed})
		timed(&bare, func() error {
			options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(r.opts.Browser),
				chromedp.Flag("host-resolver-rules", LoopbackOnly[len("--host-resolver-rules="):]))
			allocator, cancel := chromedp.NewExecAllocator(context.Background(), options...)
			defer cancel()
			ctx, _ := chromedp.NewContext(allocator)
			if err := chromedp.Do(ctx, chromedp.Navigate(r.opts.Addresses[0])); err != nil {
				return err
			}
			return chromedp.Cancel(ctx)
		})
		timed(&whole, func() error {
			g := New(r.game, r.opts)
			if result, err := r.playOn(g); err != nil || result.Outcome != player.Won {
				b.Fatal(result.Outcome, err)
			}
			return g.Close()
		})
	}
	median := func(times []time.Duration) float64 {
		slices.Sort(times)
		return float64(times[len(times)/2].Microseconds()) / 1000
	}
	b.ReportMetric(median(bare), "bare-ms")
	b.ReportMetric(median(whole), "game-ms")
	b.ReportMetric(median(whole)/median(bare), "game/bare")
}
