package solver

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/nerdle-player/nerdle/dict"
)

func newSolver(t testing.TB, name string, opts Options) *Solver {
	t.Helper()
	game, err := dict.Lookup(name)
	if err != nil {
		t.Fatal(err)
	}
	s, err := New(game, opts)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// rows returns the position of one board with rows such as "48-32=16:GPBBBGPB".
func rows(texts ...string) (p Position) {
	for _, text := range texts {
		guess, colors, _ := strings.Cut(text, ":")
		grade, _ := ParseGrade(colors)
		p = p.After(eq(guess), []Grade{grade})
	}
	return p
}

func against(answer string, guesses ...string) (p Position) {
	for _, guess := range guesses {
		p = p.After(eq(guess), []Grade{Score(eq(guess), eq(answer))})
	}
	return p
}

func next(t *testing.T, s *Solver, p Position) Move {
	t.Helper()
	move, err := s.Next(p)
	if err != nil {
		t.Fatal(err)
	}
	return move
}

func TestCandidates(t *testing.T) {
	s := newSolver(t, "classic", Options{})
	if got := len(next(t, s, rows("49-37=12:BBGPPPPB")).Candidates[0]); got != 50 {
		t.Errorf("got %d candidates, want 50", got)
	}
	if got := next(t, s, rows("49-37=12:BBGPPPPB", "31+56=87:PGBBBPBG")).Guess; got != eq("11-1-3=7") {
		t.Errorf("got %s", got)
	}
}

func TestRearrangementIsLastInLine(t *testing.T) {
	s := newSolver(t, "classic", Options{})
	if move := next(t, s, against("10+20=30", "20+10=30")); move.Guess != eq("10+20=30") {
		t.Errorf("got %s from %v", move.Guess, move.Candidates)
	}
	mixed := 0 // positions whose candidates are rearrangements of the guess, and others too
	for _, group := range anagrams() {
		for _, answer := range group[1:] {
			played := group[0]
			if !s.game.Wins(played, answer) {
				continue
			}
			move := next(t, s, against(answer.String(), played.String()))
			if slices.ContainsFunc(move.Candidates[0], func(e dict.Equation) bool { return !s.game.Wins(played, e) }) {
				if mixed++; !slices.Contains(move.Candidates[0], answer) || s.game.Wins(played, move.Guess) {
					t.Fatalf("after %s: got %s from %v", played, move.Guess, move.Candidates)
				}
			}
		}
	}
	if mixed == 0 {
		t.Error("no position was tested")
	}
}

func TestWidening(t *testing.T) {
	move := next(t, newSolver(t, "classic", Options{}), against("0+12/4=3", "54-36=18", "0+12/3=4"))
	if !move.Widened || move.Guess != eq("0+12/4=3") {
		t.Errorf("got %+v", move)
	}
}

func TestRefusedGuessesAreNotRepeated(t *testing.T) {
	for _, strategy := range Strategies() {
		s := newSolver(t, "midi", Options{Strategy: strategy})
		for _, p := range []Position{{}, against("6*12=72", "1+1+1=3")} {
			for range 3 {
				guess := next(t, s, p).Guess
				if slices.Contains(p.Refused, guess) {
					t.Fatalf("%s chose %s again", strategy, guess)
				}
				p.Refused = append(p.Refused, guess)
			}
		}
	}
}

func TestTheOnlyCandidateGetsASecondTry(t *testing.T) {
	s, p := newSolver(t, "classic", Options{}), against("11-1-3=7", "49-37=12", "31+56=87", "11-3-1=7")
	if p.Refused = []dict.Equation{eq("11-1-3=7")}; next(t, s, p).Guess != p.Refused[0] {
		t.Error("one refusal ruled out the answer")
	}
	p.Refused = append(p.Refused, p.Refused[0])
	if _, err := s.Next(p); err == nil || !strings.Contains(err.Error(), "refuses") {
		t.Errorf("got %v", err)
	}
}

func TestLastRowIsACandidate(t *testing.T) {
	for _, strategy := range Strategies() {
		for _, guess := range []string{"11+11=22", "00000000"} {
			move := next(t, newSolver(t, "classic", Options{Strategy: strategy}), against("98-35=63", slices.Repeat([]string{guess}, 5)...))
			if !slices.Contains(move.Candidates[0], move.Guess) {
				t.Errorf("%s spends the last row on %s, which cannot win", strategy, move.Guess)
			}
		}
	}
}

func TestSlipIsNamed(t *testing.T) {
	s := newSolver(t, "classic", Options{})
	for want, p := range map[int]Position{
		1: rows("49-37=12:BBBPPPPB", "31+56=87:PGBBBPBG", "11-3-1=7:GGGPGPGG"),
		2: rows("49-37=12:BBGPPPPB", "31+56=87:PGBBGPBG", "11-3-1=7:GGGPGPGG"),
	} {
		if _, err := s.Next(p); !errors.As(err, new(*NoFitError)) || !strings.Contains(err.Error(), "row "+string(rune('0'+want))) {
			t.Errorf("got %v, want row %d", err, want)
		}
	}
}

func TestBadPositions(t *testing.T) {
	s := newSolver(t, "classic", Options{})
	if _, err := s.Next(against("10+20=30", "10+20=30")); !errors.Is(err, ErrSolved) {
		t.Errorf("got %v", err)
	}
	if _, err := s.Next(rows("1+1=2:BBBGB")); err == nil {
		t.Error("a short row was taken")
	}
	if _, err := New(dict.Classic(), Options{Opener: eq("12+35=48")}); err == nil {
		t.Error("a false opener was taken")
	}
}

func TestRandomFollowsTheSeed(t *testing.T) {
	guess := func(seed uint64) dict.Equation {
		return next(t, newSolver(t, "classic", Options{Strategy: Random, Seed: seed}), Position{}).Guess
	}
	if first := guess(1); first != guess(1) || first == guess(2) {
		t.Error("the guess must depend on the seed, and on nothing else")
	}
}

func TestMaxiPrefersRealShapesOnATie(t *testing.T) {
	p := against("9*(4+3)=63", "56+4-21=39", "(3+4)*9=63")
	move := next(t, newSolver(t, "maxi", Options{Exact: true}), p)
	if move.Guess.Shape() != dict.Bracketed {
		t.Errorf("got %s from %v", move.Guess, move.Candidates)
	}
}

func TestInstantCluesLeaveOneAnswer(t *testing.T) {
	s, rng := newSolver(t, "instant", Options{}), rand.New(rand.NewPCG(1, 1))
	for range 200 {
		puzzle := Deal(s.game, rng)
		grade := Score(puzzle.Given, puzzle.Answers[0])
		left, _ := s.Candidates(Board{{puzzle.Given, grade}})
		if grade.count(Green) != 1 || grade.count(Purple) != 7 || !slices.Equal(left, puzzle.Answers) {
			t.Fatalf("%s %s leaves %v", puzzle.Given, grade, left)
		}
	}
}

// BenchmarkSlowestMove reports the slowest second move of classic: after our
// opener, and after rows that tell little, with any number of rows left.
func BenchmarkSlowestMove(b *testing.B) {
	slowest := func(b *testing.B, opts Options, heights []int, guesses ...string) {
		s := newSolver(b, "classic", opts)
		s.Prepare()
		var worst time.Duration
		for b.Loop() {
			for _, guess := range guesses {
				for code, pool := range poolsOf(eq(guess), s.game.Answers()) {
					for _, height := range heights {
						if len(pool) < 2 {
							continue
						}
						start := time.Now()
						if _, err := s.Next(Position{Boards: []Board{{{eq(guess), Grade{uint16(code), 8}}}}, Rows: height}); err != nil {
							b.Fatal(err)
						}
						worst = max(worst, time.Since(start))
					}
				}
			}
		}
		b.ReportMetric(float64(worst.Microseconds())/1000, "slowest-ms")
	}
	poor := []string{"((((((((", "00000000", "11+11=22", "1*1*11=1", "99-99=00", "2*4+5=13"}
	for name, opts := range map[string]Options{"default": {}, "exact-wide": {Exact: true, Wide: true}} {
		b.Run("opener/"+name, func(b *testing.B) { slowest(b, opts, []int{6}, "54-36=18") })
		b.Run("poor-rows/"+name, func(b *testing.B) { slowest(b, opts, []int{6, 4, 3}, poor...) })
	}
}
