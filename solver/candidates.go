package solver

import (
	"fmt"
	"slices"

	"github.com/nerdle-player/nerdle/dict"
)

// Candidates returns the answers that would give every grade on b, sorted. If
// there are none, it returns the wide guesses that would, and widened is true.
// The caller must not change the list.
//
// It goes by colours alone. The site may have commutative answers off, so a
// rearrangement of a guess that did not win stays a candidate.
func (s *Solver) Candidates(b Board) (candidates []dict.Equation, widened bool) {
	return s.candidates(b, nil)
}

func (s *Solver) candidates(b Board, refused []dict.Equation) (candidates []dict.Equation, widened bool) {
	if len(b) > 0 && b[0].Guess == s.opener {
		candidates = fitting(s.openerPools()[b[0].Grade.code], b[1:])
	} else {
		candidates = fitting(s.game.Answers(), b)
	}
	// One refusal can be a glitch of the page, but the answer is never refused twice.
	var twice []dict.Equation
	for i, e := range refused {
		if slices.Contains(refused[:i], e) {
			twice = append(twice, e)
		}
	}
	if candidates = without(candidates, twice); len(candidates) > 0 {
		return candidates, false
	}
	return without(fitting(s.game.Wide(), b), twice), true
}

// fitting returns the equations of list that would give every grade on b.
func fitting(list []dict.Equation, b Board) []dict.Equation {
	for _, row := range slices.Backward(b) { // later rows rule out more
		var fit []dict.Equation
		tiles, greens := row.Grade.Len(), row.greens()
		for _, e := range list {
			if (e^row.Guess)&greens == 0 && twoPass(row.Guess, e, tiles) == row.Grade.code {
				fit = append(fit, e)
			}
		}
		list = fit
	}
	return list
}

// greens returns a mask over the green tiles, which is a quick first test.
func (r Row) greens() dict.Equation {
	var tiles [dict.MaxTiles]dict.Symbol
	for i, rest := 0, r.Grade.code; rest > 0; i, rest = i+1, rest/3 {
		if Color(rest%3) == Green {
			tiles[i] = dict.AnySymbol
		}
	}
	return dict.Of(tiles[:])
}

func without(list, unwanted []dict.Equation) []dict.Equation {
	if len(unwanted) == 0 {
		return list
	}
	return slices.DeleteFunc(slices.Clone(list), func(e dict.Equation) bool { return slices.Contains(unwanted, e) })
}

// unplayed returns the candidates that are no rearrangement of a guess on b.
// The others would have won already, unless commutative answers are off.
func unplayed(candidates []dict.Equation, b Board) []dict.Equation {
	for _, row := range b {
		if row.Grade.count(Black) > 0 {
			continue // a rearrangement has the same tiles
		}
		class := row.Guess.Class()
		candidates = slices.DeleteFunc(slices.Clone(candidates), func(e dict.Equation) bool { return e.Class() == class })
	}
	return candidates
}

// poolsOf divides answers by the code that guess gets against them.
func poolsOf(guess dict.Equation, answers []dict.Equation) [][]dict.Equation {
	tiles := guess.Len()
	codes := make([]code, len(answers))
	sizes := make([]int, pow3[tiles])
	for i, e := range answers {
		codes[i] = twoPass(guess, e, tiles)
		sizes[codes[i]]++
	}
	pools := make([][]dict.Equation, len(sizes))
	space := make([]dict.Equation, len(answers))
	for c, size := range sizes {
		pools[c], space = space[:0:size], space[size:]
	}
	for i, e := range answers {
		pools[codes[i]] = append(pools[codes[i]], e)
	}
	return pools
}

// A NoFitError says that no equation gives the grades on a board.
type NoFitError struct {
	Board int // counted from 1, or 0 in a game with one board
	Row   int // the likeliest slip, counted from 1
	Guess dict.Equation
	Grade Grade
}

func (e *NoFitError) Error() string {
	where := ""
	if e.Board > 0 {
		where = fmt.Sprintf(" of board %d", e.Board)
	}
	return fmt.Sprintf("no equation fits the rows%s; the likely slip is row %d (%s %s)", where, e.Row, e.Guess, e.Grade)
}

// slip returns the index of the row on b that is most likely wrong: the one
// that needs the fewest tiles changed to let an answer fit, and then lets the
// most answers fit. If no single row explains it, that is the first row after
// which nothing fits.
func (s *Solver) slip(b Board) int {
	answers := s.game.Answers()
	slip, fewest, most := -1, s.game.Tiles+1, 0
	for i, row := range b {
		var byChanges [dict.MaxTiles + 1]int
		for _, e := range fitting(answers, slices.Concat(b[:i], b[i+1:])) {
			byChanges[Score(row.Guess, e).differences(row.Grade)]++
		}
		for changes, n := range byChanges {
			if n > 0 && (changes < fewest || changes == fewest && n >= most) {
				slip, fewest, most = i, changes, n
			}
		}
	}
	for i := 0; slip < 0; i++ {
		if len(fitting(answers, b[:i+1])) == 0 {
			slip = i
		}
	}
	return slip
}

func (g Grade) differences(h Grade) int {
	n := 0
	for i := range g.Len() {
		if g.At(i) != h.At(i) {
			n++
		}
	}
	return n
}
