package study

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/nerdle-player/nerdle/dict"
	"github.com/nerdle-player/nerdle/solver"
)

// An Opener is a first guess and how well it does.
type Opener struct {
	Opener       dict.Equation `json:"opener"`
	Pools        int           `json:"pools"`
	ExpectedPool float64       `json:"expected_pool"`
	Entropy      float64       `json:"entropy"`
	// Total, Mean and Lost are set by [RankByMean].
	Total int     `json:"total,omitempty"`
	Mean  float64 `json:"mean,omitempty"`
	Lost  int     `json:"lost,omitempty"`
}

// An Order compares two openers. The better one is less.
type Order func(a, b Opener) int

// ByPool puts the smallest expected pool first.
func ByPool(a, b Opener) int { return cmp.Compare(a.ExpectedPool, b.ExpectedPool) }

// ByEntropy puts the most information first.
func ByEntropy(a, b Opener) int { return cmp.Compare(b.Entropy, a.Entropy) }

// BySplits puts the most pools first.
func BySplits(a, b Opener) int { return cmp.Compare(b.Pools, a.Pools) }

// Maxi has too many answers to grade each against all. Its openers go through
// heats: each heat takes a larger sample of the answers, and keeps the best.
var heats = []struct{ answers, keep int }{{1000, 100_000}, {16_000, 5000}, {160_000, 200}}

// Rank measures every answer as an opener, or with wide every wide guess, and
// returns them best first. For maxi it returns only the 200 that tell the most
// about samples, measured against all answers.
func Rank(ctx context.Context, game dict.Game, wide bool, order Order, progress Progress) ([]Opener, error) {
	answers, guesses := game.Answers(), game.Answers()
	if wide {
		guesses = game.Wide()
	}
	openers := make([]Opener, len(guesses))
	for i, e := range guesses {
		openers[i].Opener = e
	}
	if game.Powers {
		rng := rand.New(rand.NewPCG(1, 1))
		for _, heat := range heats {
			if err := measure(ctx, openers, pick(answers, heat.answers, rng), ByEntropy, progress); err != nil {
				return nil, err
			}
			openers = openers[:heat.keep]
		}
	}
	return openers, measure(ctx, openers, answers, order, progress)
}

// measure fills in the openers and sorts them.
func measure(ctx context.Context, openers []Opener, answers []dict.Equation, order Order, progress Progress) error {
	slices.SortFunc(openers, byText) // neighbours share most of the grading work
	batches := slices.Collect(slices.Chunk(openers, 1+len(openers)/512))
	advance := progress.counter(0, len(openers))
	err := forEach(ctx, len(batches), func() func(int) error {
		splitter := solver.NewSplitter(answers)
		return func(job int) error {
			for i := range batches[job] {
				o := &batches[job][i]
				split := splitter.Split(o.Opener)
				o.Pools, o.ExpectedPool, o.Entropy = split.Pools, split.ExpectedPool, split.Entropy
			}
			advance(len(batches[job]))
			return nil
		}
	})
	slices.SortFunc(openers, func(a, b Opener) int { return cmp.Or(order(a, b), byText(a, b)) })
	return err
}

func byText(a, b Opener) int { return cmp.Compare(a.Opener, b.Opener) }

// RankByMean plays the same games from each of the openers, fills in their
// totals, and sorts them by total and then by games lost. Of opts it uses the
// sample, the seed and the progress.
func RankByMean(ctx context.Context, s *solver.Solver, openers []Opener, opts BenchOptions) error {
	game := s.Game()
	if game.Given != dict.NotGiven {
		return fmt.Errorf("%s has no opener, since its first row is given", game.Name)
	}
	puzzles := deal(game, opts)
	advance := opts.Progress.counter(0, len(openers))
	err := forEach(ctx, len(openers), shared(func(i int) error {
		o, options := &openers[i], s.Options()
		options.Opener = o.Opener
		s, err := solver.New(game, options)
		if err != nil {
			return err
		}
		report, err := play(ctx, s, puzzles, BenchOptions{})
		o.Total, o.Mean, o.Lost = report.Total, report.Mean, report.Lost
		advance(1)
		return err
	}))
	slices.SortFunc(openers, func(a, b Opener) int { return cmp.Or(a.Total-b.Total, a.Lost-b.Lost, byText(a, b)) })
	return err
}

// pick returns n different answers at random, sorted.
func pick(answers []dict.Equation, n int, rng *rand.Rand) []dict.Equation {
	picked := make([]dict.Equation, 0, n)
	for i, e := range answers {
		if rng.IntN(len(answers)-i) < n-len(picked) {
			picked = append(picked, e)
		}
	}
	return picked
}
