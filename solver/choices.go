package solver

import (
	"slices"

	"github.com/nerdle-player/nerdle/dict"
)

// Choices puts a guess in context. It returns the guess's own split, then
// those of the other guesses with the smallest expected pools in p, up to n in
// all. With several boards the figures are means over the unsolved ones. It
// returns nil where [Solver.Next] fails.
func (s *Solver) Choices(p Position, chosen dict.Equation, n int) []Split {
	t, _, err := s.turn(p)
	if err != nil {
		return nil
	}
	scratch := scratches.Get().(*scratch)
	defer scratches.Put(scratch)

	// Among a few candidates nearly any other guess splits them perfectly,
	// and naming those would help nobody.
	guesses := t.candidateGuesses(t.affordable())
	if slices.ContainsFunc(t.open, func(candidates []dict.Equation) bool { return len(candidates) > n }) {
		guesses = t.promising(scratch)
	}
	splits := []Split{{Guess: chosen}}
	for _, i := range lowest(t.weigh(scratch, guesses, squaredUnits), 2*n) { // a candidate is among them twice
		if len(splits) >= n {
			break
		}
		if e := guesses[i].eq; !slices.ContainsFunc(splits, func(s Split) bool { return s.Guess == e }) {
			splits = append(splits, Split{Guess: e})
		}
	}

	boards := float64(len(t.open))
	for _, candidates := range t.open {
		for i, sum := range splits {
			split := splitOnce(sum.Guess, candidates)
			splits[i] = Split{sum.Guess, sum.Pools + split.Pools, sum.ExpectedPool + split.ExpectedPool/boards, sum.Entropy + split.Entropy/boards}
		}
	}
	for i := range splits {
		splits[i].Pools /= len(t.open)
	}
	return splits
}

// splitOnce measures a single guess, which takes far less memory than a
// [Splitter] does.
func splitOnce(guess dict.Equation, answers []dict.Equation) Split {
	tiles := guess.Len()
	sizes := make([]int32, pow3[tiles])
	for _, e := range answers {
		sizes[twoPass(guess, e, tiles)]++
	}
	return newSplit(guess, slices.DeleteFunc(sizes, func(size int32) bool { return size == 0 }), len(answers))
}
