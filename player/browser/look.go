package browser

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/nerdle-player/nerdle/dict"
)

// How long a board may be in some odd state before that is believed. Each ends
// the moment that the board comes right.
const (
	// shapeWait is for boards that are drawn piece by piece.
	shapeWait = 2 * time.Second
	// tileWait is for tiles that are still being revealed.
	tileWait = 5 * time.Second
	// steadyWait is for white tiles that may yet turn green or purple.
	steadyWait = time.Second
	// restoreWait is for rows that come back after a reload.
	restoreWait = 2 * time.Second
	// savedRowWait is for a saved row that comes after the given one.
	savedRowWait = 600 * time.Millisecond
)

// A doubt is a reason not to believe a board yet. If the board stays as it is
// for the time given, err is final or, with no err, the board is believed.
type doubt struct {
	wait time.Duration
	err  error
}

// look polls the page until it shows boards that can be believed. Everything
// that the driver does goes through here, so whatever gets in the way is dealt
// with at any moment of a game.
func (g *Game) look(ctx context.Context) (*view, error) {
	if err := g.start(ctx); err != nil {
		return nil, err
	}
	var (
		previous *snapshot
		since    time.Time // when the boards last changed
		pending  error     // what to say if time runs out
	)
	for g.missing, g.answered = time.Now(), time.Now(); ; pause(ctx, pollInterval) {
		s, err := g.snapshot(ctx)
		if v := g.partingView(); v != nil {
			return v, nil
		}
		if ctx.Err() != nil {
			return nil, outOfTime(ctx, pending, g.noBoard(g.last))
		}
		if isDead(err) || errors.Is(err, errUnfit) {
			return nil, err
		}
		if err != nil || !g.hasBoard(s) {
			previous, pending = nil, nil
			if err := g.seekBoard(ctx, s); err != nil {
				return nil, err
			}
			continue
		}

		g.missing = time.Now()
		if previous == nil || s.Document != previous.Document || !reflect.DeepEqual(s.Boards, previous.Boards) {
			previous, since = s, time.Now()
		}
		v, doubt := g.judge(s, time.Since(since))
		if pending = doubt.err; time.Since(since) < doubt.wait {
			continue
		}
		if doubt.err != nil {
			return nil, doubt.err
		}
		if err := g.believe(v); err != nil {
			return nil, err
		}
		g.clearOverlays(ctx, s)
		return v, nil
	}
}

// outOfTime explains a context that is done with the first of the reasons.
func outOfTime(ctx context.Context, reasons ...error) error {
	for _, reason := range reasons {
		if reason != nil && errors.Is(ctx.Err(), context.DeadlineExceeded) {
			return fmt.Errorf("%w (%w)", reason, context.Cause(ctx))
		}
	}
	return context.Cause(ctx)
}

var errUnfit = errors.New("reading the page")

// snapshot asks the page what it shows. Most errors only mean that the page is
// between two documents.
func (g *Game) snapshot(ctx context.Context) (*snapshot, error) {
	const remedy = "check site.selectors with \"nerdle doctor\""
	text, err := ask[[]byte](ctx, g, "snapshot", nil)
	if thrown, ok := errors.AsType[*chromedp.ExceptionError](err); ok && strings.Contains(thrown.Error(), "not a valid selector") {
		return nil, fmt.Errorf("%w: a selector is not valid CSS; %s", errUnfit, remedy)
	}
	if err != nil {
		return nil, err
	}
	s, err := parseSnapshot(text)
	if err != nil {
		return nil, fmt.Errorf("%w: %w; %s", errUnfit, err, remedy)
	}
	g.last, g.answered = s, time.Now()
	return s, nil
}

// judge reads the boards of s, which have stood unchanged for the given time.
func (g *Game) judge(s *snapshot, unchanged time.Duration) (*view, doubt) {
	if err := s.checkShape(g.game); err != nil {
		return nil, doubt{shapeWait, fmt.Errorf("checking the board: %w", err)}
	}
	v, err := reader{g.opts.Site.Colors, g.typing, unchanged >= steadyWait, g.colors}.view(s)
	switch {
	case err != nil:
		return nil, doubt{tileWait, fmt.Errorf("reading the board: %w; if the site has changed, run \"nerdle doctor\" and mend site.colors or site.selectors", err)}
	case v.played() < g.game.GivenRows():
		return nil, doubt{g.opts.BoardWait, fmt.Errorf("waiting for the given row: none came; check that the address is that of %s", g.game.Name)}
	case g.known != nil && !v.extends(g.known):
		return v, doubt{wait: restoreWait}
	case g.known == nil && g.game.Given == dict.GivenShuffle && !v.Over():
		return v, doubt{wait: savedRowWait}
	}
	return v, doubt{}
}

// partingView returns the board as the page showed it on leaving, if that has
// a row which no poll saw.
func (g *Game) partingView() (latest *view) {
	for _, text := range g.tab.takeParting() {
		s, err := parseSnapshot([]byte(text))
		if err != nil || g.known == nil || s.Document != g.known.Document || len(s.Boards) == 0 {
			continue
		}
		if v, doubt := g.judge(s, 0); doubt.wait == 0 && v.played() > g.known.played() && g.believe(v) == nil {
			latest = v
		}
	}
	return latest
}

// believe dates v and makes it the known state. A game keeps the date of the
// load that began it for as long as its rows last, across midnight too.
func (g *Game) believe(v *view) error {
	number, known := v.number(), g.known
	continues := known != nil && v.extends(known) && (v.Document == known.Document || known.played() > 0)
	switch {
	case continues && (g.numbered || number == 0):
		v.Date, v.Puzzle = known.Date, known.Puzzle
	case number > 0 && g.game.First != 0:
		v.Date, v.Puzzle = g.game.First+dict.Day(number-1), number
	case continues:
		v.Date, v.Puzzle = known.Date, number
	default:
		v.Date = dict.DayOf(g.now().Add(-time.Duration(v.Age) * time.Millisecond))
		if g.opts.Past != 0 && strings.Contains(v.URL, pastPath(g.opts.Past)) {
			v.Date = g.opts.Past
		}
		v.Puzzle = max(number, g.game.Puzzle(v.Date))
	}
	if g.opts.Past != 0 && v.Date != g.opts.Past {
		return fmt.Errorf("opening the puzzle of %s: the site served that of %s; it may not keep past puzzles of %s", g.opts.Past, v.Date, g.game.Name)
	}
	g.known, g.numbered = v, number > 0 || continues && g.numbered
	g.found(v.snapshot)
	return nil
}

// until looks until done is true of the view, for at most the given time.
func (g *Game) until(ctx context.Context, limit time.Duration, done func(*view) bool) (v *view, ok bool, err error) {
	for deadline := time.Now().Add(limit); ; pause(ctx, pollInterval) {
		late := time.Now().After(deadline) // before the look, which may be slow
		if v, err = g.look(ctx); err != nil {
			return nil, false, err
		}
		if ok = done(v); ok || late {
			return v, ok, nil
		}
	}
}
