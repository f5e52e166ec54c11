package player

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/nerdle-player/nerdle/dict"
	"github.com/nerdle-player/nerdle/solver"
)

// Version is the format version of a [Result].
const Version = 1

// An Outcome is how a game ended.
type Outcome string

// The outcomes.
const (
	Won    Outcome = "won"
	Lost   Outcome = "lost"
	Failed Outcome = "error"
)

// A Result is the record of one game. Its JSON form is a contract.
type Result struct {
	Version       int             `json:"version"`
	Game          string          `json:"game"`
	Date          dict.Day        `json:"date"`
	Puzzle        int             `json:"puzzle"` // or 0 if unknown
	Site          string          `json:"site"`
	Outcome       Outcome         `json:"outcome"`
	AlreadyPlayed bool            `json:"already_played"`
	Guesses       int             `json:"guesses"` // leaving out rows that the site gave
	Answers       []dict.Equation `json:"answers"` // per board; 0 if it shows none
	Rounds        []Round         `json:"rounds"`
	Rows          int             `json:"rows,omitempty"` // if the board's height was not the game's usual
	StartedAt     time.Time       `json:"started_at"`
	DurationMS    int64           `json:"duration_ms"`
	Error         string          `json:"error"`
}

// A Round is one row, across all boards. A board that was solved earlier has
// the zero grade and no candidates.
type Round struct {
	Guess      dict.Equation  `json:"guess"`
	Grades     []solver.Grade `json:"grades"`
	Candidates []int          `json:"candidates"` // before the guess
	Given      bool           `json:"given,omitempty"`
}

// NewResult returns the record of a game that starts at the given time and has
// come to nothing yet.
func NewResult(game dict.Game, site string, start time.Time) Result {
	day := dict.DayOf(start)
	return Result{
		Version: Version, Game: game.Name, Date: day, Puzzle: game.Puzzle(day), Site: site,
		Outcome: Failed, Answers: make([]dict.Equation, game.Boards), Rounds: []Round{},
		StartedAt: start.UTC().Truncate(time.Second),
	}
}

// Finished reports whether the game was won or lost.
func (r Result) Finished() bool { return r.Outcome == Won || r.Outcome == Lost }

// Share returns the site's share text: a heading, a blank line, and a line of
// squares for each row. It gives nothing away.
func (r Result) Share() string {
	game, err := dict.Lookup(r.Game)
	var b strings.Builder
	if err != nil || game.Name != dict.Classic().Name {
		b.WriteString(r.Game + " ")
	}
	puzzle, score := strconv.Itoa(r.Puzzle), strconv.Itoa(r.Guesses)
	if r.Puzzle == 0 {
		puzzle = r.Date.String()
	}
	if r.Outcome != Won {
		score = "X"
	}
	fmt.Fprintf(&b, "nerdlegame %s %s/%d\n", puzzle, score, cmp.Or(r.Rows, game.Rows)-game.GivenRows())
	for _, round := range r.Rounds {
		squares := make([]string, len(round.Grades))
		for i, grade := range round.Grades {
			squares[i] = cmp.Or(grade.Emoji(), strings.Repeat("⬜", round.Guess.Len()))
		}
		b.WriteString("\n" + strings.Join(squares, " "))
	}
	return b.String()
}
