package study

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/nerdle-player/nerdle/dict"
	"github.com/nerdle-player/nerdle/solver"
)

// An optimum finds the fewest guesses for mini-bi over all pairs of different
// answers, by trying every answer as a guess at every turn. It is a yardstick
// for the solver, which only estimates. A pool is a string of indexes into the
// answer list, and a solved board is the empty one.
type optimum struct {
	answers []dict.Equation
	all     string
	known   map[[2]string]int
}

func newOptimum(game dict.Game) *optimum {
	o := &optimum{answers: game.Answers(), known: map[[2]string]int{}}
	for i := range o.answers {
		o.all += string([]byte{byte(i)})
	}
	return o
}

func (o *optimum) split(guess byte, pool string) (pools []string) {
	if pool == "" {
		return []string{""}
	}
	var grades []solver.Grade
	for _, answer := range []byte(pool) {
		grade := solver.Score(o.answers[guess], o.answers[answer])
		if !slices.Contains(grades, grade) {
			grades, pools = append(grades, grade), append(pools, "")
		}
		if answer != guess {
			pools[slices.Index(grades, grade)] += string([]byte{answer})
		}
	}
	return pools
}

// games counts the deals in two pools, which are the same or have nothing in common.
func games(a, b string) int {
	if a == b {
		return len(a) * (len(a) - 1)
	}
	return max(1, len(a)) * max(1, len(b))
}

// floor is one guess for each open board of each deal.
func floor(a, b string) int { return games(a, b) * (min(1, len(a)) + min(1, len(b))) }

func (o *optimum) after(guess byte, a, b string, limit int) int {
	as, bs := o.split(guess, a), o.split(guess, b)
	if len(as)+len(bs) == 2 && as[0] == a && bs[0] == b {
		return math.MaxInt // it tells nothing
	}
	total := games(a, b)
	for _, x := range as {
		for _, y := range bs {
			total += floor(x, y)
		}
	}
	for _, x := range as {
		for _, y := range bs {
			if total >= limit {
				return total
			}
			total += o.solve(min(x, y), max(x, y)) - floor(x, y)
		}
	}
	return total
}

func (o *optimum) solve(a, b string) int {
	best, ok := o.known[[2]string{a, b}]
	if ok || floor(a, b) == 0 {
		return best
	}
	best = math.MaxInt
	for _, guess := range []byte(a + b + o.all) {
		if miss := floor(a, b) + games(a, b); best <= miss && strings.IndexByte(a+b, guess) < 0 {
			break // no guess that cannot win does better than that
		}
		best = min(best, o.after(guess, a, b, best))
	}
	o.known[[2]string{a, b}] = best
	return best
}

func TestMiniBiIsCloseToOptimal(t *testing.T) {
	s := newSolver(t, "mini-bi", exact)
	o := newOptimum(s.Game())
	var puzzles []solver.Puzzle
	for _, a := range o.answers {
		for _, b := range o.answers {
			if a != b {
				puzzles = append(puzzles, solver.Puzzle{Answers: []dict.Equation{a, b}})
			}
		}
	}
	report, err := play(t.Context(), s, puzzles, BenchOptions{})
	if err != nil {
		t.Fatal(err)
	}
	least := o.after(byte(slices.Index(o.answers, report.Opener)), o.all, o.all, math.MaxInt)
	t.Logf("over %d deals: solver %.4f, optimum %.4f", report.Games, report.Mean, float64(least)/float64(report.Games))
	if report.Lost > 0 || report.Total < least || report.Total > least+report.Games/200 {
		t.Errorf("got %+v, and the optimum is %d", report, least)
	}
}

// BenchmarkMiniBiOptimum reports the least mean that any opener allows.
func BenchmarkMiniBiOptimum(b *testing.B) {
	for b.Loop() {
		o := newOptimum(newSolver(b, "mini-bi", exact).Game())
		b.ReportMetric(float64(o.solve(o.all, o.all))/float64(games(o.all, o.all)), "guesses")
	}
}
