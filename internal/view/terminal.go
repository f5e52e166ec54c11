// Package view shows results to people: on a terminal, as SVG charts, as an
// animation, and as an HTML report. Text that came from a user or a page stays
// text in each.
package view

import (
	"fmt"
	"io"
	"os"
	"strings"
	"unicode"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"

	"github.com/nerdle-player/nerdle/dict"
	"github.com/nerdle-player/nerdle/player"
	"github.com/nerdle-player/nerdle/solver"
)

// Terminal returns a writer that passes on only as much colour as w can show.
// That is none for a file or a pipe, or when NO_COLOR is set.
func Terminal(w io.Writer) io.Writer { return colorprofile.NewWriter(w, os.Environ()) }

// Plain returns text with nothing in it that a terminal would act on.
func Plain(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n' || r == '\t':
			return ' '
		case unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r):
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

var tileColors = [...]string{solver.Black: "#3A3D45", solver.Purple: "#820458", solver.Green: "#398874"}

// tiles returns a row in colour, and its grade in letters for where there is none.
func tiles(guess dict.Equation, grade solver.Grade) string {
	var b strings.Builder
	for i := range grade.Len() {
		style := lipgloss.NewStyle().Bold(true).Foreground(lipgloss.Color("#FFFFFF")).Background(lipgloss.Color(tileColors[grade.At(i)]))
		b.WriteString(style.Render(guess.At(i).String()))
	}
	return b.String() + " " + grade.String()
}

// Summary prints a line for each game of a run, and their sum.
func Summary(w io.Writer, results []player.Result) error {
	rows := [][]string{{"GAME", "DATE", "RESULT"}}
	won := 0
	for _, r := range results {
		if rows = append(rows, []string{r.Game, r.Date.String(), Verdict(r)}); r.Outcome == player.Won {
			won++
		}
	}
	if err := printTable(w, rows); err != nil {
		return err
	}
	_, err := fmt.Fprintf(w, "Won %d of %d.\n", won, len(results))
	return err
}

// Verdict says in a few words how a run ended for one game.
func Verdict(r player.Result) string {
	if r.AlreadyPlayed {
		return "already " + verdict(r)
	}
	return verdict(r)
}

func verdict(r player.Result) string {
	if r.Outcome == player.Won {
		return fmt.Sprint("won in ", r.Guesses)
	}
	return string(r.Outcome)
}
