package player

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/rs/zerolog"

	"github.com/nerdle-player/nerdle/dict"
	"github.com/nerdle-player/nerdle/solver"
)

// A Player plays games with one solver.
type Player struct {
	Solver *solver.Solver
	// Site is the name that results give to where they were played.
	Site string
	// Log gets one event for each round. The zero value logs nothing.
	Log zerolog.Logger
	// Think, if set, is shown each move before it is made.
	Think func(context.Context, Thought)
}

// A Thought is a move and the guesses that it was chosen over.
type Thought struct {
	solver.Move
	Row int // counted from 1
	// Choices starts with the move's own guess.
	Choices []solver.Split
}

const (
	// maxSetbacks bounds the submissions in one game that add no row.
	maxSetbacks = 12
	// choices is how many guesses a Thought shows.
	choices = 4
)

// Play plays game until it is won or lost. The result is usable whatever the
// error: it then has the outcome [Failed] and the rows that were seen.
func (p Player) Play(ctx context.Context, game Game) (Result, error) {
	start := time.Now()
	m := match{Player: p, game: game, Result: NewResult(p.Solver.Game(), p.Site, start), mark: start}
	go p.Solver.Prepare() // while the game loads
	err := m.play(ctx)
	if m.DurationMS = time.Since(start).Milliseconds(); err != nil {
		m.Error = err.Error()
	}
	return m.Result, err
}

// A match is one call of Play.
type match struct {
	Player
	Result
	game Game

	refused []dict.Equation
	typed   dict.Equation // the last guess submitted
	widened bool
	mark    time.Time // when the round began
}

func (m *match) play(ctx context.Context) error {
	for turns := 0; ; turns++ {
		state, err := m.game.Read(ctx)
		if err != nil {
			return err
		}
		m.note(state)
		switch {
		case state.Over():
			m.Outcome, m.AlreadyPlayed = Lost, m.typed == 0
			if state.Position().Won() {
				m.Outcome = Won
			}
			return nil
		case turns-m.Guesses > maxSetbacks:
			return fmt.Errorf("submitting: %d guesses were rejected or did not stay on the board; watch a game with --headed to see why", maxSetbacks)
		}
		guess, err := m.choose(ctx, state)
		if err != nil {
			return fmt.Errorf("solving: %w; if the site's colours or labels have changed, run \"nerdle doctor\"", err)
		}
		switch err := m.game.Submit(ctx, guess); {
		case err == nil:
			m.typed = guess
		case errors.Is(err, ErrRejected):
			m.Log.Warn().Err(err).Stringer("guess", guess).Msg("choosing another guess")
			m.refused = append(m.refused, guess)
		case !errors.Is(err, ErrChanged):
			return err
		}
	}
}

func (m *match) choose(ctx context.Context, state State) (dict.Equation, error) {
	position := state.Position()
	position.Refused = m.refused
	move, err := m.Solver.Next(position)
	if err != nil {
		return 0, err
	}
	if move.Widened && !m.widened {
		m.widened = true
		m.Log.Warn().Msg("no answer on the list fits; widening to the wide guesses")
	}
	// Games with several boards can come with their first row filled in.
	if game := m.Solver.Game(); game.Boards > 1 && position.Played() == 0 && len(m.refused) == 0 && game.Accepts(state.Typed) {
		move.Guess, move.Why = state.Typed, "the row that the site filled in"
	}
	if m.Think != nil {
		m.Think(ctx, Thought{move, position.Played() + 1, m.Solver.Choices(position, move.Guess, choices)})
	}
	return move.Guess, nil
}

// note brings the result up to date with the board, and logs each new row.
func (m *match) note(state State) {
	game := m.Solver.Game()
	played := state.Position().Played()
	if len(m.Rounds) > 0 && state.Date != m.Date || played < len(m.Rounds) {
		m.Log.Warn().Stringer("date", state.Date).Msg("the page has started afresh; playing what it shows now")
		m.Rounds = m.Rounds[:0]
	}
	m.Date, m.Puzzle, m.Guesses = state.Date, state.Puzzle, max(0, played-game.GivenRows())
	if state.Rows != game.Rows {
		m.Rows = state.Rows
	}
	for i, board := range state.Boards {
		if m.Answers[i] = 0; board.Won() {
			m.Answers[i] = board[len(board)-1].Guess
		}
	}
	for row := range played {
		round, after := m.round(state.Boards, row)
		if row < len(m.Rounds) {
			if round.Guess != m.Rounds[row].Guess && !game.Wins(m.Rounds[row].Guess, round.Guess) {
				m.Rounds[row] = round // someone else has played this board
			}
			continue
		}
		m.Rounds = append(m.Rounds, round)
		m.log(round, after)
	}
}

// round reads one row across the boards, and counts the candidates after it.
func (m *match) round(boards []solver.Board, row int) (round Round, after []int) {
	game, n := m.Solver.Game(), len(boards)
	round = Round{Grades: make([]solver.Grade, n), Candidates: make([]int, n), Given: row < game.GivenRows()}
	after = make([]int, n)
	for i, board := range boards {
		if row >= len(board) {
			continue
		}
		// The site may have rewritten a green row, so any other row knows better.
		switch shown := board[row]; {
		case !shown.Grade.Won():
			round.Guess = shown.Guess
		case round.Guess != 0:
		case game.Wins(m.typed, shown.Guess):
			round.Guess = m.typed
		default:
			round.Guess = shown.Guess
		}
		before, _ := m.Solver.Candidates(board[:row])
		left, _ := m.Solver.Candidates(board[:row+1])
		round.Grades[i], round.Candidates[i], after[i] = board[row].Grade, len(before), len(left)
	}
	return round, after
}

func (m *match) log(round Round, after []int) {
	grades := make([]string, len(round.Grades))
	for i, grade := range round.Grades {
		grades[i] = grade.String()
	}
	event := m.Log.Info().Int("round", len(m.Rounds)).Stringer("guess", round.Guess).Strs("grades", grades).
		Ints("candidates_before", round.Candidates).Ints("candidates_after", after).
		Int64("duration_ms", time.Since(m.mark).Milliseconds())
	if round.Given {
		event.Bool("given", true)
	}
	event.Msg("round")
	m.mark = time.Now()
}
