package history

import (
	"cmp"
	"maps"
	"slices"

	"github.com/nerdle-player/nerdle/dict"
	"github.com/nerdle-player/nerdle/player"
)

// Stats sums up the records of one game.
type Stats struct {
	Game       string      `json:"game"`
	Played     int         `json:"played"` // won or lost
	Won        int         `json:"won"`
	WinRate    float64     `json:"win_rate"`
	Streak     int         `json:"streak"`
	BestStreak int         `json:"best_streak"`
	Missed     int         `json:"missed"`    // days with no result, from the first daily run to yesterday
	Errors     int         `json:"errors"`    // runs that ended in one
	Mean       float64     `json:"mean"`      // guesses in a win
	Histogram  map[int]int `json:"histogram"` // wins by guesses

	// Records are those that were summed up, oldest puzzle first.
	Records []player.Result `json:"-"`
	// First is the day from which missed days are counted, or 0.
	First dict.Day `json:"-"`
}

// Summarize returns the figures of each game that has records, in the order of
// the table of games.
func Summarize(records []player.Result, today dict.Day) []Stats {
	byGame := map[string][]player.Result{}
	for _, r := range records {
		byGame[r.Game] = append(byGame[r.Game], r)
	}
	names := dict.Names()
	place := func(name string) uint { return uint(slices.Index(names, name)) } // unknown games go last
	var all []Stats
	for _, name := range slices.SortedFunc(maps.Keys(byGame), func(a, b string) int { return cmp.Or(cmp.Compare(place(a), place(b)), cmp.Compare(a, b)) }) {
		all = append(all, summarize(name, byGame[name], today))
	}
	return all
}

func summarize(game string, records []player.Result, today dict.Day) Stats {
	slices.SortStableFunc(records, func(a, b player.Result) int { return cmp.Compare(a.Date, b.Date) })
	s := Stats{Game: game, Histogram: map[int]int{}, Records: records[:0]} // filtered in place
	type puzzle struct {
		site string
		day  dict.Day
	}
	counted, finished := map[puzzle]bool{}, map[dict.Day]bool{}
	var guesses, run int
	var lastWin dict.Day
	var lostToday bool
	for _, r := range records {
		if s.First == 0 && onItsDay(r) {
			s.First = r.Date
		}
		if !r.Finished() {
			s.Errors++
			s.Records = append(s.Records, r)
			continue
		}
		// A puzzle counts once, also in files that were merged. Each practice
		// game is a game of its own.
		if counted[puzzle{r.Site, r.Date}] && r.Site != PracticeSite {
			continue
		}
		counted[puzzle{r.Site, r.Date}], finished[r.Date] = true, true
		s.Records = append(s.Records, r)
		s.Played++
		if r.Outcome == player.Lost {
			lostToday = lostToday || r.Date == today
			continue
		}
		s.Won++
		s.Histogram[r.Guesses]++
		guesses += r.Guesses
		if onItsDay(r) && r.Date != lastWin {
			if r.Date != lastWin+1 {
				run = 0
			}
			run, lastWin = run+1, r.Date
			s.BestStreak = max(s.BestStreak, run)
		}
	}
	if lastWin >= today || lastWin == today-1 && !lostToday {
		s.Streak = run
	}
	for day := s.First; s.First != 0 && day < today; day++ {
		if !finished[day] {
			s.Missed++
		}
	}
	s.WinRate = float64(s.Won) / float64(max(1, s.Played))
	s.Mean = float64(guesses) / float64(max(1, s.Won))
	return s
}

// onItsDay reports whether a puzzle was played before the next one came. As on
// the site, a past puzzle earns no streak.
func onItsDay(r player.Result) bool { return dict.DayOf(r.StartedAt) <= r.Date }
