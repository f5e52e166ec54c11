package solver

import (
	"slices"

	"github.com/nerdle-player/nerdle/dict"
)

// Greedy play looks one guess ahead: it gives each pool a weight by its size,
// and takes the guess whose pools weigh least.

const (
	// greedyPairs bounds the grades that one greedy move computes. It allows
	// every classic answer against every other.
	greedyPairs = 320_000_000
	// greedyAnswers is the largest pool that is graded whole.
	greedyAnswers = 18_000
)

// thinned returns the candidates, or a sample of them if they are too many.
func thinned(candidates []dict.Equation) []dict.Equation {
	if len(candidates) > greedyAnswers {
		return sample(candidates, greedyAnswers/3)
	}
	return candidates
}

// weigh returns, for each guess, the weight of its pools per candidate, summed
// over the unsolved boards.
func (t turn) weigh(s *scratch, guesses []guess, weight func(size int32) int64) []int64 {
	scores := make([]int64, len(guesses))
	for _, candidates := range t.open {
		candidates = thinned(candidates)
		s.load(candidates)
		for i := range guesses {
			var sum int64
			for _, size := range s.pools(&guesses[i]) {
				sum += weight(size)
			}
			scores[i] += sum / int64(len(candidates))
		}
	}
	return scores
}

// affordable returns how many guesses a greedy move may weigh.
func (t turn) affordable() int {
	answers := 0
	for _, candidates := range t.open {
		answers += min(len(candidates), greedyAnswers)
	}
	return greedyPairs / answers
}

// candidateGuesses returns at most n of the candidates, sorted.
func (t turn) candidateGuesses(n int) []guess {
	candidates := t.open[0]
	if len(t.open) > 1 {
		candidates = slices.Compact(slices.Sorted(slices.Values(slices.Concat(t.open...))))
	}
	candidates = sample(candidates, n)
	guesses := make([]guess, len(candidates))
	for i, e := range candidates {
		guesses[i] = newGuess(e)
	}
	return guesses
}

// otherGuesses returns the guess list less the sorted candidates, thinned to
// what the budget has left after them.
func (t turn) otherGuesses(candidates []guess) []guess {
	n := t.affordable()
	list := sample(guessListFor(t.game, t.wide).guesses, n)
	others, skip := make([]guess, 0, len(list)), candidates
	for _, g := range list {
		for len(skip) > 0 && skip[0].eq < g.eq {
			skip = skip[1:]
		}
		if len(skip) == 0 || skip[0].eq != g.eq {
			others = append(others, g)
		}
	}
	return t.allowed(sample(others, n-len(candidates)))
}

// allowed returns the guesses that the site has not refused.
func (t turn) allowed(guesses []guess) []guess {
	if len(t.refused) == 0 {
		return guesses
	}
	return slices.DeleteFunc(slices.Clone(guesses), func(g guess) bool { return slices.Contains(t.refused, g.eq) })
}

// lightest returns the first of the guesses with the lowest score.
func lightest(guesses []guess, scores []int64) dict.Equation {
	return guesses[slices.Index(scores, slices.Min(scores))].eq
}

func (t turn) smallestPool(s *scratch) dict.Equation {
	guesses := t.candidateGuesses(t.affordable())
	return lightest(guesses, t.weigh(s, guesses, squaredUnits))
}

func (t turn) mostInformation(s *scratch) dict.Equation {
	guesses := t.candidateGuesses(t.affordable())
	scores := t.weigh(s, guesses, disorder)
	if slices.Min(scores) > 0 && t.rows > len(t.open) { // else a candidate tells all, or only one can still win
		others := t.otherGuesses(guesses)
		guesses = append(guesses, others...)
		scores = append(scores, t.weigh(s, others, disorder)...)
	}
	return lightest(guesses, scores)
}
