package view

import (
	"fmt"
	"html"
	"math"
	"strconv"
	"strings"

	"github.com/nerdle-player/nerdle/dict"
	"github.com/nerdle-player/nerdle/solver/study"
)

// An svg is a chart being drawn, on a white card that reads on any page.
type svg struct{ strings.Builder }

const (
	ink   = "#23262F"
	faint = "#6B7080"
	rule  = "#E3E5EC"
)

var seriesColors = []string{"#398874", "#820458", "#3B6FD4", "#D98E1F"}

func newSVG(width, height float64, title string) *svg {
	s := new(svg)
	fmt.Fprintf(s, `<svg xmlns="http://www.w3.org/2000/svg" width="%g" height="%g" viewBox="0 0 %[1]g %[2]g" font-family="system-ui, sans-serif" role="img"><title>%[3]s</title>`+"\n",
		width, height, html.EscapeString(title))
	s.rect(0, 0, width, height, "#FFFFFF", 1)
	s.text(24, 34, 17, "start", ink, title)
	return s
}

func (s *svg) rect(x, y, width, height float64, color string, opacity float64) {
	fmt.Fprintf(s, `<rect x="%.1f" y="%.1f" width="%.1f" height="%.1f" rx="2" fill="%s" fill-opacity="%.2f"/>`+"\n", x, y, width, height, color, opacity)
}

func (s *svg) text(x, y, size float64, anchor, color, text string) {
	fmt.Fprintf(s, `<text x="%.1f" y="%.1f" font-size="%g" text-anchor="%s" fill="%s">%s</text>`+"\n", x, y, size, anchor, color, html.EscapeString(text))
}

func (s *svg) bytes() []byte { return []byte(s.String() + "</svg>\n") }

// share prints a percentage in few characters, and never a small one as zero.
func share(p float64) string {
	switch {
	case p == 0:
		return ""
	case p < 0.1:
		return "<.1"
	case p < 10:
		return fmt.Sprintf("%.1f", p)
	}
	return fmt.Sprintf("%.0f", p)
}

// BenchChart returns an SVG bar chart of the guesses that each strategy needs.
func BenchChart(ruleName string, reports []study.Report) []byte {
	const width, height, left, right, top, bottom = 820.0, 420.0, 64.0, 796.0, 96.0, 360.0
	s := newSVG(width, height, fmt.Sprintf("Guesses needed in %s: %s games, %s rule", reports[0].Game, grouped(reports[0].Games), ruleName))
	worst, lost := 0, 0
	for i, r := range reports {
		worst, lost = max(worst, r.Worst), lost+r.Lost
		x := 24 + 195*float64(i)
		s.rect(x, 52, 12, 12, seriesColors[i], 1)
		s.text(x+18, 63, 13, "start", ink, fmt.Sprintf("%s, mean %.3f", r.Strategy, r.Mean))
	}
	y := func(p float64) float64 { return bottom - (bottom-top)*p/100 }
	for p := 0.0; p <= 100; p += 25 {
		s.rect(left, y(p), right-left, 1, rule, 1)
		s.text(left-8, y(p)+4, 12, "end", faint, fmt.Sprintf("%g%%", p))
	}
	groups := worst + min(lost, 1)
	step := (right - left) / float64(groups)
	bar := step * 0.88 / float64(len(reports))
	for group := 1; group <= groups; group++ {
		middle, label := left+step*(float64(group)-0.5), strconv.Itoa(group)
		for i, r := range reports {
			p := percent(r.Histogram[group], r.Games)
			if group > worst {
				p, label = percent(r.Lost, r.Games), "lost"
			}
			x := middle + bar*(float64(i)-float64(len(reports))/2)
			s.rect(x+1, y(p), bar-2, bottom-y(p), seriesColors[i], 1)
			s.text(x+bar/2, y(p)-5, 11, "middle", ink, share(p))
		}
		s.text(middle, bottom+20, 14, "middle", ink, label)
	}
	s.text((left+right)/2, height-16, 13, "middle", faint, "guesses (bars show the percentage of games)")
	return s.bytes()
}

// DictChart returns an SVG chart of how often each symbol occurs: a bar for
// the whole list, and a heat map by position.
func DictChart(stats dict.Stats) []byte {
	const top, line, bars, cell, heat = 92.0, 26.0, 230.0, 44.0, 350.0
	tiles := len(stats.Symbols[0].Positions)
	s := newSVG(math.Max(heat+cell*float64(tiles)+24, 620), top+line*float64(len(stats.Symbols))+24,
		fmt.Sprintf("Symbols in the %s answers of %s", grouped(stats.Answers), stats.Game))
	s.text(56, 62, 13, "start", faint, "answers that contain it")
	s.text(heat, 62, 13, "start", faint, "% of answers with it on each tile")
	for i := range tiles {
		s.text(heat+cell*(float64(i)+0.5), top-8, 12, "middle", faint, strconv.Itoa(i+1))
	}
	for row, symbol := range stats.Symbols {
		y, overall := top+line*float64(row), percent(symbol.Answers, stats.Answers)
		s.text(34, y+17, 15, "middle", ink, symbol.Symbol)
		s.rect(56, y+3, bars*overall/100, line-8, seriesColors[0], 1)
		s.text(62+bars*overall/100, y+16, 12, "start", ink, share(overall)+"%")
		for i, n := range symbol.Positions {
			p, x, color := percent(n, stats.Answers), heat+cell*float64(i), ink
			if p > 22 {
				color = "#FFFFFF"
			}
			s.rect(x+1, y, cell-2, line-2, seriesColors[1], math.Min(1, 0.03+p/40))
			s.text(x+cell/2, y+16, 11, "middle", color, share(p))
		}
	}
	return s.bytes()
}
