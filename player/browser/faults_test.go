package browser

import (
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/page"

	"github.com/nerdle-player/nerdle/dict"
	"github.com/nerdle-player/nerdle/player/practice"
)

func TestWinsThroughEachFault(t *testing.T) {
	t.Parallel()
	mixes := []string{
		"no-labels dark", "no-labels color-blind slow-reveal", "no-labels color-blind transition", "no-labels transition midnight",
		"midnight win-redirect", "stale-toast dropped-keys", "reject stale-toast", "half-typed dead-keyboard",
		"consent-frame consent-no-reject click-to-focus", "stalled-script reload-mid",
	}
	for _, info := range practice.Faults() {
		if !info.Fatal && !strings.HasPrefix(string(info.Fault), "consent") {
			mixes = append(mixes, string(info.Fault))
		}
	}
	for _, names := range mixes {
		t.Run(names, func(t *testing.T) {
			t.Parallel()
			r := newRig(t, "classic", practice.Options{Faults: faults(names), Now: fixedDay})
			result, _ := r.win()
			if result.Date != dict.DayOf(fixedDay()) {
				t.Errorf("the game moved to %s", result.Date)
			}
			if strings.Contains(names, "reject") && !strings.Contains(names, "consent") {
				r.expect("rejected")
			}
		})
	}
}

func TestConsent(t *testing.T) {
	t.Parallel()
	for _, tt := range []struct {
		faults string
		accept bool
		want   string
	}{
		{"consent-early", false, "reject"},
		{"consent-late slow-reveal", false, "reject"},
		{"consent-mid", false, "reject"},
		{"consent-early consent-frame", false, "reject"},
		{"consent-mid consent-frame", true, "reject"},
		{"consent-early consent-no-reject", false, ""},
		{"consent-mid consent-frame consent-no-reject", false, ""},
		{"consent-early consent-no-reject", true, "accept"},
		{"consent-frame consent-no-reject slow-reveal", true, "accept"},
	} {
		t.Run(tt.faults+" "+tt.want, func(t *testing.T) {
			t.Parallel()
			r := newRig(t, "classic", practice.Options{Faults: faults(tt.faults), Now: fixedDay})
			r.opts.AcceptConsent = tt.accept
			if r.win(); tt.want != "" {
				r.expect("consent " + tt.want)
			}
			if r.count("consent") != r.count("consent "+tt.want) {
				t.Errorf("got the events %v", r.events)
			}
		})
	}
}

func TestAnswerOutsideTheList(t *testing.T) {
	t.Parallel()
	newRig(t, "classic", practice.Options{Answers: equations("0+12/4=3")}).win()
}

func TestReloadIntoTheNextPuzzle(t *testing.T) {
	t.Parallel()
	r := newRig(t, "classic", practice.Options{Faults: faults("midnight reload-mid"), Now: fixedDay})
	r.before = func(_ *Game, row int) {
		if row == 2 {
			r.expect("midnight")
		}
	}
	if result, _ := r.win(); result.Date != dict.DayOf(fixedDay())+1 {
		t.Errorf("the game is dated %s", result.Date)
	}
}

func crashTab(g *Game) {
	_ = send(g.tab.alive, g.tab, page.Crash, struct{}{}) // a crashed tab never answers
}

func killBrowser(g *Game) { _ = g.tab.cmd.Cancel() }

func TestRecovery(t *testing.T) {
	t.Parallel()
	for name, harm := range map[string]func(*Game){
		"crashed tab":    crashTab,
		"killed browser": killBrowser,
		"led away": func(g *Game) {
			_ = send(g.tab.alive, g.tab, page.Navigate, page.NavigateParams{URL: strings.Replace(g.last.URL, "classic", "mini", 1)})
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := newRig(t, "classic", practice.Options{Now: fixedDay})
			harmed := false
			r.before = func(g *Game, row int) {
				if row == 2 && !harmed {
					harm(g)
					harmed = true
				}
			}
			if r.win(); !harmed {
				t.Error("the game ended before the harm")
			}
		})
	}
	t.Run("is bounded", func(t *testing.T) {
		t.Parallel()
		r := newRig(t, "mini", practice.Options{})
		r.before = func(g *Game, _ int) {
			g.answered = g.answered.Add(-time.Hour) // a long thought is no sign of a hung tab
			killBrowser(g)
		}
		r.fail("the browser has gone, 4 times over")
	})
}

