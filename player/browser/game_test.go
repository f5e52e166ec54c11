package browser

import (
	"slices"
	"testing"
	"time"

	"github.com/nerdle-player/nerdle/dict"
	"github.com/nerdle-player/nerdle/player"
	"github.com/nerdle-player/nerdle/player/practice"
)

func TestEveryGameIsWon(t *testing.T) {
	t.Parallel()
	for _, game := range dict.Games() {
		t.Run(game.Name, func(t *testing.T) {
			t.Parallel()
			result, _ := newRig(t, game.Name, practice.Options{}).win()
			if result.AlreadyPlayed || result.Rounds[0].Given != (game.Given != dict.NotGiven) {
				t.Errorf("got %+v", result)
			}
		})
	}
}

func TestCommutativeWinKeepsTheTypedGuess(t *testing.T) {
	t.Parallel()
	r := newRig(t, "classic", practice.Options{Answers: equations("10+20=30")})
	r.solver.Opener = dict.MustParse("20+10=30")
	if result, _ := r.win(); result.Guesses != 1 || result.Rounds[0].Guess != r.solver.Opener {
		t.Errorf("got the rounds %v", result.Rounds)
	}
}

func TestCommutativeAnswersOff(t *testing.T) {
	t.Parallel()
	r := newRig(t, "classic", practice.Options{Answers: equations("10+20=30"), Faults: faults("commutative-off")})
	r.solver.Opener = dict.MustParse("20+10=30")
	if result, _ := r.win(); result.Guesses != 2 || result.Rounds[0].Grades[0].String() != "PGGPGGGG" {
		t.Errorf("got the rounds %v", result.Rounds)
	}
}

func TestLoss(t *testing.T) {
	t.Parallel()
	r := newRig(t, "classic", practice.Options{Answers: equations("98-35=63"), Played: slices.Repeat(equations("11+11=22"), 5)})
	result, err := r.playOn(r.open())
	if err != nil || result.Outcome != player.Lost || result.AlreadyPlayed || result.Guesses != 6 || result.Answers[0] != 0 {
		t.Errorf("got %+v, %v", result, err)
	}
}

func TestFinishedGamesAreLeftAlone(t *testing.T) {
	t.Parallel()
	for _, tt := range [][2]string{{"classic", "won"}, {"classic", "lost"}, {"instant", "won"}, {"instant", "lost"}, {"quad", "won"}} {
		t.Run(tt[0]+" "+tt[1], func(t *testing.T) {
			t.Parallel()
			r := newRig(t, tt[0], practice.Options{Faults: faults(tt[1])})
			result, err := r.playOn(r.open())
			if err != nil || string(result.Outcome) != tt[1] || !result.AlreadyPlayed || r.count("guess") > 0 {
				t.Errorf("got %+v, %v, and the events %v", result, err, r.events)
			}
		})
	}
}

func TestBegunWithOddGuesses(t *testing.T) {
	t.Parallel()
	played := equations("5--3=008", "1+2=12/4", "0*1234=0")
	result, _ := newRig(t, "classic", practice.Options{Answers: equations("98-35=63"), Played: played}).win()
	for i, guess := range played {
		if result.Rounds[i].Guess != guess {
			t.Errorf("round %d is %s, want %s", i+1, result.Rounds[i].Guess, guess)
		}
	}
}

func TestLastingProfileKeepsTheGame(t *testing.T) {
	t.Parallel()
	r := newRig(t, "mini", practice.Options{})
	r.opts.Profile = t.TempDir()
	first, g := r.win()
	if err := g.Close(); err != nil {
		t.Fatal(err)
	}
	if second, _ := r.win(); !second.AlreadyPlayed || second.Guesses != first.Guesses {
		t.Errorf("got %+v after %+v", second, first)
	}
}

func TestMaxiSymbols(t *testing.T) {
	t.Parallel()
	for _, names := range []string{"", "no-labels dead-keyboard"} {
		t.Run(names, func(t *testing.T) {
			t.Parallel()
			newRig(t, "maxi", practice.Options{Answers: equations("(3²-2³)²=1"), Faults: faults(names)}).win()
		})
	}
}

func TestSeveralBoards(t *testing.T) {
	t.Parallel()
	for _, names := range []string{"keep-grading", "commutative-off no-labels color-blind"} {
		t.Run(names, func(t *testing.T) {
			t.Parallel()
			r := newRig(t, "bi", practice.Options{Answers: equations("10+20=30", "9/6*8=12"), Faults: faults(names)})
			r.solver.Opener = dict.MustParse("20+10=30")
			result, _ := r.win()
			if last := result.Rounds[len(result.Rounds)-1]; !slices.Contains(last.Candidates, 0) {
				t.Errorf("the last round is %v, with no board solved earlier", last)
			}
		})
	}
	t.Run("pre-typed", func(t *testing.T) {
		t.Parallel()
		if result, _ := newRig(t, "mini-bi", practice.Options{Faults: faults("pre-typed"), Now: fixedDay}).win(); result.Rounds[0].Guess == dict.MustParse("4*7=28") {
			t.Error("the row that came typed was replaced by the opener")
		}
	})
}

func fixedDay() time.Time { return time.Date(2025, 3, 14, 12, 0, 0, 0, time.UTC) }

func TestHeaderIsTrustedOverTheClock(t *testing.T) {
	t.Parallel()
	r := newRig(t, "classic", practice.Options{Now: fixedDay})
	r.now = nil
	if result, _ := r.win(); result.Date.String() != "2025-03-14" || result.Puzzle != 1150 {
		t.Errorf("got puzzle %d of %s", result.Puzzle, result.Date)
	}
}

func TestPastPuzzle(t *testing.T) {
	t.Parallel()
	r := newRig(t, "midi", practice.Options{Faults: faults("reload-mid")}) // which starts a past puzzle afresh
	r.opts.Past = dict.DayOf(fixedDay())
	if result, _ := r.win(); result.Date != r.opts.Past {
		t.Errorf("got the puzzle of %s", result.Date)
	}
}

func TestPastPuzzleThatTheSiteDoesNotServe(t *testing.T) {
	t.Parallel()
	r := newRig(t, "classic", practice.Options{Now: fixedDay})
	r.opts.Past = dict.DayOf(fixedDay()) + 1
	if r.fail("served that of 2025-03-14"); r.count("guess") > 0 {
		t.Error("a guess went into the wrong puzzle")
	}
}

func TestInspect(t *testing.T) {
	t.Parallel()
	r := newRig(t, "classic", practice.Options{})
	found, err := r.open().Inspect(t.Context())
	if err != nil || found.Tiles != 48 || !found.Labels || found.Matches[1] != (Match{"tile", ".keyboard-cell", 104}) || r.count("guess") > 0 {
		t.Errorf("got %+v, %v", found, err)
	}
}

func TestFeatureFlagsAddToOurs(t *testing.T) {
	t.Parallel()
	r := newRig(t, "micro", practice.Options{})
	r.opts.Flags = append(r.opts.Flags, "--disable-features=A", "--enable-features=B", "--disable-features=C,D")
	_, g := r.win()
	for _, want := range []string{
		"--disable-features=Translate,BlinkGenPropertyTrees,RenderDocument,BackForwardCache,A,C,D",
		"--enable-features=NetworkService,NetworkServiceInProcess,B",
	} {
		if !slices.Contains(g.tab.cmd.Args, want) {
			t.Errorf("the command line lacks %s: %q", want, g.tab.cmd.Args)
		}
	}
}
