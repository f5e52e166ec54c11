package study

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/nerdle-player/nerdle/dict"
	"github.com/nerdle-player/nerdle/solver"
)

// BenchOptions say which games [Bench] plays.
type BenchOptions struct {
	// Sample is how many random games to play. If it is 0, every answer is
	// played once or, with several boards, 5,000 random games.
	Sample int
	// Seed decides the sample and the given rows.
	Seed uint64
	// CommutativeOff makes only the answer itself win, without telling the
	// solver, as on a site where the visitor has turned that setting off.
	CommutativeOff bool
	// Trace, if set, gets every game at the end, in order. The guesses leave
	// out a given row.
	Trace    func(answers, guesses []dict.Equation)
	Progress Progress
}

const defaultSample = 5000

// A Report sums up the games of a [Bench]. A lost game counts with all the
// guesses that it used, except in the histogram.
type Report struct {
	Game      string          `json:"game"`
	Strategy  solver.Strategy `json:"strategy"`
	Opener    dict.Equation   `json:"opener"` // 0 if the first row is given
	Games     int             `json:"games"`
	Total     int             `json:"total"`
	Mean      float64         `json:"mean"`
	Worst     int             `json:"worst"`
	Lost      int             `json:"lost"`
	Histogram map[int]int     `json:"histogram"` // games won, by guesses
}

// Bench plays games with no browser, through [solver.Solver.Next] like a real
// one. Games that are in the same position share the call.
func Bench(ctx context.Context, s *solver.Solver, opts BenchOptions) (Report, error) {
	go s.Prepare() // while the first row is dealt
	return play(ctx, s, deal(s.Game(), opts), opts)
}

func deal(game dict.Game, opts BenchOptions) []solver.Puzzle {
	rng := rand.New(rand.NewPCG(opts.Seed, 0))
	answers := game.Answers()
	var puzzles []solver.Puzzle
	if game.Boards > 1 {
		for range cmp.Or(opts.Sample, defaultSample) {
			puzzles = append(puzzles, solver.Deal(game, rng))
		}
		return puzzles
	}
	if 0 < opts.Sample && opts.Sample < len(answers) {
		answers = pick(answers, opts.Sample, rng)
	}
	puzzles = make([]solver.Puzzle, 0, len(answers))
	for i := range answers {
		// An answer that no shuffle gives away is never set in instant.
		if p, err := solver.NewPuzzle(game, answers[i:i+1], rng); err == nil {
			puzzles = append(puzzles, p)
		}
	}
	return puzzles
}

// A bench is a set of games in progress.
type bench struct {
	solver  *solver.Solver
	game    dict.Game
	exact   bool
	puzzles []solver.Puzzle
	guesses [][]dict.Equation // by puzzle, if they are traced
	advance func(games int)

	mu     sync.Mutex
	report Report
}

// A branch is the games, as indexes of puzzles, that are in one position.
type branch struct {
	position solver.Position
	guesses  []dict.Equation
	games    []int
}

func play(ctx context.Context, s *solver.Solver, puzzles []solver.Puzzle, opts BenchOptions) (Report, error) {
	b := &bench{
		solver:  s,
		game:    s.Game(),
		exact:   s.Options().Exact || opts.CommutativeOff,
		puzzles: puzzles,
		advance: opts.Progress.counter(0, len(puzzles)),
		report:  Report{Game: s.Game().Name, Strategy: s.Options().Strategy, Histogram: map[int]int{}},
	}
	if opts.Trace != nil {
		b.guesses = make([][]dict.Equation, len(puzzles))
	}
	branches, err := b.firstRow()
	if err != nil {
		return Report{}, err
	}
	// Large branches go first, so that no core is left with one at the end.
	slices.SortFunc(branches, func(a, b branch) int { return len(b.games) - len(a.games) })
	if err := forEach(ctx, len(branches), shared(func(i int) error { return b.finish(branches[i]) })); err != nil {
		return Report{}, err
	}
	for i, guesses := range b.guesses {
		opts.Trace(puzzles[i].Answers, guesses)
	}
	b.report.Mean = float64(b.report.Total) / float64(max(1, b.report.Games))
	return b.report, nil
}

func (b *bench) firstRow() ([]branch, error) {
	if b.game.Given != dict.NotGiven {
		branches := make([]branch, len(b.puzzles))
		for i, p := range b.puzzles {
			branches[i] = branch{solver.Position{}.After(p.Given, p.Judge(b.game, p.Given, true)), nil, []int{i}}
		}
		return branches, nil
	}
	root := branch{games: make([]int, len(b.puzzles))}
	for i := range root.games {
		root.games[i] = i
	}
	branches, err := b.step(root)
	if len(branches) > 0 {
		b.report.Opener = branches[0].guesses[0]
	}
	return branches, err
}

// step makes one move in every game of a branch.
func (b *bench) step(from branch) ([]branch, error) {
	move, err := b.solver.Next(from.position)
	if err != nil {
		return nil, fmt.Errorf("playing %v: %w", b.puzzles[from.games[0]].Answers, err)
	}
	guesses := append(slices.Clip(from.guesses), move.Guess)
	if len(from.games) == 1 { // as most are
		grades := b.puzzles[from.games[0]].Judge(b.game, move.Guess, b.exact)
		return []branch{{from.position.After(move.Guess, grades), guesses, from.games}}, nil
	}
	const maxBoards = 4
	var branches []branch
	index := map[[maxBoards]solver.Grade]int{}
	for _, game := range from.games {
		var key [maxBoards]solver.Grade
		grades := b.puzzles[game].Judge(b.game, move.Guess, b.exact)
		copy(key[:], grades)
		i, ok := index[key]
		if !ok {
			i, index[key] = len(branches), len(branches)
			branches = append(branches, branch{position: from.position.After(move.Guess, grades), guesses: guesses})
		}
		branches[i].games = append(branches[i].games, game)
	}
	return branches, nil
}

// finish plays every game of a branch to its end.
func (b *bench) finish(from branch) error {
	if from.position.Won() || from.position.Played() == b.game.Rows {
		b.record(from)
		return nil
	}
	branches, err := b.step(from)
	for i := 0; i < len(branches) && err == nil; i++ {
		err = b.finish(branches[i])
	}
	return err
}

func (b *bench) record(end branch) {
	games, guesses := len(end.games), len(end.guesses)
	defer b.advance(games)
	b.mu.Lock()
	defer b.mu.Unlock()
	b.report.Games += games
	b.report.Total += games * guesses
	b.report.Worst = max(b.report.Worst, guesses)
	if end.position.Won() {
		b.report.Histogram[guesses] += games
	} else {
		b.report.Lost += games
	}
	if b.guesses != nil {
		for _, game := range end.games {
			b.guesses[game] = end.guesses
		}
	}
}
