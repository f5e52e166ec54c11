package browser

import (
	"context"
	_ "embed"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/nerdle-player/nerdle/player"
)

//go:embed js/panel.js
var panelJS string

// How long a recording shows each kind of step.
const (
	keyHold     = 110 * time.Millisecond
	thoughtHold = 1600 * time.Millisecond
	gradeHold   = 700 * time.Millisecond
	resultHold  = 3 * time.Second

	// thoughtKeys is how many keys' time a watcher gets to read the panel.
	thoughtKeys = 10
)

// A panel is the text that js/panel.js shows.
type panel struct {
	BoardSelector string      `json:"boardSelector"`
	Heading       string      `json:"heading"`
	Count         string      `json:"count"`
	Label         string      `json:"label"`
	Rows          [][2]string `json:"rows"`
	Note          string      `json:"note"`

	document float64 // that it is drawn in
}

// watched reports whether anyone sees the page, now or in a recording.
func (g *Game) watched() bool { return g.opts.Headed || g.opts.Frame != nil }

// Show puts a thought in a panel beside the board, and gives the person
// watching a moment to read it. It fits [player.Player.Think].
func (g *Game) Show(ctx context.Context, t player.Thought) {
	var counts []string
	for _, candidates := range t.Candidates {
		if candidates == nil {
			counts = append(counts, "✓")
		} else {
			counts = append(counts, strconv.Itoa(len(candidates)))
		}
	}
	p := panel{Heading: fmt.Sprintf("Solver · row %d", t.Row), Count: strings.Join(counts, " · "), Label: "candidates left", Note: t.Explain()}
	if p.Count == "1" {
		p.Label = "candidate left"
	}
	for _, choice := range t.Choices {
		p.Rows = append(p.Rows, [2]string{choice.Guess.String(), fmt.Sprintf("%.1f", choice.ExpectedPool)})
	}
	g.show(ctx, p, thoughtHold)
	g.idle(ctx, thoughtKeys*g.opts.Pace)
}

// ShowResult puts the end of the game in the panel.
func (g *Game) ShowResult(ctx context.Context, r player.Result) {
	if g.tab == nil || g.known == nil || !g.watched() || !r.Finished() {
		return
	}
	g.awaitReturn()
	p := panel{Heading: "Solver · done", Count: "Lost", Label: "no rows left"}
	if r.Outcome == player.Won {
		p.Count, p.Label = "Won", fmt.Sprintf("on guess %d", r.Guesses)
	}
	if g.opts.Headed {
		p.Note = "Close the window when you have seen enough."
	}
	g.show(ctx, p, resultHold)
}

func (g *Game) show(ctx context.Context, p panel, hold time.Duration) {
	p.BoardSelector = g.opts.Site.Selectors.Board
	g.panel = &p
	g.tidy(ctx)
	g.capture(ctx, hold)
}

// tidy clears the overlays and redraws the panel, without reading the board.
func (g *Game) tidy(ctx context.Context) {
	if g.tab == nil {
		return
	}
	if s, err := g.snapshot(ctx); err == nil && len(s.Boards) > 0 {
		g.clearOverlays(ctx, s)
	}
}

// keepPanel draws the panel if this document does not have it yet.
func (g *Game) keepPanel(ctx context.Context, s *snapshot) {
	if g.panel != nil && g.panel.document != s.Document {
		g.panel.document = s.Document
		// The game does not depend on the panel.
		_, _ = run(ctx, g.tab, stepTimeout, chromedp.Evaluate[bool](fmt.Sprintf("(%s)(%s)", panelJS, literal(g.panel))))
	}
}

// step follows each key that someone is watching.
func (g *Game) step(ctx context.Context) {
	g.capture(ctx, keyHold)
	if g.opts.Pace > 0 {
		pause(ctx, g.opts.Pace)
	}
}

// idle keeps the page tidy for the given time, or until the window is closed.
func (g *Game) idle(ctx context.Context, d time.Duration) {
	for end := time.Now().Add(d); time.Now().Before(end) && ctx.Err() == nil && g.tab != nil && g.tab.alive.Err() == nil; {
		g.tidy(ctx)
		pause(ctx, min(10*pollInterval, time.Until(end)))
	}
}

// Linger leaves the page to the person watching, until they close the window
// or the time has passed.
func (g *Game) Linger(ctx context.Context, d time.Duration) {
	if g.tab == nil {
		return
	}
	g.idle(ctx, min(d, time.Second)) // for a splash that follows the page's return
	select {
	case <-ctx.Done():
	case <-g.tab.alive.Done():
	case <-time.After(d - time.Second):
	}
}

// capture adds a frame to the recording. One that cannot be taken is left out.
func (g *Game) capture(ctx context.Context, hold time.Duration) {
	if g.opts.Frame == nil || g.tab == nil {
		return
	}
	// A dialog that is on its way out would hide the board.
	for end := time.Now().Add(escapeWait); g.last != nil && g.last.Dialog && time.Now().Before(end) && ctx.Err() == nil; {
		pause(ctx, pollInterval)
		g.tidy(ctx)
	}
	if png, err := g.screenshot(ctx); err == nil {
		g.opts.Frame(png, hold)
	}
}

func (g *Game) screenshot(ctx context.Context) ([]byte, error) {
	shot, err := run(ctx, g.tab, stepTimeout, command(page.CaptureScreenshot, page.CaptureScreenshotParams{OptimizeForSpeed: new(true)}))
	return shot.Data, err
}
