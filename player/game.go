package player

import (
	"context"
	"errors"

	"github.com/nerdle-player/nerdle/dict"
	"github.com/nerdle-player/nerdle/solver"
)

// A Game is a puzzle being played.
type Game interface {
	// Read returns what the boards show, once they are at rest.
	Read(ctx context.Context) (State, error)
	// Submit enters a guess in the row after those that Read last returned.
	// It may return [ErrRejected] or [ErrChanged]. Any other error ends the
	// game. Only the next Read tells what came of the guess.
	Submit(ctx context.Context, guess dict.Equation) error
}

var (
	// ErrRejected means that the site would not take the guess.
	ErrRejected = errors.New("the site rejected the guess")
	// ErrChanged means that the board changed before the guess went in.
	ErrChanged = errors.New("the board changed")
)

// A State is what a [Game] shows.
type State struct {
	Boards []solver.Board
	Rows   int           // the height of a board
	Typed  dict.Equation // a full row that is typed but not submitted, or 0
	Date   dict.Day
	Puzzle int // or 0 if unknown
}

// Position returns s as the solver takes it.
func (s State) Position() solver.Position {
	return solver.Position{Boards: s.Boards, Rows: s.Rows}
}

// Over reports whether the game is won or has no row left.
func (s State) Over() bool {
	p := s.Position()
	return p.Won() || s.Rows > 0 && p.Played() >= s.Rows
}
