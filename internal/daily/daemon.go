package daily

import (
	"context"
	"math/rand/v2"
	"time"

	"github.com/nerdle-player/nerdle/dict"
)

// A Timetable says when in each UTC day its puzzles are played.
type Timetable struct {
	At     time.Duration // since midnight in Zone
	Zone   *time.Location
	Jitter time.Duration
}

// On returns the moment within a UTC day at which the zone's clocks show the
// set time. Going by UTC days gives each puzzle exactly one, even where daylight
// saving skips or repeats an hour.
func (t Timetable) On(day dict.Day) time.Time {
	const length = 24 * time.Hour
	start := day.Time()
	moment := start
	for range 2 { // the second time with the offset that holds at that moment
		_, offset := moment.In(t.Zone).Zone()
		moment = start.Add((t.At - time.Duration(offset)*time.Second + length) % length)
	}
	return moment
}

// jittered adds jitter to the day's moment, but keeps it in time for that day.
func (t Timetable) jittered(day dict.Day) time.Time {
	moment := t.On(day)
	room := (day + 1).Time().Add(-lastCall).Sub(moment)
	if room < 0 {
		return moment.Add(room)
	}
	return moment.Add(rand.N(min(t.Jitter, room) + 1))
}

// Daemon runs the jobs once in each UTC day until ctx is done. If the day's
// time has passed, at the start or after the clock jumps, it plays at once.
func (r *Runner) Daemon(ctx context.Context, jobs []Job, timetable Timetable) {
	var done, planned dict.Day
	var due time.Time
	for ctx.Err() == nil {
		now := r.Clock.Now()
		today := dict.DayOf(now)
		next := today
		if done == today {
			next++
		}
		if planned != next {
			if planned, due = next, timetable.jittered(next); !now.Before(timetable.On(next)) {
				due = now // it is late already, and needs no jitter
			}
			if due.After(now) {
				r.Log.Info().Time("until", due.In(timetable.Zone)).Msg("waiting for the next puzzle")
			}
		}
		if now.Before(due) {
			r.Clock.Sleep(ctx, min(due.Sub(now), tick))
			continue
		}
		if _, err := r.Run(ctx, jobs); err != nil {
			r.Log.Error().Msg(err.Error())
		}
		done = today
	}
}
