package browser

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/rs/zerolog"

	"github.com/nerdle-player/nerdle/dict"
	"github.com/nerdle-player/nerdle/internal/browsertest"
	"github.com/nerdle-player/nerdle/player"
	"github.com/nerdle-player/nerdle/player/practice"
	"github.com/nerdle-player/nerdle/solver"
)

func TestMain(m *testing.M) { os.Exit(browsertest.Main(m)) }

func lookup(t testing.TB, name string) dict.Game {
	t.Helper()
	game, err := dict.Lookup(name)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func equations(texts ...string) (list []dict.Equation) {
	for _, text := range texts {
		list = append(list, dict.MustParse(text))
	}
	return list
}

func faults(names string) (list []practice.Fault) {
	for name := range strings.FieldsSeq(names) {
		fault, err := practice.ParseFault(name)
		if err != nil {
			panic(err)
		}
		list = append(list, fault)
	}
	return list
}

// A rig is a site on loopback, and the means to play on it.
type rig struct {
	t       testing.TB
	game    dict.Game
	site    *practice.Site
	opts    Options
	solver  solver.Options
	timeout time.Duration
	now     func() time.Time
	before  func(g *Game, row int) // is called before each guess; rows count from 1

	mu     sync.Mutex
	events []string
}

func bareRig(t testing.TB, game string, addresses ...string) *rig {
	t.Helper()
	path, err := Find(os.Getenv("NERDLE_BROWSER"), false)
	if err != nil {
		t.Fatal(err)
	}
	log := zerolog.New(zerolog.ConsoleWriter{Out: zerolog.NewTestWriter(t), NoColor: true, TimeFormat: "05"}).Level(zerolog.DebugLevel).With().Timestamp().Logger()
	if _, isBenchmark := t.(*testing.B); isBenchmark {
		log = zerolog.Nop()
	}
	return &rig{
		t: t, game: lookup(t, game), timeout: 5 * time.Minute, // only against a hang: under -race, one move can take a minute
		opts: Options{Browser: path, Flags: []string{LoopbackOnly}, Addresses: addresses, Log: log},
	}
}

func newRig(t testing.TB, game string, opts practice.Options) *rig {
	t.Helper()
	r := bareRig(t, game)
	opts.Game, opts.Event, r.now = r.game, r.note, opts.Now
	var err error
	if r.site, err = practice.Start(opts); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { r.site.Close() })
	r.opts.Addresses = r.site.Addresses(r.game)
	return r
}

// serve returns the address of a server that ends with the test.
func serve(t *testing.T, handler http.HandlerFunc) string {
	server := httptest.NewServer(handler)
	t.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	return server.URL
}

func html(page string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		fmt.Fprint(w, page)
	}
}

func (r *rig) note(event string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.events = append(r.events, event)
}

// count returns how many events have started with prefix.
func (r *rig) count(prefix string) int {
	r.mu.Lock()
	defer r.mu.Unlock()
	return len(slices.DeleteFunc(slices.Clone(r.events), func(e string) bool { return !strings.HasPrefix(e, prefix) }))
}

// expect waits for an event, which the page sends in its own time.
func (r *rig) expect(prefix string) {
	r.t.Helper()
	for deadline := time.Now().Add(10 * time.Second); r.count(prefix) == 0; time.Sleep(pollInterval) {
		if time.Now().After(deadline) {
			r.t.Fatalf("the site saw no %q", prefix)
		}
	}
}

func (r *rig) open() *Game {
	g := New(r.game, r.opts)
	if r.now != nil { // the driver's clock agrees with the site's
		g.now = func() time.Time { return r.now().AddDate(0, 0, min(1, r.count("midnight"))) }
	}
	r.t.Cleanup(func() {
		if err := g.Close(); err != nil {
			r.t.Error(err)
		}
	})
	return g
}

func (r *rig) playOn(g *Game) (player.Result, error) {
	s, err := solver.New(r.game, r.solver)
	if err != nil {
		r.t.Fatal(err)
	}
	p := player.Player{Solver: s, Log: r.opts.Log}
	ctx, cancel := context.WithTimeout(r.t.Context(), r.timeout)
	defer cancel()
	return p.Play(ctx, hooked{g, r.before})
}

// A hooked game lets a test step in before each guess. [player.Player.Think]
// would do, but it ranks every opener, which takes a minute under -race.
type hooked struct {
	*Game
	before func(g *Game, row int)
}

func (h hooked) Submit(ctx context.Context, guess dict.Equation) error {
	if h.before != nil {
		h.before(h.Game, h.known.played()+1)
	}
	return h.Game.Submit(ctx, guess)
}

// win plays a game on the practice site, and checks all of the report against
// the site's own puzzle. The browser stays open until the test ends.
func (r *rig) win() (player.Result, *Game) {
	r.t.Helper()
	g := r.open()
	result, err := r.playOn(g)
	if err != nil || result.Outcome != player.Won {
		r.t.Fatalf("got %s, %v; rounds %v", result.Outcome, err, result.Rounds)
	}
	puzzle := r.site.Puzzle(r.game, result.Date)
	if !slices.Equal(result.Answers, puzzle.Answers) || result.Puzzle != r.game.Puzzle(result.Date) {
		r.t.Fatalf("reported %v as puzzle %d of %s, whose answers are %v", result.Answers, result.Puzzle, result.Date, puzzle.Answers)
	}
	for i, round := range result.Rounds {
		for board, grade := range round.Grades {
			answer := puzzle.Answers[board]
			if grade.Len() > 0 && grade != solver.Score(round.Guess, answer) && (!grade.Won() || !r.game.Wins(round.Guess, answer)) {
				r.t.Errorf("round %d reports %s for %s against %s", i+1, grade, round.Guess, answer)
			}
		}
	}
	if result.Guesses != len(result.Rounds)-r.game.GivenRows() {
		r.t.Errorf("reported %d guesses in %d rounds", result.Guesses, len(result.Rounds))
	}
	for _, forbidden := range []string{"consent accept", "ad", "left"} {
		if r.count(forbidden) > 0 && !r.opts.AcceptConsent {
			r.t.Errorf("the site saw %q", forbidden)
		}
	}
	return result, g
}

// fail plays a game that has to end in an error with the given words.
func (r *rig) fail(words ...string) *Game {
	r.t.Helper()
	g := r.open()
	result, err := r.playOn(g)
	if err == nil || result.Outcome != player.Failed {
		r.t.Fatalf("got %s, %v; want an error", result.Outcome, err)
	}
	for _, word := range words {
		if !strings.Contains(err.Error(), word) {
			r.t.Errorf("the error lacks %q: %v", word, err)
		}
	}
	return g
}
