package practice

import (
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/nerdle-player/nerdle/dict"
)

// The page itself is tested in a browser, by package browser.

func start(t *testing.T, opts Options) *Site {
	s, err := Start(opts)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { s.Close() })
	return s
}

func TestAnswersFollowFromTheDate(t *testing.T) {
	a, b, game := start(t, Options{}), start(t, Options{}), dict.Classic()
	today := a.Puzzle(game, a.today()).Answers
	if !slices.Equal(today, b.Puzzle(game, b.today()).Answers) || slices.Equal(today, a.Puzzle(game, a.today()-1).Answers) || game.Check(today[0]) != nil {
		t.Errorf("today's answer is %v", today)
	}
}

func TestEveryGameCanSetEveryFault(t *testing.T) {
	for _, info := range Faults() {
		s := start(t, Options{Faults: []Fault{info.Fault}})
		for _, game := range dict.Games() {
			answer := s.setup(game, s.today(), false).Answers[0]
			outside := info.Fault == "outside-list" && game.Name != "maxi" && game.Name != "instant"
			if !game.Accepts(answer) || outside != (game.Check(answer) != nil) {
				t.Errorf("%s with %s has the answer %s", game.Name, info.Fault, answer)
			}
		}
	}
}

func TestBadAnswersAreRefused(t *testing.T) {
	instant, _ := dict.Lookup("instant")
	for want, opts := range map[string]Options{
		"not true":       {Answers: []dict.Equation{dict.MustParse("12+35=48")}},
		"for each board": {Answers: []dict.Equation{dict.MustParse("12+35=47"), dict.MustParse("9/6*8=12")}},
		"no shuffle":     {Game: instant, Answers: []dict.Equation{dict.MustParse("0000*1=0")}},
	} {
		if _, err := Start(opts); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestRoutes(t *testing.T) {
	s := start(t, Options{})
	for path, want := range map[string]string{
		"": `"game":"classic"`, "game": `"game":"classic"`, "quad/": `"boards":4`, "maxi/20250314": "date=20250314",
		"puzzle?game=mini&date=20250314": `"past":true`, "puzzle?game=mini&date=29990101": `"past":false`, "nothing": "not found",
	} {
		resp, err := http.Get(s.URL() + path)
		if err != nil {
			t.Fatal(err)
		}
		body, _ := io.ReadAll(resp.Body)
		if resp.Body.Close(); !strings.Contains(string(body), want) {
			t.Errorf("/%s lacks %s:\n%s", path, want, body)
		}
	}
}
