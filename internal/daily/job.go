package daily

import (
	"cmp"
	"context"
	"errors"

	"github.com/nerdle-player/nerdle/dict"
	"github.com/nerdle-player/nerdle/internal/history"
	"github.com/nerdle-player/nerdle/player/browser"
)

// play settles one job. It returns false if the run was stopped before it began.
func (r *run) play(ctx context.Context, job Job) (outcome, bool) {
	r.leave()
	if ctx.Err() != nil {
		return outcome{}, false
	}
	if r.Fresh {
		return r.sit(ctx, job, false, func() {}), true
	}
	if r.Site == history.PracticeSite {
		return r.record(r.sit(ctx, job, false, func() {})), true
	}

	unlock, err := lock(ctx, r.History.Dir, r.Log)
	if ctx.Err() != nil {
		unlock()
		return outcome{}, false
	}
	if err != nil {
		r.Log.Warn().Err(err).Msg("the data folder cannot be written; playing in a throwaway profile")
	}
	day := cmp.Or(job.Day, dict.DayOf(r.Clock.Now()))
	o, done := r.stored(job.Game.Name, day)
	if done {
		unlock()
	} else {
		o = r.recordOnce(r.sit(ctx, job, err == nil, unlock), day)
	}
	if r.Watched && o.AlreadyPlayed && ctx.Err() == nil {
		r.Log.Info().Str("game", job.Game.Name).Msg("already played; playing it again in a throwaway profile, unrecorded")
		r.leave()
		return r.sit(ctx, job, false, func() {}), true
	}
	return o, true
}

// stored returns the history's result for a puzzle, if it has one.
func (r *run) stored(game string, day dict.Day) (outcome, bool) {
	result, ok, err := r.History.Find(r.Site, game, day)
	if err != nil {
		r.Log.Warn().Err(err).Msg("playing without the history")
	}
	result.AlreadyPlayed = true
	return outcome{Result: result}, ok
}

// sit plays a job in a browser. Ending the sitting, which calls done, is put
// off, so that the result is recorded and sent before anyone lingers over it.
func (r *run) sit(ctx context.Context, job Job, lasting bool, done func()) outcome {
	if job.Day != 0 && r.played {
		sleep(ctx, r.Clock, r.Pause)
	}
	r.played = true
	s := r.Play(ctx, job, lasting)
	r.leave = func() {
		r.leave = func() {}
		s.Leave(ctx, s.Result.Finished() && !s.Result.AlreadyPlayed)
		done()
	}
	return outcome{Result: s.Result, closed: errors.Is(s.Err, browser.ErrWindowClosed)}
}

// recordOnce records a game that was opened as the puzzle of day. The page has
// the last word on which it was, and that one may be in the history already.
func (r *run) recordOnce(o outcome, day dict.Day) outcome {
	if o.Finished() && o.Date != day {
		if earlier, ok := r.stored(o.Game, o.Date); ok {
			return earlier
		}
	}
	return r.record(o)
}

func (r *run) record(o outcome) outcome {
	o.news = true
	if err := r.History.Append(o.Result); r.trouble == nil {
		r.trouble = err
	}
	return o
}
