package view

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/nerdle-player/nerdle/dict"
	"github.com/nerdle-player/nerdle/internal/history"
	"github.com/nerdle-player/nerdle/player"
)

type year struct {
	Number int
	Months []month // in order
	Latest []month // those with games, newest first
}

type month struct {
	Name  string
	Skip  int // days of its first week that belong to the month before
	Days  []day
	Games []entry // newest first
}

type day struct {
	Class, Mark, Title string
	Anchor             string // of its game, if it has one
}

type entry struct {
	player.Result
	Anchor string
}

// years lays a game's records out as a calendar, newest year first. It runs
// from the month of the first record to that of today.
func (r Report) years(s history.Stats) []year {
	byDay := map[dict.Day][]entry{}
	for i, record := range s.Records {
		byDay[record.Date] = append(byDay[record.Date], entry{record, fmt.Sprintf("game-%x-%d", s.Game, i)})
	}
	first := s.Records[0].Date.Time()
	last := max(r.Today, s.Records[len(s.Records)-1].Date).Time()
	var years []year
	for start := first.AddDate(0, 0, 1-first.Day()); !start.After(last); start = start.AddDate(0, 1, 0) {
		if len(years) == 0 || start.Month() == time.January {
			years = slices.Insert(years, 0, year{Number: start.Year()})
		}
		m := month{Name: start.Month().String(), Skip: int(start.Weekday()+6) % 7}
		for d := dict.DayOf(start); d.Time().Month() == start.Month(); d++ {
			m.Days, m.Games = append(m.Days, r.day(s, d, byDay[d])), append(m.Games, byDay[d]...)
		}
		slices.Reverse(m.Games)
		y := &years[0]
		if y.Months = append(y.Months, m); len(m.Games) > 0 {
			y.Latest = slices.Insert(y.Latest, 0, m)
		}
	}
	return years
}

// day returns one square: the day's last result, or failing that its last error.
func (r Report) day(s history.Stats, date dict.Day, entries []entry) day {
	if len(entries) == 0 {
		if s.First != 0 && s.First <= date && date < r.Today {
			return day{Class: "missed", Title: date.String() + ": missed"}
		}
		return day{Class: "none", Title: date.String()}
	}
	shown := entries[0]
	for _, e := range entries {
		if e.Finished() || !shown.Finished() {
			shown = e
		}
	}
	d := day{Class: string(shown.Outcome), Mark: "!", Title: date.String() + ": " + verdict(shown.Result), Anchor: shown.Anchor}
	switch shown.Outcome {
	case player.Won:
		// The shade says how the game compares with the usual one.
		if d.Mark = strconv.Itoa(shown.Guesses); float64(shown.Guesses) < s.Mean-0.5 {
			d.Class += " quick"
		} else if float64(shown.Guesses) > s.Mean+0.5 {
			d.Class += " slow"
		}
	case player.Lost:
		d.Mark = "✕"
	case player.Failed:
	}
	return d
}
