package solver

import (
	"cmp"
	"encoding/binary"
	"math"
	"slices"

	"github.com/nerdle-player/nerdle/dict"
)

// A cost is what it takes to win every answer of a pool, in separate games.
type cost struct {
	total int64 // guesses, plus lossPenalty for each answer not won in time
	worst int   // guesses in the longest game
}

const (
	lossPenalty = 1 << 24 // outweighs any number of guesses
	noLimit     = math.MaxInt64 / 2
)

// A plan is a guess and a cost of playing on from it: the true cost or, where
// that is said, a lower bound.
type plan struct {
	cost
	shape dict.Shape // of a guess that can win; in maxi, some are likelier to
	guess dict.Equation
}

// compare orders plans by total, then by worst case, then by shape and guess.
func (p plan) compare(q plan) int {
	return cmp.Or(cmp.Compare(p.total, q.total), cmp.Compare(p.worst, q.worst), cmp.Compare(p.shape, q.shape), cmp.Compare(p.guess, q.guess))
}

// A search finds the cheapest plan for a pool by branch and bound. It gives
// every guess a cheap lower bound (bound.go), tries them lowest first, and
// stops when no bound is below the best plan found.
type search struct {
	*scratch
	*field
	known map[string]plan // by pool and rows; with no guess, only a lower bound
	steps int             // that are left; the results mean nothing once it is negative
}

func newSearch(f *field, scratch *scratch, steps int) *search {
	return &search{scratch, f, map[string]plan{}, steps}
}

// solve returns the cheapest plan for p within the given rows, if its total is
// at most limit. Otherwise it returns no guess, and a total above limit.
func (s *search) solve(p pool, rows int, limit int64) plan {
	key := p.key(rows)
	best, ok := s.known[key]
	if ok && (best.guess != 0 || best.total > limit) {
		return best
	}
	best = plan{cost: cost{total: limit + 1}}
	try := func(options []plan) {
		for _, option := range options {
			if option.compare(best) >= 0 || s.steps < 0 {
				break
			}
			if option = s.follow(p, rows, option, min(limit, best.total)); option.compare(best) < 0 {
				best = option
			}
		}
	}

	// The most promising guess that can win at once gives the others a mark
	// to beat. In most small pools it settles the matter.
	winners := s.boundWinners(p, rows)
	try(winners[:1])
	try(s.boundRest(p, rows, winners[1:], best))
	s.known[key] = best
	return best
}

// follow turns the lower bound of a guess into its true cost, by solving each
// of its pools. It gives up when the total passes limit.
func (s *search) follow(p pool, rows int, bound plan, limit int64) plan {
	for _, part := range s.partition(p, bound.guess) {
		if rows <= 2 || part.classes() <= 2 {
			continue // the floor is the true cost
		}
		floor := part.floor(rows - 1)
		best := s.solve(part, rows-1, limit-bound.total+floor)
		bound.total += best.total - floor
		bound.worst = max(bound.worst, 1+best.worst)
		if bound.total > limit {
			break
		}
	}
	return bound
}

// partition returns the pools that a guess leaves, largest first.
func (s *search) partition(p pool, guess dict.Equation) []pool {
	s.steps -= 4 * len(p)
	won, wins := s.winner[guess]
	tiles := guess.Len()
	order := make([]uint64, 0, len(p)) // of code<<32 | index
	for i, a := range p {
		if !wins || a.class != won {
			order = append(order, uint64(twoPass(guess, a.eq, tiles))<<32|uint64(i))
		}
	}
	slices.Sort(order)
	var parts []pool
	sorted, start := make(pool, len(order)), 0
	for i, o := range order {
		sorted[i] = p[uint32(o)]
		if i+1 == len(order) || order[i+1]>>32 != o>>32 {
			parts, start = append(parts, sorted[start:i+1]), i+1
		}
	}
	slices.SortStableFunc(parts, func(a, b pool) int { return len(b) - len(a) })
	return parts
}

// An answer is a candidate. Those of one class are won by the same guesses.
type answer struct {
	eq    dict.Equation
	class uint32
}

// A pool is a set of answers, ordered by class.
type pool []answer

func (p pool) key(rows int) string {
	key := append(make([]byte, 0, 1+8*len(p)), byte(rows))
	for _, a := range p {
		key = binary.LittleEndian.AppendUint64(key, uint64(a.eq))
	}
	return string(key)
}

func (p pool) classes() int {
	n := 1
	for i := 1; i < len(p); i++ {
		if p[i].class != p[i-1].class {
			n++
		}
	}
	return n
}

// floor returns a lower bound on the total for p: one guess wins one class at
// most, and every other answer needs a second guess.
func (p pool) floor(rows int) int64 {
	largest, run := 1, 1
	for i := 1; i < len(p); i++ {
		if run++; p[i].class != p[i-1].class {
			run = 1
		}
		largest = max(largest, run)
	}
	return int64(len(p)) + int64(len(p)-largest)*extra(rows-1)
}

// extra returns the least that an answer costs when it has not been won and
// the given rows are left.
func extra(rows int) int64 {
	if rows <= 0 {
		return lossPenalty
	}
	return 1
}
