package player_test

import (
	"context"
	"fmt"
	"log"

	"github.com/nerdle-player/nerdle/dict"
	"github.com/nerdle-player/nerdle/player"
	"github.com/nerdle-player/nerdle/solver"
)

// paper is the smallest Game: one board, and someone who knows the answer.
type paper struct {
	answer dict.Equation
	board  solver.Board
}

func (p *paper) Read(context.Context) (player.State, error) {
	return player.State{Boards: []solver.Board{p.board}, Rows: 6, Puzzle: 1}, nil
}

func (p *paper) Submit(_ context.Context, guess dict.Equation) error {
	p.board = append(p.board, solver.Row{Guess: guess, Grade: solver.Score(guess, p.answer)})
	return nil
}

func Example() {
	s, err := solver.New(dict.Classic(), solver.Options{Exact: true})
	if err != nil {
		log.Fatal(err)
	}
	result, err := player.Player{Solver: s}.Play(context.Background(), &paper{answer: dict.MustParse("9/6*8=12")})
	fmt.Println(result.Outcome, result.Guesses, err)
	// Output: won 3 <nil>
}
