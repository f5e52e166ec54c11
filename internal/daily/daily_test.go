package daily

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/nerdle-player/nerdle/dict"
	"github.com/nerdle-player/nerdle/internal/history"
	"github.com/nerdle-player/nerdle/player"
	"github.com/nerdle-player/nerdle/player/browser"
)

// A world is a clock, a site and a notifier, none of them real.
type world struct {
	mu     sync.Mutex
	now    time.Time
	onTick func() // after each sleep
	down   func(time.Time) error
	shift  dict.Day // of the site's puzzle from the clock's
	events []string
	dir    string
}

var newYear = time.Date(2027, 1, 1, 0, 0, 0, 0, time.UTC)

func newWorld(t *testing.T) *world {
	return &world{now: newYear.Add(time.Hour), dir: t.TempDir(), onTick: func() {}, down: func(time.Time) error { return nil }}
}

func (w *world) note(format string, args ...any) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.events = append(w.events, fmt.Sprintf(format, args...))
}

// took returns the events so far, and forgets them.
func (w *world) took() string {
	defer func() { w.events = nil }()
	return strings.Join(w.events, ", ")
}

func (w *world) Now() time.Time { return w.now }

func (w *world) Sleep(_ context.Context, d time.Duration) {
	w.now = w.now.Add(d)
	w.onTick()
}

func (w *world) Send(_ context.Context, results []player.Result, _ error) error {
	if len(results) > 0 {
		w.note("send %s", results[0].Outcome)
	}
	return errors.New("a failed send changes nothing")
}

func (w *world) Ping(_ context.Context, failed bool) error {
	w.note("ping failed=%v", failed)
	return nil
}

func (w *world) play(_ context.Context, job Job, lasting bool) Sitting {
	w.note("play lasting=%v", lasting)
	s := Sitting{Result: player.NewResult(job.Game, "site", w.now), Err: w.down(w.now), Leave: func(context.Context, bool) { w.note("leave") }}
	if s.Result.Date += w.shift; job.Day != 0 {
		s.Result.Date = job.Day
	}
	if s.Err == nil {
		s.Result.Outcome, s.Result.Guesses = player.Won, 3
	}
	return s
}

func (w *world) runner() *Runner {
	return &Runner{
		Site: "site", Play: w.play, History: history.Log{Dir: w.dir}, Notifier: w, Clock: w,
		Report: func(r player.Result) { w.note("report %s already=%v", r.Outcome, r.AlreadyPlayed) },
	}
}

func (w *world) records(t *testing.T) []player.Result {
	records, err := history.Log{Dir: w.dir}.All()
	if err != nil {
		t.Fatal(err)
	}
	return records
}

var classic = []Job{{Game: dict.Classic()}}

func (w *world) expect(t *testing.T, r *Runner, jobs []Job, records int, events string) {
	t.Helper()
	if _, err := r.Run(t.Context(), jobs); err != nil {
		t.Fatal(err)
	}
	if got := w.took(); got != events || len(w.records(t)) != records {
		t.Errorf("got %d records and: %s\nwant %d and: %s", len(w.records(t)), got, records, events)
	}
}

func TestOncePerPuzzle(t *testing.T) {
	w := newWorld(t)
	w.down = func(time.Time) error { return os.ErrDeadlineExceeded }
	w.expect(t, w.runner(), classic, 1, "play lasting=true, report error already=false, leave, send error, ping failed=true")
	w.down = func(time.Time) error { return nil }
	w.expect(t, w.runner(), classic, 2, "play lasting=true, report won already=false, leave, send won, ping failed=false")
	w.expect(t, w.runner(), classic, 2, "report won already=true, ping failed=false")

	watched, fresh := w.runner(), w.runner()
	watched.Watched, fresh.Fresh = true, true
	w.expect(t, watched, classic, 2, "play lasting=false, report won already=false, ping failed=false, leave")
	w.expect(t, fresh, classic, 2, "play lasting=false, report won already=false, leave")

	// The clock has moved on, and the site has not.
	w.now, w.shift = w.now.AddDate(0, 0, 1), -1
	w.expect(t, w.runner(), classic, 2, "play lasting=true, report won already=true, leave, ping failed=false")
}

func TestPracticeIsNeverSkipped(t *testing.T) {
	w := newWorld(t)
	r := w.runner()
	r.Site = history.PracticeSite
	for records := 1; records <= 2; records++ {
		w.expect(t, r, classic, records, "play lasting=false, report won already=false, leave, send won, ping failed=false")
	}
}

func TestARangeFillsGapsWithPauses(t *testing.T) {
	w := newWorld(t)
	r, start := w.runner(), w.now
	r.Pause = 3 * time.Second
	day := func(ago dict.Day) Job { return Job{dict.Classic(), dict.DayOf(start) - ago} }
	w.expect(t, r, []Job{day(2)}, 1, "play lasting=true, report won already=false, leave, send won")
	w.expect(t, r, []Job{day(3), day(2), day(1)}, 3,
		"play lasting=true, report won already=false, leave, report won already=true, play lasting=true, report won already=false, leave, send won")
	if paused := w.now.Sub(start); paused != r.Pause {
		t.Errorf("paused for %v", paused)
	}
}

