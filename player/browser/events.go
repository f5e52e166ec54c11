package browser

import (
	"context"
	"net"
	"net/url"
	"strings"
	"sync"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/fetch"
	"github.com/chromedp/cdproto/inspector"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"golang.org/x/net/publicsuffix"
)

// partingBinding is the function to which a page hands its last snapshot.
const partingBinding = "nerdlePlayerParting"

// events holds what the browser has told about a tab, unasked.
type events struct {
	mainFrame cdp.FrameID

	mu      sync.Mutex
	status  int64 // HTTP status of the page
	pending map[network.RequestID]request
	parting []string // snapshots, as JSON, that pages took as they were left
	leaving bool     // the page has asked to navigate, and has not yet been replaced
}

type request struct {
	url   string
	data  bool // a script asked for it, so it may be the puzzle
	since time.Time
}

// handle runs in the loop that reads from the browser, so it must not wait for
// a command.
func (t *tab) handle(event any) {
	t.mu.Lock()
	defer t.mu.Unlock()
	switch e := event.(type) {
	case *inspector.EventTargetCrashed:
		t.die(errCrashed)
	case *page.EventJavascriptDialogOpening:
		answer(t, page.HandleJavaScriptDialog, page.HandleJavaScriptDialogParams{Accept: e.Type == page.DialogTypeBeforeunload})
	case *fetch.EventRequestPaused:
		answer(t, fetch.FailRequest, fetch.FailRequestParams{RequestID: e.RequestID, ErrorReason: network.ErrorReasonTimedOut})
	case *runtime.EventBindingCalled:
		const keep = 8
		t.parting = append(t.parting[max(0, len(t.parting)-keep):], e.Payload)
	case *page.EventFrameRequestedNavigation:
		t.leaving = t.leaving || e.FrameID == t.mainFrame && e.Disposition == page.ClientNavigationDispositionCurrentTab
	case *page.EventFrameNavigated:
		t.leaving = t.leaving && e.Frame.ID != t.mainFrame
	case *network.EventRequestWillBeSent:
		if t.pending == nil || e.Type == network.ResourceTypeDocument && e.FrameID == t.mainFrame {
			t.pending = map[network.RequestID]request{}
		}
		if e.Type != network.ResourceTypeDocument {
			t.pending[e.RequestID] = request{e.Request.URL, e.Type == network.ResourceTypeXHR || e.Type == network.ResourceTypeFetch, time.Now()}
		}
	case *network.EventResponseReceived:
		if e.Type == network.ResourceTypeDocument && e.FrameID == t.mainFrame {
			t.status = e.Response.Status
		}
	case *network.EventLoadingFinished:
		delete(t.pending, e.RequestID)
	case *network.EventLoadingFailed:
		delete(t.pending, e.RequestID)
	}
}

// answer sends a command in reply to an event. It fails only if the page that
// asked has gone.
func answer[P, R any](t *tab, cmd cdp.Command[P, R], params P) {
	go func() { _ = send(context.Background(), t, cmd, params) }()
}

func (e *events) httpStatus() int64 {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.status
}

func (e *events) isLeaving() bool {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.leaving
}

func (e *events) takeParting() []string {
	e.mu.Lock()
	defer e.mu.Unlock()
	parting := e.parting
	e.parting = nil
	return parting
}

// stalled returns the addresses, less their queries, of the requests to third
// parties that have been pending for at least the given time.
func (e *events) stalled(pageURL string, age time.Duration, withData bool) []string {
	e.mu.Lock()
	defer e.mu.Unlock()
	var urls []string
	for _, r := range e.pending {
		if time.Since(r.since) >= age && (withData || !r.data) && party(r.url) != party(pageURL) {
			address, _, _ := strings.Cut(r.url, "?")
			urls = append(urls, address)
		}
	}
	return urls
}

// party names who serves an address: a registered domain, or else a host and port.
func party(address string) string {
	u, err := url.Parse(address)
	if err != nil {
		return address
	}
	if domain, err := publicsuffix.EffectiveTLDPlusOne(u.Hostname()); err == nil && net.ParseIP(u.Hostname()) == nil {
		return domain
	}
	return u.Host
}

// failRequests makes every later request to one of the addresses fail at once.
func (t *tab) failRequests(ctx context.Context, addresses []string) error {
	if len(addresses) == 0 {
		return nil
	}
	literal := strings.NewReplacer(`\`, `\\`, "*", `\*`)
	var patterns []*fetch.RequestPattern
	for _, address := range addresses {
		address = literal.Replace(address)
		patterns = append(patterns, &fetch.RequestPattern{URLPattern: address}, &fetch.RequestPattern{URLPattern: address + `\?*`})
	}
	return send(ctx, t, fetch.Enable, fetch.EnableParams{Patterns: patterns})
}
