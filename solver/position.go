package solver

import (
	"errors"
	"fmt"
	"slices"

	"github.com/nerdle-player/nerdle/dict"
)

// A Row is a graded guess. The guess may be any symbols, not only an equation.
type Row struct {
	Guess dict.Equation
	Grade Grade
}

// A Board is the graded rows of one board, top first. A solved board ends
// with its green row.
type Board []Row

// Won reports whether the board is solved.
func (b Board) Won() bool { return len(b) > 0 && b[len(b)-1].Grade.Won() }

// A Position is all that a move depends on.
type Position struct {
	// Boards has an entry for each board, or none before the first guess.
	Boards []Board
	// Rows is the height of a board, or 0 for the game's usual height.
	Rows int
	// Refused lists the guesses that the site would not take, once for each
	// time that it did so.
	Refused []dict.Equation
}

// Played returns the number of rows used.
func (p Position) Played() int {
	played := 0
	for _, b := range p.Boards {
		played = max(played, len(b))
	}
	return played
}

// Won reports whether every board is solved.
func (p Position) Won() bool {
	return len(p.Boards) > 0 && !slices.ContainsFunc(p.Boards, func(b Board) bool { return !b.Won() })
}

// After returns the position after a guess that got one grade for each board.
// The grades of solved boards are ignored.
func (p Position) After(guess dict.Equation, grades []Grade) Position {
	boards := make([]Board, len(grades))
	copy(boards, p.Boards)
	for i, b := range boards {
		if !b.Won() {
			boards[i] = append(slices.Clip(b), Row{guess, grades[i]})
		}
	}
	p.Boards = boards
	return p
}

// ErrSolved is the error for a position in which every board is solved.
var ErrSolved = errors.New("the puzzle is already solved")

// check reports whether p has the shape of game.
func (p Position) check(game dict.Game) error {
	if len(p.Boards) != game.Boards {
		return fmt.Errorf("got %d boards, and %s has %d", len(p.Boards), game.Name, game.Boards)
	}
	for _, b := range p.Boards {
		for i, row := range b {
			if row.Guess.Len() != game.Tiles || row.Grade.Len() != game.Tiles {
				return fmt.Errorf("row %d has %d tiles and %d colours, and %s has %d of each", i+1, row.Guess.Len(), row.Grade.Len(), game.Name, game.Tiles)
			}
		}
	}
	return nil
}
