package hint

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/nerdle-player/nerdle/dict"
	"github.com/nerdle-player/nerdle/solver"
)

const (
	maxRemaining = 100 // in JSON
	maxListed    = 24  // in text
	alternatives = 4
)

// Advice is what to do in a position. Its JSON form is a contract.
type Advice struct {
	Guess        dict.Equation     `json:"guess"` // 0 if the puzzle is solved
	Candidates   []int             `json:"candidates"`
	Remaining    [][]dict.Equation `json:"remaining"`
	Alternatives []solver.Split    `json:"alternatives"`
	Widened      bool              `json:"widened"`

	why  string
	own  solver.Split
	full bool // no row is left
}

// Advise returns the advice for a position.
func Advise(s *solver.Solver, p solver.Position) (Advice, error) {
	move, err := s.Next(p)
	if err != nil && !errors.Is(err, solver.ErrSolved) {
		return Advice{}, err
	}
	a := Advice{Guess: move.Guess, Widened: move.Widened, Alternatives: []solver.Split{}, why: move.Explain(), full: p.Played() >= s.Game().Rows}
	for i := range s.Game().Boards {
		candidates := []dict.Equation{}
		if err == nil && move.Candidates[i] != nil {
			candidates = move.Candidates[i]
		}
		a.Candidates = append(a.Candidates, len(candidates))
		a.Remaining = append(a.Remaining, candidates[:min(len(candidates), maxRemaining)])
	}
	if choices := s.Choices(p, move.Guess, 1+alternatives); choices != nil {
		a.own, a.Alternatives = choices[0], choices[1:]
	}
	return a, nil
}

// Write prints the advice for a person.
func (a Advice) Write(w io.Writer) error {
	if a.Guess == 0 {
		_, err := fmt.Fprintln(w, "Solved.")
		return err
	}
	var b strings.Builder
	if a.full {
		b.WriteString("The board has no row left, but for the record:\n")
	}
	if a.Widened {
		b.WriteString("No answer on the list fits, so these are wide guesses. Check the colours too.\n")
	}
	fmt.Fprintf(&b, "Guess %s\n  %s\n", a.Guess, a.why)
	if len(a.Alternatives) > 0 {
		fmt.Fprintf(&b, "  Its expected pool is %.1f. Alternatives:", a.own.ExpectedPool)
		for _, other := range a.Alternatives {
			fmt.Fprintf(&b, " %s (%.1f)", other.Guess, other.ExpectedPool)
		}
		b.WriteString("\n")
	}
	for i, n := range a.Candidates {
		if b.WriteString("  "); len(a.Candidates) > 1 {
			fmt.Fprintf(&b, "Board %d: ", i+1)
		}
		b.WriteString(listing(n, a.Remaining[i]) + "\n")
	}
	_, err := io.WriteString(w, b.String())
	return err
}

func listing(n int, remaining []dict.Equation) string {
	switch {
	case n == 0:
		return "solved"
	case n == 1:
		return fmt.Sprint("1 candidate left: ", remaining[0])
	case n > maxRemaining:
		return fmt.Sprint(n, " candidates left")
	}
	const perLine = 6
	lines := []string{fmt.Sprint(n, " candidates left:")}
	for line := range slices.Chunk(remaining[:min(n, maxListed)], perLine) {
		lines = append(lines, strings.Trim(fmt.Sprint(line), "[]"))
	}
	if n > maxListed {
		lines = append(lines, fmt.Sprintf("and %d more", n-maxListed))
	}
	return strings.Join(lines, "\n    ")
}