func TestHonestFailures(t *testing.T) {
	t.Parallel()
	for fault, words := range map[string][]string{
		"http-error":     {"loading the page", "HTTP 503", "try again later"},
		"challenge":      {"challenge page", "--headed"},
		"no-board":       {"shows no board", "Loading...", "--headed"},
		"unknown-colors": {"reading the board", "row 1 tile 1", "unknown colour #", "site.colors"},
		"unknown-symbol": {"reading the board", `"≈"`},
		"contradiction":  {"no equation fits", "row 1"},
	} {
		t.Run(fault, func(t *testing.T) {
			t.Parallel()
			r := newRig(t, "classic", practice.Options{Faults: faults(fault)})
			if fault == "no-board" {
				r.opts.BoardWait = 2 * time.Second
			}
			g := r.fail(words...)
			if r.count("challenge") > 0 {
				t.Error("the challenge was touched")
			}
			root := t.TempDir()
			for old := range strings.FieldsSeq("1 2 3 4 5 6") {
				if err := os.Mkdir(filepath.Join(root, "2001010"+old+"-000000.000-mini"), 0o700); err != nil {
					t.Fatal(err)
				}
			}
			dir, err := g.SaveEvidence(root, os.ErrInvalid)
			if kept, _ := os.ReadDir(root); err != nil || len(kept) != keptFailures {
				t.Errorf("kept %d folders, %v", len(kept), err)
			}
			for _, name := range []string{"screenshot.png", "page.html", "board.txt"} {
				if info, err := os.Stat(filepath.Join(dir, name)); err != nil || info.Size() == 0 {
					t.Errorf("%s is missing or empty: %v", name, err)
				}
			}
		})
	}
}

func TestNoConnection(t *testing.T) {
	t.Parallel()
	l, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	l.Close()
	bareRig(t, "classic", "http://"+l.Addr().String()).fail("could not be reached", "ERR_CONNECTION_REFUSED", "check the connection")
}

func TestServerThatNeverAnswers(t *testing.T) {
	t.Parallel()
	r := bareRig(t, "classic", serve(t, func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }))
	r.opts.BoardWait = time.Second
	r.fail("did not answer")
}

func TestTimeoutNamesWhatWasAwaited(t *testing.T) {
	t.Parallel()
	r := newRig(t, "classic", practice.Options{Faults: faults("no-board")})
	g := r.open()
	if err := g.start(t.Context()); err != nil { // so that a slow start does not use up the time
		t.Fatal(err)
	}
	r.timeout = 2 * time.Second
	if _, err := r.playOn(g); err == nil || !strings.Contains(err.Error(), "no board") || !strings.Contains(err.Error(), "deadline") {
		t.Errorf("got %v", err)
	}
}

func TestWrongGameIsNamedBeforeTyping(t *testing.T) {
	t.Parallel()
	for served, want := range map[string]string{"mini": "looks like mini", "instant": "looks like instant", "quad": "looks like quad"} {
		t.Run(served, func(t *testing.T) {
			t.Parallel()
			r := newRig(t, served, practice.Options{})
			r.game = dict.Classic()
			if r.fail(want); len(r.events) > 0 {
				t.Errorf("got the events %v", r.events)
			}
		})
	}
}

func TestInvalidSelector(t *testing.T) {
	t.Parallel()
	r := newRig(t, "classic", practice.Options{})
	r.opts.Site = new(DefaultSite())
	r.opts.Site.Selectors.Board = `"); alert(1); ("`
	r.fail("not valid CSS")
}
