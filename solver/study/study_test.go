package study

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/nerdle-player/nerdle/dict"
	"github.com/nerdle-player/nerdle/solver"
)

func newSolver(t testing.TB, name string, opts solver.Options) *solver.Solver {
	t.Helper()
	game, err := dict.Lookup(name)
	if err != nil {
		t.Fatal(err)
	}
	s, err := solver.New(game, opts)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func run(t testing.TB, s *solver.Solver, opts BenchOptions) Report {
	t.Helper()
	report, err := Bench(t.Context(), s, opts)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

var exact = solver.Options{Exact: true}

func TestBestReachesTheReferenceTotals(t *testing.T) {
	for _, tt := range []struct {
		game         string
		opts         solver.Options
		total, worst int
	}{
		{"classic", solver.Options{}, 52226, 4}, {"classic", exact, 53512, 4}, {"classic", solver.Options{Exact: true, Wide: true}, 53423, 4},
		{"midi", solver.Options{}, 20122, 4}, {"midi", exact, 20458, 4},
		{"mini", solver.Options{}, 525, 4}, {"mini", exact, 544, 4},
		{"micro", solver.Options{}, 367, 5}, {"micro", exact, 374, 4},
	} {
		if testing.Short() && tt.opts.Wide {
			continue
		}
		if r := run(t, newSolver(t, tt.game, tt.opts), BenchOptions{}); r.Total != tt.total || r.Worst != tt.worst || r.Lost != 0 {
			t.Errorf("%+v: got %+v", tt, r)
		}
	}
}

func TestNothingIsLostWithCommutativeAnswersOff(t *testing.T) {
	for name, sample := range map[string]int{"classic": 0, "midi": 0, "mini": 0, "micro": 0, "mini-bi": 3000, "bi": 40, "quad": 20, "speed": 100, "instant": 300, "maxi": 20} {
		if testing.Short() && (name == "maxi" || name == "classic") {
			continue
		}
		r := run(t, newSolver(t, name, solver.Options{}), BenchOptions{Sample: sample, Seed: 1, CommutativeOff: true})
		if r.Lost != 0 || r.Games == 0 || name == "instant" && r.Worst != 1 {
			t.Errorf("got %+v", r)
		}
	}
}

func TestPoolStrategyMatchesTheReference(t *testing.T) {
	r := run(t, newSolver(t, "classic", solver.Options{Strategy: solver.Pool, Exact: true}), BenchOptions{})
	withinFour := r.Histogram[1] + r.Histogram[2] + r.Histogram[3] + r.Histogram[4]
	if got := fmt.Sprintf("%s %.2f %.1f%%", r.Opener, r.Mean, 100*float64(withinFour)/float64(r.Games)); got != "48-32=16 3.06 99.6%" {
		t.Errorf("got %s", got)
	}
}

// A trace must be what the same calls give one game at a time.
func TestTraceReplays(t *testing.T) {
	s := newSolver(t, "mini-bi", solver.Options{})
	total := 0
	r := run(t, s, BenchOptions{Sample: 200, Trace: func(answers, guesses []dict.Equation) {
		var p solver.Position
		for _, guess := range guesses {
			if move, err := s.Next(p); err != nil || move.Guess != guess {
				t.Fatalf("%v: traced %s, got %s, %v", answers, guess, move.Guess, err)
			}
			p = p.After(guess, solver.Puzzle{Answers: answers}.Judge(s.Game(), guess, false))
		}
		if total += len(guesses); !p.Won() {
			t.Errorf("%v is not won by %v", answers, guesses)
		}
	}})
	if total != r.Total {
		t.Errorf("traced %d guesses of %d", total, r.Total)
	}
}

func TestStoredOpenersLeadTheirRankings(t *testing.T) {
	for _, name := range []string{"micro", "mini", "midi", "classic"} {
		if testing.Short() && name == "classic" {
			continue
		}
		for strategy, order := range map[solver.Strategy]Order{solver.Pool: ByPool, solver.Entropy: ByEntropy} {
			s := newSolver(t, name, solver.Options{Strategy: strategy})
			openers, err := Rank(t.Context(), s.Game(), false, order, nil)
			if move, _ := s.Next(solver.Position{}); err != nil || openers[0].Opener != move.Guess {
				t.Fatalf("%s, %s: stored %s, but ranked %v, %v", name, strategy, move.Guess, openers[0], err)
			}
			if o := openers[0]; name == "classic" && fmt.Sprintf("%d %.2f %.3f", o.Pools, o.ExpectedPool, o.Entropy) != "1689 31.11 9.775" {
				t.Errorf("got %+v", o)
			}
		}
	}
}

func TestProofAgreesWithPlayingFromEveryOpener(t *testing.T) {
	for _, name := range []string{"micro", "mini"} {
		for _, opts := range []solver.Options{{}, exact} {
			s := newSolver(t, name, opts)
			openers, err := Rank(t.Context(), s.Game(), false, ByPool, nil)
			if err = errors.Join(err, RankByMean(t.Context(), s, openers, BenchOptions{})); err != nil {
				t.Fatal(err)
			}
			proof, err := Prove(t.Context(), s, new(bytes.Buffer), nil)
			if move, _ := s.Next(solver.Position{}); err != nil || proof.Total != openers[0].Total || proof.Opener != move.Guess {
				t.Errorf("%s: proved %+v, %v; but played %+v", name, proof, err, openers[0])
			}
		}
	}
}

func TestProofFindsABetterOpenerAndResumes(t *testing.T) {
	s := newSolver(t, "mini", solver.Options{Opener: dict.MustParse("10-1=9")})
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	var journal bytes.Buffer
	_, err := Prove(ctx, s, &journal, func(done, _ int) {
		if done >= 50 {
			interrupt()
		}
	})
	if !errors.Is(err, context.Canceled) {
		t.Fatalf("got %v", err)
	}
	settled := strings.Count(journal.String(), "\n")
	journal.WriteString("9*9=81 = 5") // torn, and a record if it were believed
	proof, err := Prove(t.Context(), s, &journal, nil)
	if err != nil || proof.Opener != dict.MustParse("4*7=28") || proof.Total != 525 || proof.Resumed != settled || slices.Contains(proof.Ties, proof.Opener) {
		t.Errorf("got %+v, %v after %d", proof, err, settled)
	}
}

// Run these with GOMAXPROCS set to 1 and to 2 to see how the work scales.

func BenchmarkRank(b *testing.B) {
	for b.Loop() {
		if _, err := Rank(b.Context(), dict.Classic(), false, ByPool, nil); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkBench(b *testing.B) {
	for b.Loop() {
		run(b, newSolver(b, "classic", solver.Options{}), BenchOptions{})
	}
}
