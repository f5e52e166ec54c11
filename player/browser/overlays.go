package browser

import (
	"context"
	"maps"
	"regexp"
	"slices"
	"time"
)

// A button is one on a consent banner or a dialog.
type button struct {
	Owner  string   `json:"owner"`
	Labels []string `json:"labels"`
}

const (
	ownerConsent = "consent"
	ownerDialog  = "dialog"

	// escapeWait is how long a dialog gets to fade out after Escape.
	escapeWait = 400 * time.Millisecond
	// maxPresses is how often a button is pressed in vain. One that leads
	// off the page, or does nothing, must not keep the game from going on.
	maxPresses = 4
)

// A press names a button to js/page.js.
type press struct {
	Owner          string `json:"owner"`
	Label          string `json:"label"`
	InConsentFrame bool   `json:"inConsentFrame"`
}

// overlays is what has been done about dialogs and banners.
type overlays struct {
	escaped   time.Time // when Escape was last pressed on a dialog that is still up
	pressed   map[press]int
	pressedIn float64   // the document of the last press
	searched  time.Time // when the frames were last searched for a banner
	frames    []frame   // those frames
}

// clearOverlays makes one attempt at whatever lies over the board. The game can
// usually be played underneath, so nothing waits for it to work.
func (g *Game) clearOverlays(ctx context.Context, s *snapshot) {
	if p, ok := g.consentButton(s.Buttons); ok {
		g.pressButton(ctx, p)
	}
	g.searchFrames(ctx, s)
	switch {
	case g.known.Over() && !g.watched():
	case !s.Dialog:
		g.escaped = time.Time{}
		if g.pressedIn == s.Document { // so the button worked, and may be used again
			maps.DeleteFunc(g.pressed, func(p press, _ int) bool { return p.Owner == ownerDialog })
		}
	case time.Since(g.escaped) >= escapeWait:
		if !g.escaped.IsZero() && g.watched() && !g.known.Over() {
			g.closeDialog(ctx, s)
		}
		g.escaped = time.Now()
		g.strike(ctx, escape)
	}
	g.keepPanel(ctx, s)
}

// consentButton picks the button that rejects, or failing that, and only if
// the user has said so, the one that accepts.
func (g *Game) consentButton(buttons []button) (press, bool) {
	patterns := g.opts.Site.Buttons
	p, ok := g.findButton(buttons, ownerConsent, patterns.Reject)
	if !ok && g.opts.AcceptConsent {
		return g.findButton(buttons, ownerConsent, patterns.Accept)
	}
	return p, ok
}

func (g *Game) closeDialog(ctx context.Context, s *snapshot) {
	if p, ok := g.findButton(s.Buttons, ownerDialog, g.opts.Site.Buttons.Close); ok {
		g.pressButton(ctx, p)
	}
}

// findButton returns the matching button that has been pressed least.
func (g *Game) findButton(buttons []button, owner string, pattern *regexp.Regexp) (p press, ok bool) {
	least := maxPresses
	for _, b := range buttons {
		i := slices.IndexFunc(b.Labels, pattern.MatchString)
		if i < 0 || b.Owner != owner {
			continue
		}
		if match := (press{Owner: owner, Label: b.Labels[i]}); g.pressed[match] < least {
			p, ok, least = match, true, g.pressed[match]
		}
	}
	return p, ok
}

func (g *Game) pressButton(ctx context.Context, p press) {
	g.notePress(p)
	_, _ = ask[bool](ctx, g, "press", p) // if it is still there, the next look tries again
}

func (g *Game) notePress(p press) {
	g.pressed[p]++
	g.pressedIn = g.known.Document
	g.opts.Log.Debug().Str("on", p.Owner).Str("button", p.Label).Msg("pressing a button")
}
