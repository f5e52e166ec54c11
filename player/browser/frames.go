package browser

import (
	"context"
	"net/url"
	"slices"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// A frame is an iframe that lies over the page, or calls itself a consent banner.
type frame struct {
	Src     string `json:"src"`
	Consent bool   `json:"consent"`
}

const (
	// frameWait bounds one search of the frames, any of which may hang.
	frameWait = time.Second
	// frameInterval is the time between searches while the frames stay the same.
	frameInterval = 300 * time.Millisecond
)

// searchFrames answers a consent banner that is in an iframe. A new frame that
// calls itself one is given a moment to load.
func (g *Game) searchFrames(ctx context.Context, s *snapshot) {
	fresh := !slices.Equal(s.Frames, g.frames)
	if g.frames = s.Frames; len(s.Frames) == 0 || !fresh && time.Since(g.searched) < frameInterval {
		return
	}
	expected := fresh && slices.ContainsFunc(s.Frames, func(f frame) bool { return f.Consent })
	// An error means that a frame came or went, and the next search will do.
	_, _ = run(ctx, g.tab, frameWait, chromedp.Func(func(ctx context.Context, main *chromedp.Target) error {
		for !g.searchOnce(ctx, main, s.Frames) && expected && ctx.Err() == nil {
			pause(ctx, pollInterval)
		}
		return nil
	}))
	g.searched = time.Now()
}

// searchOnce reports whether it found a banner. A frame from the page's own
// site runs in the page's process, and any other is a target of its own.
func (g *Game) searchOnce(ctx context.Context, main *chromedp.Target, frames []frame) (found bool) {
	if tree, err := cdp.Call(ctx, main, page.GetFrameTree, cdp.Empty{}); err == nil {
		for _, child := range tree.FrameTree.ChildFrames {
			f, ok := matchFrame(frames, child.Frame.URL)
			if !ok {
				continue
			}
			world, err := cdp.Call(ctx, main, page.CreateIsolatedWorld, page.CreateIsolatedWorldParams{FrameID: child.Frame.ID, WorldName: "nerdle"})
			if err == nil && g.answerBanner(ctx, main, f, func(p *runtime.EvaluateParams) { p.ContextID = world.ExecutionContextID }) {
				found = true
			}
		}
	}
	targets, _ := chromedp.Targets(ctx)
	for _, info := range targets {
		if f, ok := matchFrame(frames, info.URL); ok && info.Type == "iframe" {
			// Without DetachOnCancel, letting go of the frame closes the game's tab.
			attached, detach := chromedp.NewContext(ctx, chromedp.WithTargetID(info.TargetID), chromedp.WithDetachOnCancel())
			if chromedp.Do(attached) == nil && g.answerBanner(attached, chromedp.FromContext(attached).Target, f) {
				found = true
			}
			detach()
		}
	}
	return found
}

// matchFrame finds the frame that has loaded an address. One with no src is
// written by a script, and has no host either.
func matchFrame(frames []frame, address string) (frame, bool) {
	place := func(address string) (host, path string) {
		if u, err := url.Parse(address); err == nil {
			return u.Host, u.Path
		}
		return address, ""
	}
	host, path := place(address)
	var match frame
	found := false
	for _, f := range frames {
		if h, p := place(f.Src); h == host && p == path {
			return f, true
		} else if h == host {
			match, found = frame{Src: f.Src}, true // it may have been redirected
		}
	}
	return match, found
}

// answerBanner presses the right button of a banner in a frame, if it has one.
// It reports whether the frame holds a banner.
func (g *Game) answerBanner(ctx context.Context, t *chromedp.Target, f frame, where ...chromedp.EvaluateOption) bool {
	buttons, _ := chromedp.Evaluate[[]button](g.opts.Site.script("frameButtons", f.Consent), where...)(ctx, t)
	if p, ok := g.consentButton(buttons); ok {
		g.notePress(p)
		p.InConsentFrame = f.Consent
		_, _ = chromedp.Evaluate[bool](g.opts.Site.script("press", p), where...)(ctx, t) // the frame may go at once
	}
	return slices.ContainsFunc(buttons, func(b button) bool { return b.Owner == ownerConsent })
}
