package view

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/nerdle-player/nerdle/dict"
	"github.com/nerdle-player/nerdle/solver/study"
)

// Bench prints the figures of one strategy, or a table that compares several.
func Bench(w io.Writer, rule string, reports []study.Report) error {
	if r := reports[0]; len(reports) == 1 {
		opener := ""
		if r.Opener != 0 {
			opener = fmt.Sprint(", opener ", r.Opener)
		}
		_, err := fmt.Fprintf(w, "%s, %s rule, strategy %s%s\n%s games, %s guesses: mean %.4f, worst %d, lost %s\n\n%s",
			r.Game, rule, r.Strategy, opener, grouped(r.Games), grouped(r.Total), r.Mean, r.Worst, grouped(r.Lost), histogram(r.Histogram))
		return err
	}
	rows := [][]string{{"STRATEGY", "OPENER", "TOTAL", "MEAN", "WORST", "IN 2", "WITHIN 4", "LOST"}}
	for _, r := range reports {
		h := r.Histogram
		rows = append(rows, []string{
			string(r.Strategy), r.Opener.String(), grouped(r.Total), fmt.Sprintf("%.4f", r.Mean), strconv.Itoa(r.Worst),
			fmt.Sprintf("%.1f%%", percent(h[2], r.Games)), fmt.Sprintf("%.1f%%", percent(h[1]+h[2]+h[3]+h[4], r.Games)), grouped(r.Lost),
		})
	}
	fmt.Fprintf(w, "%s, %s rule, %s games\n\n", reports[0].Game, rule, grouped(reports[0].Games))
	return printTable(w, rows)
}

// Openers prints a ranking.
func Openers(w io.Writer, openers []study.Opener) error {
	rows := [][]string{{"RANK", "OPENER", "POOLS", "EXPECTED POOL", "BITS"}}
	played := len(openers) > 0 && openers[0].Total > 0
	if played {
		rows[0] = append(rows[0], "TOTAL", "MEAN", "LOST")
	}
	for i, o := range openers {
		row := []string{strconv.Itoa(i + 1), o.Opener.String(), grouped(o.Pools), fmt.Sprintf("%.2f", o.ExpectedPool), fmt.Sprintf("%.3f", o.Entropy)}
		if played {
			row = append(row, grouped(o.Total), fmt.Sprintf("%.4f", o.Mean), grouped(o.Lost))
		}
		rows = append(rows, row)
	}
	return printTable(w, rows)
}

// Proof prints what a proof has shown.
func Proof(w io.Writer, p study.Proof) error {
	guesses := "Every guess is from the answer list."
	if p.Wide {
		guesses = "The opener is from the answer list, and later guesses from the wide list."
	}
	others := "Every other opener takes more."
	if len(p.Ties) > 0 {
		others = fmt.Sprintf("It ties with %s, and every other opener takes more.", joinEquations(p.Ties, ", "))
	}
	_, err := fmt.Fprintf(w, "Of all %s %s openers, %s is optimal under the %s rule: %s guesses, mean %.4f.\n%s %s\n",
		grouped(p.Openers), p.Game, p.Opener, p.Rule, grouped(p.Total), p.Mean, others, guesses)
	return err
}

// Trace prints one game of a bench: its answers, a tab, and its guesses.
func Trace(w io.Writer, answers, guesses []dict.Equation) {
	fmt.Fprintf(w, "%s\t%s\n", joinEquations(answers, " "), joinEquations(guesses, " "))
}

func joinEquations(equations []dict.Equation, separator string) string {
	texts := make([]string, len(equations))
	for i, e := range equations {
		texts[i] = e.String()
	}
	return strings.Join(texts, separator)
}

// DictStats prints the statistics of an answer list.
func DictStats(w io.Writer, s dict.Stats) error {
	counts := func(counts map[int]int) string {
		var parts []string
		for _, key := range slices.Sorted(maps.Keys(counts)) {
			parts = append(parts, fmt.Sprintf("%s with %d", grouped(counts[key]), key))
		}
		return strings.Join(parts, ", ")
	}
	fmt.Fprintf(w, "%s: %s answers in %s commutative classes\nOperators: %s\nDigits on the right: %s\n\n",
		s.Game, grouped(s.Answers), grouped(s.Classes), counts(s.Operators), counts(s.ResultDigits))
	rows := [][]string{{"SYMBOL", "ANSWERS", "TILES"}}
	for i := range s.Symbols[0].Positions {
		rows[0] = append(rows[0], fmt.Sprint("AT ", i+1))
	}
	for _, symbol := range s.Symbols {
		row := []string{symbol.Symbol, grouped(symbol.Answers), grouped(symbol.Tiles)}
		for _, n := range symbol.Positions {
			row = append(row, grouped(n))
		}
		rows = append(rows, row)
	}
	return printTable(w, rows)
}
