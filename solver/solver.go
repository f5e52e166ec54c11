package solver

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/nerdle-player/nerdle/dict"
)

// A Solver chooses guesses for one game. It is safe for concurrent use.
type Solver struct {
	game   dict.Game
	opts   Options
	opener dict.Equation // 0 if the strategy has no fixed one

	openerPools func() [][]dict.Equation // by code
	everything  func() *field            // all answers
	bounds      sync.Map                 // for Total, by a digest of the pool
}

// New returns a solver for game. It is cheap: lists are made on first use.
func New(game dict.Game, opts Options) (*Solver, error) {
	var err error
	if opts.Strategy, err = ParseStrategy(string(cmp.Or(opts.Strategy, Best))); err != nil {
		return nil, err
	}
	if opts.Opener != 0 {
		if err := game.CheckWide(opts.Opener); err != nil {
			return nil, fmt.Errorf("opener: %w", err)
		}
	}
	s := &Solver{game: game, opts: opts, opener: cmp.Or(opts.Opener, storedOpener(game, opts))}
	s.openerPools = sync.OnceValue(func() [][]dict.Equation { return poolsOf(s.opener, game.Answers()) })
	s.everything = sync.OnceValue(func() *field {
		return newField(game.Answers(), guessListFor(game, opts.Wide), nil, opts.Exact)
	})
	return s, nil
}

// Prepare makes the lists that the first moves need. Calling it is optional,
// and worth it when there is something else to wait for.
func (s *Solver) Prepare() {
	if s.opener != 0 {
		s.openerPools()
	}
	if s.game.Powers && s.opts.Strategy == Best {
		termIndexFor(s.game)
	}
	if list := guessListFor(s.game, s.opts.Wide); !s.opts.Exact {
		list.classes()
	}
}

// Game returns the game that s solves.
func (s *Solver) Game() dict.Game { return s.game }

// Options returns the options of s, with the strategy filled in.
func (s *Solver) Options() Options { return s.opts }

// A Move is a guess and the grounds for it.
type Move struct {
	Guess dict.Equation
	// Why is a phrase that completes "This guess is ...".
	Why string
	// Expected is the mean number of guesses to go, this one included, where
	// the exact search knows it. Otherwise it is 0.
	Expected float64
	// Candidates is what [Solver.Candidates] gives for each board, and nil for
	// a solved one.
	Candidates [][]dict.Equation
	// Widened is true if some board's answer is outside the answer list.
	Widened bool
}

// Explain returns the grounds for m as a sentence or two.
func (m Move) Explain() string {
	text := fmt.Sprintf("%s is %s.", m.Guess, m.Why)
	if m.Expected > 0 {
		text += fmt.Sprintf(" Expect %.2f guesses from here.", m.Expected)
	}
	return text
}

// A turn is a position boiled down to what the strategies need.
type turn struct {
	*Solver
	open    [][]dict.Equation // the candidates to aim at, for each unsolved board
	rows    int               // that are left
	exact   bool              // by the options, or because the rows show it
	wide    bool
	refused []dict.Equation
}

// Next returns the move to make in p. If no equation fits the rows, the error
// is a [*NoFitError].
func (s *Solver) Next(p Position) (Move, error) {
	t, move, err := s.turn(p)
	switch {
	case err != nil:
		return move, err
	case p.Played() == 0 && s.opener != 0 && !slices.Contains(p.Refused, s.opener):
		move.Guess, move.Why = s.opener, s.whyOpener()
	case s.opts.Strategy == Random:
		move.Guess, move.Why = t.random(p), "a random candidate"
	default:
		t.choose(&move)
	}
	return move, nil
}

func (s *Solver) turn(p Position) (turn, Move, error) {
	if len(p.Boards) == 0 {
		p.Boards = make([]Board, s.game.Boards)
	}
	if err := p.check(s.game); err != nil {
		return turn{}, Move{}, err
	}
	if p.Won() {
		return turn{}, Move{}, ErrSolved
	}
	t := turn{Solver: s, rows: max(1, cmp.Or(p.Rows, s.game.Rows)-p.Played()), exact: s.opts.Exact, refused: p.Refused}
	move := Move{Candidates: make([][]dict.Equation, len(p.Boards))}
	for i, b := range p.Boards {
		if b.Won() {
			continue
		}
		candidates, widened := s.candidates(b, p.Refused)
		if len(candidates) == 0 {
			return t, move, s.noFit(p, i)
		}
		move.Candidates[i], move.Widened = candidates, move.Widened || widened
		t.exact = t.exact || len(unplayed(candidates, b)) == 0
	}
	for i, candidates := range move.Candidates {
		if candidates == nil {
			continue
		}
		if !t.exact {
			candidates = unplayed(candidates, p.Boards[i])
		}
		if rest := without(candidates, p.Refused); len(rest) > 0 {
			candidates = rest
		} else {
			t.refused = without(t.refused, candidates) // they get a second try
		}
		t.open = append(t.open, candidates)
	}
	t.wide = s.opts.Wide || move.Widened
	return t, move, nil
}

func (s *Solver) noFit(p Position, board int) error {
	b := p.Boards[board]
	if fit, _ := s.Candidates(b); len(fit) > 0 {
		return errors.New("the site refuses every equation that fits the rows")
	}
	slip := s.slip(b)
	err := &NoFitError{Row: slip + 1, Guess: b[slip].Guess, Grade: b[slip].Grade}
	if len(p.Boards) > 1 {
		err.Board = board + 1
	}
	return err
}

func (t turn) choose(move *Move) {
	// Every answer has to be entered some time, and now it also asks the
	// other boards a free question.
	for _, candidates := range t.open {
		if len(candidates) == 1 {
			move.Guess, move.Why = candidates[0], "the only answer left"
			if t.game.Boards > 1 {
				move.Why += " on its board"
			}
			return
		}
	}
	scratch := scratches.Get().(*scratch)
	defer scratches.Put(scratch)
	switch t.opts.Strategy {
	case Pool:
		move.Guess, move.Why = t.smallestPool(scratch), "the candidate that leaves the smallest expected pool"
	case Entropy:
		move.Guess, move.Why = t.mostInformation(scratch), "the one that tells the most"
	default:
		t.best(scratch, move)
	}
}

// random picks a candidate of the board that has the fewest. The choice
// depends on the seed and the rows, and on nothing else.
func (t turn) random(p Position) dict.Equation {
	var rows uint64
	for _, b := range p.Boards {
		for _, row := range b {
			rows = (rows*31+uint64(row.Guess))*65_599 + uint64(row.Grade.code)
		}
	}
	candidates := slices.MinFunc(t.open, func(a, b []dict.Equation) int { return len(a) - len(b) })
	return candidates[rand.New(rand.NewPCG(t.opts.Seed, rows)).IntN(len(candidates))]
}
