package practice

import (
	"hash/fnv"
	"math/rand/v2"
	"regexp"
	"slices"

	"github.com/nerdle-player/nerdle/dict"
	"github.com/nerdle-player/nerdle/solver"
)

// A setup is what the page fetches in order to draw its board.
type setup struct {
	Date    dict.Day        `json:"date"`
	Number  int             `json:"number"`
	Past    bool            `json:"past"`
	Answers []dict.Equation `json:"answers"`
	Given   dict.Equation   `json:"given"`
	Played  []dict.Equation `json:"played"` // rows that someone entered earlier
	Spare   dict.Equation   `json:"spare"`  // a true equation that does not win
}

// Puzzle returns the puzzle of a game and day. It follows from those and the
// site's options alone.
func (s *Site) Puzzle(game dict.Game, day dict.Day) solver.Puzzle {
	rng := s.rng(game, day)
	switch {
	case len(s.opts.Answers) > 0 && day <= dict.DayOf(s.opts.Now()):
		if p, err := s.opts.puzzle(game, rng); err == nil { // or else they are for another game
			return p
		}
	case s.has("outside-list") && !game.Powers && game.Given != dict.GivenShuffle:
		p := solver.Deal(game, rng)
		p.Answers[0] = outsider(game, rng)
		return p
	}
	for {
		if p := solver.Deal(game, rng); p.Answers[0].Shape() != dict.Unseen {
			return p
		}
	}
}

// Check returns an error if there are Answers and they cannot be those of game.
func (o Options) Check(game dict.Game) error {
	if len(o.Answers) == 0 {
		return nil
	}
	_, err := o.puzzle(game, rand.New(rand.NewPCG(o.Seed, 0)))
	return err
}

func (o Options) puzzle(game dict.Game, rng *rand.Rand) (solver.Puzzle, error) {
	for _, answer := range o.Answers {
		if err := game.CheckWide(answer); err != nil {
			return solver.Puzzle{}, err
		}
	}
	return solver.NewPuzzle(game, o.Answers, rng)
}

func (s *Site) rng(game dict.Game, day dict.Day) *rand.Rand {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(game.Name + day.String())) // a hash takes anything
	return rand.New(rand.NewPCG(s.opts.Seed, hash.Sum64()))
}

// No row of six tiles can add a lone zero, so there it is a leading one.
var startsWithZero = regexp.MustCompile(`^0\+[1-9]\d*([-+*/][1-9]\d*)*=|^0[1-9][-+*/][1-9]=\d$`)

// outsider returns an equation that is not an answer, such as 0+12/4=3.
func outsider(game dict.Game, rng *rand.Rand) dict.Equation {
	list := slices.DeleteFunc(slices.Clone(game.Wide()), func(e dict.Equation) bool { return !startsWithZero.MatchString(e.String()) })
	return list[rng.IntN(len(list))]
}

func (s *Site) setup(game dict.Game, day dict.Day, past bool) setup {
	puzzle, rng := s.Puzzle(game, day), s.rng(game, -day)
	misses := func(n int) (rows []dict.Equation) {
		for list := game.Answers(); len(rows) < n; {
			e := list[rng.IntN(len(list))]
			if !slices.ContainsFunc(puzzle.Judge(game, e, false), solver.Grade.Won) {
				rows = append(rows, e)
			}
		}
		return rows
	}
	free := game.Rows - game.GivenRows()
	played := s.opts.Played
	switch {
	case s.has("lost"):
		played = misses(free)
	case s.has("won"):
		played = append(misses(min(1, free-1)), puzzle.Answers...)
	case s.has("begun") && game.Given == dict.NotGiven:
		played = misses(1)
	}
	return setup{day, game.Puzzle(day), past, puzzle.Answers, puzzle.Given, played, misses(1)[0]}
}