func TestOneMessageAfterTheLastRetry(t *testing.T) {
	w := newWorld(t)
	r, start := w.runner(), w.now
	r.Retry = Retry{Times: 3, Delay: time.Minute, MaxDelay: 3 * time.Minute}
	w.down = func(time.Time) error { return os.ErrDeadlineExceeded }
	w.expect(t, r, classic, 4, strings.Repeat("play lasting=true, leave, ", 3)+"play lasting=true, report error already=false, leave, send error, ping failed=true")
	if waited := w.now.Sub(start); waited != (1+2+3)*time.Minute {
		t.Errorf("waited for %v", waited)
	}
}

func TestAClosedWindowEndsTheRun(t *testing.T) {
	w := newWorld(t)
	w.down = func(time.Time) error { return browser.ErrWindowClosed }
	w.expect(t, w.runner(), append(classic, Job{Game: dict.Games()[1]}), 1, "play lasting=true, report error already=false, leave")
}

func TestAnUnwritableFolderStillGetsItsGame(t *testing.T) {
	w := newWorld(t)
	w.dir = filepath.Join(os.DevNull, "data")
	results, err := w.runner().Run(t.Context(), classic)
	if got := w.took(); err == nil || results[0].Outcome != player.Won || !strings.HasPrefix(got, "play lasting=false, report won") {
		t.Errorf("got %v, and: %s", err, got)
	}
}

func TestOverlappingRunsPlayOnce(t *testing.T) {
	w := newWorld(t)
	var wg sync.WaitGroup
	for range 5 {
		wg.Go(func() {
			if results, err := w.runner().Run(t.Context(), classic); err != nil || results[0].Outcome != player.Won {
				t.Error(results, err)
			}
		})
	}
	wg.Wait()
	if got := w.took(); strings.Count(got, "play ") != 1 || len(w.records(t)) != 1 {
		t.Errorf("got: %s", got)
	}
}

func zone(t *testing.T, name string) *time.Location {
	zone, err := time.LoadLocation(name)
	if err != nil {
		t.Fatal(err)
	}
	return zone
}

func TestTimetableFollowsDaylightSaving(t *testing.T) {
	table := Timetable{At: 8 * time.Hour, Zone: zone(t, "America/New_York")}
	for day := dict.DayOf(newYear); day < dict.DayOf(newYear)+365; day++ {
		if at := table.On(day); dict.DayOf(at) != day || at.In(table.Zone).Format("15:04") != "08:00" {
			t.Fatalf("%s: got %s", day, at.In(table.Zone))
		}
	}
}

// The zones' times are those that daylight saving skips, repeats, or moves
// across midnight UTC.
func TestDaemonOverAYear(t *testing.T) {
	for name, at := range map[string]time.Duration{"UTC": 5 * time.Minute, "America/New_York": 150 * time.Minute, "Europe/London": 30 * time.Minute, "Europe/Berlin": 150 * time.Minute} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w, rng := newWorld(t), rand.New(rand.NewPCG(1, uint64(at)))
			table := Timetable{At: at, Zone: zone(t, name), Jitter: 5 * time.Minute}
			first, end := dict.DayOf(newYear), newYear.AddDate(1, 0, 0)

			// On some days the site is down until some hour, or to the end. On
			// others the machine is off or asleep for the whole day.
			downUntil, absent := map[dict.Day]time.Time{}, map[dict.Day]bool{}
			for day := first; day < first+365; day++ {
				switch rng.IntN(20) {
				case 0:
					downUntil[day] = (day + 1).Time()
				case 1:
					downUntil[day] = day.Time().Add(time.Duration(rng.IntN(23*60+55)) * time.Minute)
				case 2:
					absent[day] = day > first
				}
			}
			w.down = func(now time.Time) error {
				if now.Before(downUntil[dict.DayOf(now)]) {
					return os.ErrDeadlineExceeded
				}
				return nil
			}
			restarts := 0
			for w.now = newYear; w.now.Before(end); restarts++ {
				ctx, stop := context.WithCancel(t.Context())
				w.onTick = func() {
					if hour := w.now.Hour(); 3 <= hour && hour < 18 && rng.IntN(5000) == 0 { // a nap, or a clock set back
						w.now = w.now.Add(time.Duration(rng.IntN(8)-3) * time.Hour)
					}
					for absent[dict.DayOf(w.now)] {
						w.now = w.now.AddDate(0, 0, 1)
					}
					if !w.now.Before(end) || rng.IntN(20_000) == 0 {
						stop()
					}
				}
				r := w.runner()
				r.Retry = Retry{Times: 60, Delay: time.Minute, MaxDelay: 30 * time.Minute}
				r.Daemon(ctx, classic, table)
				stop()
			}

			results := slices.DeleteFunc(w.records(t), func(r player.Result) bool { return !r.Finished() })
			for day := first; day < first+365; day++ {
				want := 1
				if absent[day] || downUntil[day].Equal((day + 1).Time()) {
					want = 0
				}
				got := slices.DeleteFunc(slices.Clone(results), func(r player.Result) bool { return r.Date != day })
				if len(got) != want || want == 1 && got[0].StartedAt.Before(table.On(day).Add(-3*time.Hour)) {
					t.Errorf("%s has %d results, want %d: %+v", day, len(got), want, got)
				}
			}
			if sent := strings.Count(w.took(), "send won"); restarts < 10 || sent != len(results) {
				t.Errorf("%d messages for %d results, over %d restarts", sent, len(results), restarts)
			}
		})
	}
}
