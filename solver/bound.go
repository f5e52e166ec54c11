package solver

import (
	"math"
	"slices"
	"sync"

	"github.com/nerdle-player/nerdle/dict"
)

// The lower bound of a guess is one guess for each answer, plus the floor of
// each pool that it leaves. So each answer counts once if the guess wins it,
// twice if it is in the largest class of its pool, and three times if not.
// Answers of that last kind are called late.

// bound returns the lower bound of a guess that wins some of n answers and
// makes some others late.
func bound(guess dict.Equation, n, won, late, rows int) plan {
	p := plan{cost{int64(n) + int64(n-won)*extra(rows-1), 1}, dict.Plain, guess}
	if won < n && rows > 1 {
		p.total += int64(late) * extra(rows-2)
		p.worst = min(2+min(late, 1), rows)
	}
	return p
}

// boundWinners returns the lower bounds of the guesses that win part of p,
// lowest first.
func (s *search) boundWinners(p pool, rows int) []plan {
	s.loadPool(p)
	var options []plan
	for i, a := range p {
		if i > 0 && a.class == p[i-1].class {
			continue
		}
		for _, e := range s.winners[a.class] {
			g := newGuess(e)
			won, late := s.countLate(p, &g, a.class)
			option := bound(e, len(p), won, late, rows)
			option.shape = e.Shape()
			options = append(options, option)
		}
	}
	slices.SortFunc(options, plan.compare)
	return options
}

// boundRest adds to options the bound of every other guess that might beat
// best, and sorts them.
func (s *search) boundRest(p pool, rows int, options []plan, best plan) []plan {
	s.scan(p, rows, &best, func(option plan) {
		options = append(options, option)
		if option.worst <= 2 || rows <= 2 {
			best = option // this bound is the true cost
		}
	})
	slices.SortFunc(options, plan.compare)
	return options
}

// lowestBound returns the least lower bound of any guess.
func (s *search) lowestBound(p pool, rows int) int64 {
	best := s.boundWinners(p, rows)[0]
	best.worst = 0 // only a smaller total matters
	s.scan(p, rows, &best, func(option plan) { best.total = option.total })
	return best.total
}

// scan calls found with each guess that wins none of p and whose bound is below
// *best, which found may lower. Nearly all of a search's time is spent here.
func (s *search) scan(p pool, rows int, best *plan, found func(plan)) {
	n := len(p)
	perfect := func(g *guess) plan { return bound(g.eq, n, 0, 0, rows) }
	if rows == 1 || perfect(&guess{}).compare(*best) >= 0 {
		return
	}
	s.loadPool(p)
	mostLate := func() int {
		most := (best.total - 2*int64(n)) / extra(rows-2)
		if most > 0 && bound(0, n, 0, int(most), rows).compare(*best) >= 0 {
			most--
		}
		return int(min(most, int64(n)))
	}
	most := mostLate()
	for i := range s.guesses {
		g := &s.guesses[i]
		if s.clashes(g, most) > most {
			continue
		}
		if class, wins := s.winner[g.eq]; wins && p.has(class) || slices.Contains(s.refused, g.eq) {
			continue
		}
		_, late := s.countLate(p, g, noClass)
		if option := bound(g.eq, n, 0, late, rows); option.compare(*best) < 0 && len(s.touched) > 1 {
			found(option)
			most = mostLate()
		}
		if s.steps < 0 || perfect(g).compare(*best) >= 0 {
			return
		}
	}
}

const noClass = math.MaxUint32

func (p pool) has(class uint32) bool {
	return slices.ContainsFunc(p, func(a answer) bool { return a.class == class })
}

// countLate counts the answers of p that are in the class that g wins, and
// those that it makes late. It leaves the codes of g's pools in s.touched.
func (s *search) countLate(p pool, g *guess, wins uint32) (won, late int) {
	s.steps -= 4 + len(p)/3
	s.touched = s.touched[:0]
	for i, c := range s.grade(g) {
		t, class := &s.tallies[c], p[i].class
		if class == wins {
			won++
			continue
		}
		if t.largest == 0 {
			s.touched = append(s.touched, c)
		}
		if t.class != class {
			t.class, t.run = class, 0
		}
		if t.run++; t.run > t.largest {
			t.largest++
		} else {
			late++
		}
	}
	for _, c := range s.touched {
		s.tallies[c] = tally{}
	}
	return won, late
}

// clashes counts how often g puts a class into a pool that holds another, and
// stops counting soon after passing most. Each clash makes an answer late, so
// this rules out most guesses long before all their grades are known.
func (s *search) clashes(g *guess, most int) int {
	s.aim(g)
	base := s.nextStamp()
	n := 0
	for i := range s.ranks {
		s.steps--
		ranks := &s.ranks[i]
		a, b, c, d := s.sum(i)
		n += s.stamp(a, base, &ranks[0]) + s.stamp(b, base, &ranks[1])
		if n > most {
			break
		}
		n += s.stamp(c, base, &ranks[2]) + s.stamp(d, base, &ranks[3])
		if n > most {
			break
		}
	}
	return n
}

// A scratch is the working memory of a move.
type scratch struct {
	Splitter
	equations []dict.Equation
	ranks     [][4][4]uint32 // of each answer's class within the loaded pool, by block
	touched   []code
	tallies   [1 << 16]tally
	stamps    [1 << 16]uint32 // by code: base plus the rank of the last class to get it
	base      uint32
}

// A tally follows the classes in one pool of a guess.
type tally struct{ class, run, largest uint32 }

var scratches = sync.Pool{New: func() any { return new(scratch) }}

func (s *scratch) loadPool(p pool) {
	s.equations = s.equations[:0]
	s.ranks = zeroed(s.ranks, (len(p)+blockSize-1)/blockSize)
	var rank uint32
	for i, a := range p {
		if i > 0 && a.class != p[i-1].class {
			rank++
		}
		s.equations = append(s.equations, a.eq)
		s.ranks[i/blockSize][i/4%4][i%4] = rank
	}
	s.load(s.equations)
}

// nextStamp returns a base above every stamp so far, which saves clearing them.
func (s *scratch) nextStamp() uint32 {
	if s.base == 0 || s.base > math.MaxInt32 {
		clear(s.stamps[:])
		s.base = 1
	}
	base := s.base
	s.base += uint32(s.answers)
	return base
}

// stamp marks four codes with their classes, and returns how many bore the mark
// of an earlier class. The padding after a pool has rank 0, so it never counts.
func (s *scratch) stamp(codes uint64, base uint32, ranks *[4]uint32) int {
	mark := func(c code, rank uint32) uint64 {
		earlier := uint64(s.stamps[c]-base) - uint64(rank)
		s.stamps[c] = base + rank
		return earlier >> 63
	}
	return int(mark(code(codes), ranks[0]) + mark(code(codes>>16), ranks[1]) +
		mark(code(codes>>32), ranks[2]) + mark(code(codes>>48), ranks[3]))
}
