package dict

import (
	"fmt"
	"slices"
	"strings"

	"github.com/nerdle-player/nerdle/internal/memo"
)

// A Game is one of the site's puzzles. Get one from [Games] or [Lookup].
type Game struct {
	Name   string
	Boards int
	Tiles  int // in a row
	Rows   int // on a board, a given one included
	Given  Given
	Powers bool     // answers may hold brackets, squares and cubes
	First  Day      // the day of puzzle 1, or 0 if that is unknown
	Hosts  []string // that serve it, in the order in which to try them
}

// Given says what the site puts in the first row.
type Given int

// The kinds of first row.
const (
	NotGiven     Given = iota // the player's own guess
	GivenAnswer               // another answer of the same game
	GivenShuffle              // the answer's tiles, shuffled
)

var games = []Game{
	{"classic", 1, 8, 6, NotGiven, false, date(2022, 1, 20), []string{"www.nerdlegame.com", "nerdlegame.com"}},
	{"micro", 1, 5, 6, NotGiven, false, date(2022, 9, 4), []string{"micro.nerdlegame.com"}},
	{"mini", 1, 6, 6, NotGiven, false, date(2022, 1, 20), []string{"mini.nerdlegame.com"}},
	{"midi", 1, 7, 6, NotGiven, false, date(2022, 1, 20), []string{"midi.nerdlegame.com"}},
	{"maxi", 1, 10, 6, NotGiven, true, date(2023, 1, 20), []string{"maxi.nerdlegame.com"}},
	{"speed", 1, 8, 6, GivenAnswer, false, date(2022, 1, 20), []string{"speed.nerdlegame.com"}},
	{"instant", 1, 8, 2, GivenShuffle, false, date(2022, 2, 3), []string{"instant.nerdlegame.com"}},
	{"bi", 2, 8, 7, NotGiven, false, 0, []string{"bi.nerdlegame.com"}},
	{"mini-bi", 2, 6, 7, NotGiven, false, 0, []string{"mini.bi.nerdlegame.com"}},
	{"quad", 4, 8, 10, NotGiven, false, date(2022, 5, 13), []string{"quad.nerdlegame.com"}},
}

// Games returns every game, classic first.
func Games() []Game { return slices.Clone(games) }

// Classic returns the original game.
func Classic() Game { return games[0] }

// Names returns the name of every game, classic first.
func Names() []string {
	names := make([]string, len(games))
	for i, g := range games {
		names[i] = g.Name
	}
	return names
}

// Lookup finds a game by its name, in either letter case.
func Lookup(name string) (Game, error) {
	for _, g := range games {
		if strings.EqualFold(g.Name, name) {
			return g, nil
		}
	}
	return Game{}, fmt.Errorf("unknown game %.40q; the games are %s", name, strings.Join(Names(), ", "))
}

// ForEquation returns the plain game whose rows are as long as e.
func ForEquation(e Equation) (Game, error) {
	for _, g := range games {
		if g.Tiles == e.Len() {
			return g, nil
		}
	}
	return Game{}, fmt.Errorf("%s has %d tiles, and the games have 5, 6, 7, 8 or 10", e, e.Len())
}

// GivenRows returns how many rows the site fills before the first guess.
func (g Game) GivenRows() int {
	if g.Given == NotGiven {
		return 0
	}
	return 1
}

// Puzzle returns the number of the puzzle of day d, or 0 if it is unknown.
func (g Game) Puzzle(d Day) int {
	if g.First == 0 || d < g.First {
		return 0
	}
	return int(d-g.First) + 1
}

// Pages returns the addresses of today's puzzle below a site's root, in the
// order in which to try them.
func (g Game) Pages(root string) []string {
	if g.Boards > 1 {
		return []string{root + "/", root + "/game"}
	}
	return []string{root + "/game", root + "/"}
}

// Answers returns every possible answer, sorted. The list is generated on the
// first call and then shared, so the caller must not change it.
func (g Game) Answers() []Equation {
	return list(grammar{tiles: g.Tiles, powers: g.Powers})
}

// Wide returns the wide guesses, sorted and shared like [Game.Answers]. They
// are the answers and the equations that differ from one only by leading
// zeros, lone zeros or having no operator. A game with powers has no wide
// guesses besides its answers.
func (g Game) Wide() []Equation {
	return list(grammar{tiles: g.Tiles, powers: g.Powers, zeros: !g.Powers})
}

var lists memo.Map[grammar, []Equation]

func list(g grammar) []Equation { return lists.Get(g, g.generate) }
