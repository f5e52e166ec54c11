package browser

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/chromedp/cdproto/page"

	"github.com/nerdle-player/nerdle/dict"
)

const (
	// passes is how often each address is tried.
	passes = 2
	// awayWait is how long a page that has left the game gets to come back.
	awayWait = 6 * time.Second
	// errorPageWait is how long a page that came with an HTTP error gets to
	// draw a board all the same.
	errorPageWait = 3 * time.Second
	// maxUnblocks bounds the reloads that fail stalled requests.
	maxUnblocks = 4
)

// A loader is the state of the search for a page with a board.
type loader struct {
	address  int // index of the one in use
	failures int // since a board was last seen
	patience time.Duration
	refusal  error // why the address could not be opened at all
	tried    []string

	home     *url.URL  // where the board was found
	numbered bool      // the puzzle's number came from the page
	missing  time.Time // since when there has been no board
	answered time.Time // since when the page has owed a snapshot
	stalled  []string  // requests that are failed at once
	unblocks int
}

func pastPath(day dict.Day) string { return day.Time().Format("20060102") }

func pastAddresses(addresses []string, day dict.Day) []string {
	var past []string
	for _, address := range addresses {
		if u, err := url.Parse(address); err == nil {
			address = u.ResolveReference(&url.URL{Path: pastPath(day)}).String()
		}
		if !slices.Contains(past, address) {
			past = append(past, address)
		}
	}
	return past
}

// open goes to the current address. It does not wait for the page to load,
// since an ad can hold that up for ever.
func (g *Game) open(ctx context.Context) error {
	address := g.opts.Addresses[g.address]
	g.opts.Log.Debug().Str("address", address).Msg("opening the page")
	g.patience = g.opts.BoardWait
	if deadline, ok := ctx.Deadline(); ok { // leave the later addresses their share
		g.patience = min(g.patience, time.Until(deadline)/time.Duration(len(g.opts.Addresses)-g.address))
	}
	g.home, g.last, g.refusal = nil, nil, nil
	err := g.tab.failRequests(ctx, g.stalled)
	var result page.NavigateResult
	if err == nil {
		result, err = run(ctx, g.tab, g.patience, command(page.Navigate, page.NavigateParams{URL: address}))
	}
	g.missing, g.answered = time.Now(), time.Now()
	switch {
	case isDead(err):
		return err
	case err != nil:
		g.refusal = errors.New("did not answer")
		_ = send(ctx, g.tab, page.StopLoading, struct{}{}) // or it would block every snapshot
	case result.ErrorText != "" && result.ErrorText != "net::ERR_ABORTED" && result.ErrorText != "net::ERR_HTTP_RESPONSE_CODE_FAILURE":
		g.refusal = fmt.Errorf("could not be reached (%s)", result.ErrorText)
	}
	return nil
}

// found notes that s has the game's board.
func (g *Game) found(s *snapshot) {
	if g.home == nil {
		g.home, _ = url.Parse(s.URL) // if it does not parse, everywhere is home
	}
	g.failures, g.tried = 0, nil
}

func (g *Game) isHome(s *snapshot) bool {
	u, err := url.Parse(s.URL)
	return g.home == nil || err == nil && u.Host == g.home.Host
}

// hasBoard reports whether s may be the game. Once the game has been seen, a
// board of another host or shape is some other page that we were led to.
func (g *Game) hasBoard(s *snapshot) bool {
	return g.refusal == nil && len(s.Boards) > 0 && (g.home == nil || g.isHome(s) && s.checkShape(g.game) == nil)
}

// seekBoard decides what to do about a page with no board: wait, reload with
// the stalled requests failed, try the next address, or give up. s is nil if
// the page did not answer.
func (g *Game) seekBoard(ctx context.Context, s *snapshot) error {
	waited := time.Since(g.missing)
	if s == nil && g.refusal == nil {
		if time.Since(g.answered) > max(g.patience, awayWait) {
			return errCrashed
		}
		return nil
	}
	limit := g.patience
	switch {
	case g.refusal != nil:
		limit = 0
	case s.Challenge && g.opts.Headed:
		return nil // the person watching may answer it
	case !s.Challenge && g.unblock(s, waited):
		return g.open(ctx)
	case s.Inert && s.URL != "about:blank":
		limit = min(limit, shapeWait/4)
	case g.tab.httpStatus() >= http.StatusBadRequest:
		limit = min(limit, errorPageWait)
	case g.home != nil && s.URL != g.home.String():
		limit = min(limit, awayWait)
	}
	if waited < limit {
		return nil
	}

	if s != nil && s.Challenge {
		return g.noBoard(s) // another try would be an attempt to get round it
	}
	if g.home != nil {
		g.opts.Log.Warn().Msg("the board has gone; opening the game again")
		return g.open(ctx)
	}
	if g.failures++; g.failures >= passes*len(g.opts.Addresses) {
		return g.noBoard(s)
	}
	g.tried = append(g.tried, g.trouble(s))
	g.opts.Log.Warn().Str("cause", g.trouble(s)).Msg("no board yet; trying again")
	g.address = (g.address + 1) % len(g.opts.Addresses)
	return g.open(ctx)
}

// unblock reports whether it has found new third-party requests that may be
// holding the page up. Those for data could be the puzzle, so they get longer.
func (g *Game) unblock(s *snapshot, waited time.Duration) bool {
	stallWait := g.patience / 5
	if waited < stallWait || g.unblocks == maxUnblocks {
		return false
	}
	stalled := g.tab.stalled(s.URL, stallWait, waited >= g.patience)
	if len(stalled) == 0 {
		return false
	}
	g.opts.Log.Warn().Strs("requests", stalled).Msg("no board yet; reloading without the stalled third-party requests")
	g.stalled, g.unblocks = append(g.stalled, stalled...), g.unblocks+1
	return true
}

// trouble says what is wrong at the current address.
func (g *Game) trouble(s *snapshot) string {
	address := g.opts.Addresses[g.address]
	switch status := int(g.tab.httpStatus()); {
	case g.refusal != nil:
		return fmt.Sprint(address, " ", g.refusal)
	case s == nil:
		return address + " did not answer"
	case s.Challenge:
		return address + " shows a challenge page"
	case status >= http.StatusBadRequest:
		return fmt.Sprintf("%s answered HTTP %d %s", address, status, http.StatusText(status))
	case s.Text != "":
		return fmt.Sprintf("%s shows no board, only %q", address, s.Text)
	}
	return address + " shows no board"
}

// noBoard returns the error for a search that has failed.
func (g *Game) noBoard(s *snapshot) error {
	if s != nil && g.hasBoard(s) {
		return errors.New("playing: the game was still going; give it longer with --timeout")
	}
	var troubles []string
	for _, trouble := range append(g.tried, g.trouble(s)) {
		if !slices.Contains(troubles, trouble) {
			troubles = append(troubles, trouble)
		}
	}
	remedy := "try --headed, in case the site refuses a headless browser, or check site.selectors with \"nerdle doctor\""
	switch {
	case g.refusal != nil || s == nil:
		remedy = "check the connection and the address"
	case s.Challenge:
		remedy = "nerdle does not work around those, so run it with --headed and answer the challenge yourself"
	case g.tab.httpStatus() >= http.StatusBadRequest:
		remedy = "check the address and try again later, or with --headed in case the site refuses a headless browser"
	}
	return fmt.Errorf("loading the page: %s; %s", strings.Join(troubles, "; "), remedy)
}
