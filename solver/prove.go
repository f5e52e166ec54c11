package solver

import (
	"crypto/sha256"
	"math"

	"github.com/nerdle-player/nerdle/dict"
)

// Total returns the fewest guesses in which every answer of a one-board game
// can be won after opener, if that is at most limit. Otherwise it returns a
// lower bound, which is above limit. It has no step budget.
//
// The result is a proof only for games of up to eight tiles, where the search
// tries every guess.
func (s *Solver) Total(opener dict.Equation, limit int) int {
	scratch := scratches.Get().(*scratch)
	defer scratches.Put(scratch)
	search := newSearch(s.everything(), scratch, math.MaxInt)
	parts, rows := search.partition(search.pool, opener), s.game.Rows-1

	// Each pool's bound is tightened twice, largest pool first: from its floor
	// to the best that one guess can do, and then to its true cost.
	total := int64(len(search.pool))
	bounds := make([]int64, len(parts))
	for i, part := range parts {
		bounds[i] = part.floor(rows)
		total += bounds[i]
	}
	for _, tighten := range []func(i int) int64{
		func(i int) int64 { return s.lowestBound(search, parts[i], rows) },
		func(i int) int64 { return search.solve(parts[i], rows, int64(limit)-total+bounds[i]).total },
	} {
		for i := 0; i < len(parts) && total <= int64(limit); i++ {
			tighter := tighten(i)
			total, bounds[i] = total+tighter-bounds[i], tighter
		}
	}
	return int(total)
}

// lowestBound remembers the bounds of pools. The largest pool of an opener
// depends on little but its set of symbols, so many openers share it.
func (s *Solver) lowestBound(search *search, p pool, rows int) int64 {
	key := sha256.Sum256([]byte(p.key(rows)))
	if bound, ok := s.bounds.Load(key); ok {
		return bound.(int64)
	}
	bound := search.lowestBound(p, rows)
	s.bounds.Store(key, bound)
	return bound
}
