package view

import (
	_ "embed"
	"fmt"
	"html/template"
	"io"
	"strconv"
	"strings"

	"github.com/nerdle-player/nerdle/dict"
	"github.com/nerdle-player/nerdle/internal/history"
	"github.com/nerdle-player/nerdle/player"
	"github.com/nerdle-player/nerdle/solver"
	"github.com/nerdle-player/nerdle/solver/study"
)

var (
	//go:embed report.html
	reportHTML string
	//go:embed report.css
	reportCSS string
)

// A Report is what the HTML page shows.
type Report struct {
	Today    dict.Day
	Practice bool
	Games    []history.Stats
	// Expected is how the solver does at each game, where that is known.
	Expected map[string]study.Report
}

// Write writes the page. It is one file with no script, and fetches nothing.
func (r Report) Write(w io.Writer) error {
	page, err := template.New("report").Funcs(template.FuncMap{
		"css":     func() template.CSS { return template.CSS(reportCSS) },
		"bars":    r.bars,
		"years":   r.years,
		"boards":  boards,
		"verdict": verdict,
		"grouped": grouped,
		"percent": func(rate float64) string { return strings.TrimSuffix(fmt.Sprintf("%.1f", 100*rate), ".0") + "%" },
	}).Parse(reportHTML)
	if err != nil {
		return err
	}
	return page.Execute(w, r)
}

// A bar compares the games that took some number of guesses with the solver's
// share of them. Widths are percentages.
type bar struct {
	Label           string
	Count           int
	Share, Expected float64
}

func (r Report) bars(s history.Stats) []bar {
	expected := r.Expected[s.Game]
	var bars []bar
	for n := 1; n <= max(largestKey(s.Histogram), largestKey(expected.Histogram)); n++ {
		if len(bars) > 0 || s.Histogram[n]+expected.Histogram[n] > 0 {
			bars = append(bars, bar{strconv.Itoa(n), s.Histogram[n], percent(s.Histogram[n], s.Played), percent(expected.Histogram[n], expected.Games)})
		}
	}
	if lost := s.Played - s.Won; lost+expected.Lost > 0 {
		bars = append(bars, bar{"✕", lost, percent(lost, s.Played), percent(expected.Lost, expected.Games)})
	}
	return bars
}

// boards draws a game's boards. It is built here, for speed, from nothing but
// symbols and grades, neither of which can hold markup.
func boards(r player.Result) template.HTML {
	classes := [...]string{solver.Black: "b", solver.Purple: "p", solver.Green: "g"}
	var b strings.Builder
	for board := 0; len(r.Rounds) > 0 && board < len(r.Rounds[0].Grades); board++ {
		b.WriteString(`<div class="board">`)
		for _, round := range r.Rounds {
			if board >= len(round.Grades) || round.Grades[board].Len() == 0 {
				continue
			}
			grade := round.Grades[board]
			b.WriteString(`<div title="` + grade.String() + `">`)
			for i := range grade.Len() {
				b.WriteString(`<i class=` + classes[grade.At(i)] + `>` + round.Guess.At(i).String() + `</i>`)
			}
			b.WriteString(`</div>`)
		}
		b.WriteString(`</div>`)
	}
	return template.HTML(b.String())
}
