package solver

import (
	"cmp"
	"slices"

	"github.com/nerdle-player/nerdle/dict"
)

// A budget bounds the exact search of one move. A step is about the work of
// grading a guess against one block of answers.
type budget struct{ answers, steps int }

var (
	fullBudget = budget{answers: 400, steps: 25_000_000}
	// In maxi the search has only a sample of the guesses, so beyond small
	// pools it does no better than an estimate that picks from all of them.
	maxiBudget = budget{answers: 40, steps: 2_000_000}
)

// best searches for the fewest guesses where it can afford to, and otherwise
// estimates them.
func (t turn) best(s *scratch, move *Move) {
	fields := make([]*field, len(t.open))
	for i, candidates := range t.open {
		fields[i] = newField(thinned(candidates), guessListFor(t.game, t.wide), t.refused, t.exact)
		if len(fields) > 1 && len(fields[i].winners) == 1 {
			move.Guess, move.Why = candidates[0], "the only answer left on its board, in some order"
			return
		}
	}
	budget := fullBudget
	if t.game.Powers {
		budget = maxiBudget
	}
	if pool := fields[0].pool; len(fields) == 1 && len(pool) <= budget.answers {
		search := newSearch(fields[0], s, budget.steps)
		if plan := search.solve(pool, t.rows, noLimit); search.steps >= 0 {
			move.Guess, move.Why = plan.guess, "the one that wins the most of them in the rows left"
			if plan.total < lossPenalty {
				move.Why, move.Expected = "the one that needs the fewest guesses, by exact search", float64(plan.total)/float64(len(pool))
			}
			return
		}
	}

	guesses := t.promising(s)
	scores := t.misses(s, fields, guesses)
	move.Why = "the one that is estimated to need the fewest guesses"
	if len(fields) > 1 {
		guesses, scores = t.lookAhead(s, fields, guesses, scores)
		move.Why += ", for all boards together"
	}
	move.Guess = lightest(guesses, scores)
}

// promising returns the guesses worth estimating, in the order that wins ties.
func (t turn) promising(s *scratch) []guess {
	if t.rows > len(t.open) && !t.game.Powers {
		candidates := t.candidateGuesses(t.affordable())
		return append(candidates, t.otherGuesses(candidates)...)
	}
	guesses := t.candidateGuesses(min(t.affordable(), greedyAnswers/4))
	shapes := make(map[dict.Equation]dict.Shape, len(guesses))
	for _, g := range guesses {
		shapes[g.eq] = g.eq.Shape()
	}
	slices.SortStableFunc(guesses, func(a, b guess) int { return cmp.Compare(shapes[a.eq], shapes[b.eq]) })
	if t.rows <= len(t.open) {
		return guesses // there is no row to spare for a guess that cannot win
	}
	return append(guesses, t.allowed(shortlist(s, t.game, t.open[0]))...)
}

// misses estimates, for each guess, how many guesses from now on will not win
// a board.
func (t turn) misses(s *scratch, fields []*field, guesses []guess) []int64 {
	// All but one answer of a pool need a miss, and in a larger one some need two.
	scores := t.weigh(s, guesses, func(size int32) int64 {
		least := int64(size-1) * unit
		return least + (disorder(size)-2*least)/16
	})
	for _, f := range fields {
		for i, g := range guesses {
			scores[i] -= f.chance(g.eq)
		}
	}
	return scores
}
