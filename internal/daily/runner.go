// Package daily plays each puzzle once: it takes the lock, skips what the
// history has, retries errors, records, notifies, and waits for the next day.
//
// Start with [Runner.Run], which is one run of "nerdle play". [Runner.Daemon]
// makes one such run each day.
package daily

import (
	"context"
	"slices"
	"time"

	"github.com/rs/zerolog"

	"github.com/nerdle-player/nerdle/dict"
	"github.com/nerdle-player/nerdle/internal/history"
	"github.com/nerdle-player/nerdle/player"
)

// A Job is one puzzle to play.
type Job struct {
	Game dict.Game
	Day  dict.Day // or 0 for today's
}

// A Sitting is a job that has been played and may still be on the screen.
type Sitting struct {
	Result player.Result
	Err    error // why the result is an error
	// Leave lingers if asked to, and then closes the browser.
	Leave func(ctx context.Context, linger bool)
}

// A Notifier hears of each run.
type Notifier interface {
	Send(ctx context.Context, results []player.Result, trouble error) error
	Ping(ctx context.Context, failed bool) error
}

// A Runner plays jobs on one site.
type Runner struct {
	Site string
	// Play plays one job, in the lasting profile or a throwaway one.
	Play     func(ctx context.Context, job Job, lasting bool) Sitting
	History  history.Log
	Notifier Notifier
	// Report gets the last result of each job, as soon as it is known.
	Report func(player.Result)
	Clock  Clock
	Log    zerolog.Logger

	Fresh   bool          // use a throwaway profile, and record nothing
	Watched bool          // play a finished puzzle again, unrecorded
	Pause   time.Duration // between past puzzles
	Retry   Retry
}

// Retry says how often, and how soon, a job that ended in an error is tried
// again. Retries end with the UTC day.
type Retry struct {
	Times           int
	Delay, MaxDelay time.Duration
}

// A run is one call of [Runner.Run].
type run struct {
	*Runner
	day     dict.Day
	leave   func() // ends the sitting before, if it is still up
	played  bool   // a browser has been started
	trouble error  // the first failure to record
}

// An outcome is how a job stands.
type outcome struct {
	player.Result
	news   bool // it is not a replay, and was not in the history
	closed bool // the watcher closed the window
}

// Run plays the jobs in order, and returns the last result of each that it got
// to. One job's failure does not stop the rest. The error is about recording.
func (r *Runner) Run(ctx context.Context, jobs []Job) ([]player.Result, error) {
	run := run{Runner: r, day: dict.DayOf(r.Clock.Now()), leave: func() {}}
	defer func() { run.leave() }()
	outcomes := run.playAll(ctx, jobs)
	if !r.Watched { // there is nothing to linger over, and other runs may be waiting
		run.leave()
	}
	var results, news []player.Result
	for _, o := range outcomes {
		if results = append(results, o.Result); o.news {
			news = append(news, o.Result)
		}
	}
	if r.Fresh || ctx.Err() != nil || slices.ContainsFunc(outcomes, func(o outcome) bool { return o.closed }) {
		return results, run.trouble
	}
	if err := r.Notifier.Send(ctx, news, run.trouble); err != nil {
		r.Log.Warn().Err(err).Msg("the message was not sent")
	}
	// Filling a gap says nothing about today's run, so it is no heartbeat.
	if slices.ContainsFunc(jobs, func(j Job) bool { return j.Day == 0 || j.Day == run.day }) {
		failed := run.trouble != nil || slices.ContainsFunc(results, func(r player.Result) bool { return !r.Finished() })
		if err := r.Notifier.Ping(ctx, failed); err != nil {
			r.Log.Warn().Err(err).Msg("the heartbeat was not sent")
		}
	}
	return results, run.trouble
}

func (r *run) playAll(ctx context.Context, jobs []Job) []outcome {
	outcomes := make([]outcome, len(jobs))
	todo := make([]int, len(jobs))
	for i := range todo {
		todo[i] = i
	}
	delay := r.Retry.Delay
	for retries := r.Retry.Times; len(todo) > 0; retries-- {
		var again []int
		for _, i := range todo {
			o, ok := r.play(ctx, jobs[i])
			if !ok {
				break
			}
			if outcomes[i] = o; retries > 0 && r.worthRetrying(jobs[i], o) {
				again = append(again, i)
			} else {
				r.Report(o.Result)
			}
			if o.closed {
				break
			}
		}
		if todo = again; len(todo) > 0 && !r.backOff(ctx, min(delay, r.Retry.MaxDelay)) {
			for _, i := range todo {
				r.Report(outcomes[i].Result)
			}
			break
		}
		delay = min(2*delay, r.Retry.MaxDelay)
	}
	return slices.DeleteFunc(outcomes, func(o outcome) bool { return o.Outcome == "" })
}

func (r *run) worthRetrying(job Job, o outcome) bool {
	// If this machine's clock is ahead, the site still has yesterday's puzzle.
	early := job.Day == 0 && o.AlreadyPlayed && o.Date == r.day-1
	return !o.Finished() || early
}

// lastCall is how long before the day's end its last retry is made.
const lastCall = 3 * time.Minute

// backOff waits for the next retry, and reports whether the day has one left.
func (r *run) backOff(ctx context.Context, delay time.Duration) bool {
	delay = min(delay, (r.day + 1).Time().Add(-lastCall).Sub(r.Clock.Now()))
	if delay <= 0 || ctx.Err() != nil {
		return false
	}
	r.leave()
	r.Log.Warn().Stringer("in", delay.Round(time.Second)).Msg("trying again")
	sleep(ctx, r.Clock, delay)
	return ctx.Err() == nil && dict.DayOf(r.Clock.Now()) == r.day
}
