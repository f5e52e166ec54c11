package player

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/rs/zerolog"

	"github.com/nerdle-player/nerdle/dict"
	"github.com/nerdle-player/nerdle/solver"
)

var eq = dict.MustParse

// A table is a game in memory.
type table struct {
	game     dict.Game
	puzzle   solver.Puzzle
	position solver.Position
	refuse   func(dict.Equation) error
}

func (t *table) Read(context.Context) (State, error) {
	boards := make([]solver.Board, t.game.Boards)
	copy(boards, t.position.Boards)
	day, err := dict.ParseDay("2026-12-25")
	return State{Boards: boards, Rows: t.game.Rows, Date: day, Puzzle: t.game.Puzzle(day)}, err
}

func (t *table) Submit(_ context.Context, guess dict.Equation) error {
	if t.refuse != nil {
		if err := t.refuse(guess); err != nil {
			return err
		}
	}
	t.position = t.position.After(guess, t.puzzle.Judge(t.game, guess, false))
	for i, board := range t.position.Boards {
		if board.Won() {
			board[len(board)-1].Guess = t.puzzle.Answers[i] // as the site does
		}
	}
	return nil
}

func newTable(t *testing.T, name string, answers ...dict.Equation) *table {
	game, err := dict.Lookup(name)
	if err != nil {
		t.Fatal(err)
	}
	return &table{game: game, puzzle: solver.Puzzle{Answers: answers}}
}

func (t *table) play(tb *testing.T, opts solver.Options, played ...dict.Equation) (Result, string, error) {
	for _, guess := range played {
		if err := t.Submit(tb.Context(), guess); err != nil {
			tb.Fatal(err)
		}
	}
	s, err := solver.New(t.game, opts)
	if err != nil {
		tb.Fatal(err)
	}
	var log bytes.Buffer
	result, err := Player{Solver: s, Site: "nerdlegame.com", Log: zerolog.New(&log)}.Play(tb.Context(), t)
	return result, log.String(), err
}

func TestRecordAndShareText(t *testing.T) {
	result, log, err := newTable(t, "classic", eq("11-1-3=7")).play(t, solver.Options{}, eq("49-37=12"), eq("31+56=87"))
	if err != nil {
		t.Fatal(err)
	}
	result.StartedAt, result.DurationMS = time.Date(2026, 12, 25, 0, 5, 0, 0, time.UTC), 912
	want := `{"version":1,"game":"classic","date":"2026-12-25","puzzle":1801,"site":"nerdlegame.com","outcome":"won","already_played":false,` +
		`"guesses":3,"answers":["11-1-3=7"],"rounds":[{"guess":"49-37=12","grades":["BBGPPPPB"],"candidates":[17723]},` +
		`{"guess":"31+56=87","grades":["PGBBBPBG"],"candidates":[50]},{"guess":"11-1-3=7","grades":["GGGGGGGG"],"candidates":[1]}],` +
		`"started_at":"2026-12-25T00:05:00Z","duration_ms":912,"error":""}`
	if got, _ := json.Marshal(result); string(got) != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	if got := result.Share(); got != "nerdlegame 1801 3/6\n\n⬛⬛🟩🟪🟪🟪🟪⬛\n🟪🟩⬛⬛⬛🟪⬛🟩\n🟩🟩🟩🟩🟩🟩🟩🟩" {
		t.Errorf("got\n%s", got)
	}
	if strings.Count(log, `"message":"round"`) != 3 || !strings.Contains(log, `"guess":"49-37=12","grades":["BBGPPPPB"],"candidates_before":[17723],"candidates_after":[50],"duration_ms":`) {
		t.Errorf("got the log\n%s", log)
	}
}

func TestRewrittenRowOnOneOfTwoBoards(t *testing.T) {
	result, _, err := newTable(t, "bi", eq("10+20=30"), eq("9/6*8=12")).play(t, solver.Options{Opener: eq("20+10=30")})
	if err != nil || result.Rounds[0].Guess != eq("20+10=30") || result.Answers[0] != eq("10+20=30") {
		t.Fatalf("got %+v, %v", result, err)
	}
	if second := result.Rounds[1]; second.Grades[0].Len() != 0 || second.Candidates[0] != 0 {
		t.Errorf("the solved board goes on in %+v", second)
	}
}

func TestWideningIsAnnounced(t *testing.T) {
	result, log, err := newTable(t, "classic", eq("0+12/4=3")).play(t, solver.Options{})
	if err != nil || result.Outcome != Won || strings.Count(log, "widening") != 1 {
		t.Errorf("got %+v, %v, and the log\n%s", result, err, log)
	}
}

func TestEndlessSetbacksEndTheGame(t *testing.T) {
	for _, setback := range []error{ErrRejected, ErrChanged} {
		table := newTable(t, "mini", eq("4*7=28"))
		table.refuse = func(dict.Equation) error { return setback }
		if result, _, err := table.play(t, solver.Options{}); err == nil || result.Outcome != Failed || result.Error != err.Error() {
			t.Errorf("got %+v, %v", result, err)
		}
	}
}

func TestAnErrorKeepsTheRowsSoFar(t *testing.T) {
	table, broken := newTable(t, "classic", eq("9/6*8=12")), errors.New("broken")
	table.refuse = func(dict.Equation) error { return []error{nil, broken}[table.position.Played()] }
	if result, _, err := table.play(t, solver.Options{}); !errors.Is(err, broken) || result.Guesses != 1 || result.Answers[0] != 0 {
		t.Errorf("got %+v, %v", result, err)
	}
}
