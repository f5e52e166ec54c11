package solver

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/nerdle-player/nerdle/dict"
)

// A bruteForce tries every guess at every turn, with no bound, by the site's
// own rule for a win.
type bruteForce struct {
	game    dict.Game
	guesses []dict.Equation
	exact   bool
	known   map[string]plan
}

func (b *bruteForce) solve(answers []dict.Equation, rows int) plan {
	if rows == 0 {
		return plan{cost: cost{total: int64(len(answers)) * lossPenalty}}
	}
	key := fmt.Sprint(answers, rows)
	if best, ok := b.known[key]; ok {
		return best
	}
	best := plan{cost: cost{total: math.MaxInt64}}
	for _, guess := range b.guesses {
		pools := map[Grade][]dict.Equation{}
		for _, answer := range answers {
			if grade := (Puzzle{Answers: []dict.Equation{answer}}).Judge(b.game, guess, b.exact)[0]; !grade.Won() {
				pools[grade] = append(pools[grade], answer)
			}
		}
		p := plan{cost{int64(len(answers)), 1}, dict.Plain, guess}
		for _, pool := range pools {
			rest := b.solve(pool, rows-1)
			p.total, p.worst = p.total+rest.total, max(p.worst, 1+rest.worst)
		}
		if p.compare(best) < 0 {
			best = p
		}
	}
	b.known[key] = best
	return best
}

func TestSearchAgreesWithBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		game, _ := dict.Lookup(rapid.SampledFrom([]string{"micro", "mini"}).Draw(t, "game"))
		all := game.Answers()
		// Neighbours in the list are alike, which makes for hard pools.
		start := rapid.IntRange(0, len(all)-30).Draw(t, "start")
		answers := slices.Sorted(slices.Values(rapid.SliceOfNDistinct(rapid.SampledFrom(all[start:start+30]), 1, 12, rapid.ID).Draw(t, "answers")))
		refused := without(rapid.SliceOfN(rapid.SampledFrom(all), 0, 40).Draw(t, "refused"), answers)
		rows, exact := rapid.IntRange(1, 4).Draw(t, "rows"), rapid.Bool().Draw(t, "exact")

		want := (&bruteForce{game, without(all, refused), exact, map[string]plan{}}).solve(answers, rows)
		s := newSearch(newField(answers, guessListFor(game, false), refused, exact), new(scratch), math.MaxInt)
		if got := s.solve(s.pool, rows, noLimit); got != want {
			t.Fatalf("got %+v, want %+v", got, want)
		}
		if rows > 1 && s.lowestBound(s.pool, rows) > want.total {
			t.Fatalf("the bound %d is above the true total %d", s.lowestBound(s.pool, rows), want.total)
		}
	})
}

func TestTotalAgreesWithBruteForceOnMicro(t *testing.T) {
	game, _ := dict.Lookup("micro")
	for _, exact := range []bool{true, false} {
		s, _ := New(game, Options{Exact: exact})
		brute := &bruteForce{game, game.Answers(), exact, map[string]plan{}}
		for _, opener := range []dict.Equation{eq("3+2=5"), eq("8/4=2")} {
			want := len(game.Answers())
			for _, pool := range poolsOf(opener, game.Answers()) {
				pool = slices.DeleteFunc(pool, func(e dict.Equation) bool { return e == opener || !exact && game.Wins(opener, e) })
				if len(pool) > 0 {
					want += int(brute.solve(pool, game.Rows-1).total)
				}
			}
			if got, cut := s.Total(opener, want), s.Total(opener, want-1); got != want || cut != want {
				t.Errorf("%s, exact %v: got %d and the bound %d, want %d", opener, exact, got, cut, want)
			}
		}
	}
}
