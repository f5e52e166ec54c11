package browser

import (
	"context"
	_ "embed"
	"encoding/json"
	"fmt"

	"github.com/chromedp/chromedp"
)

//go:embed js/page.js
var pageJS string

// The limits on a snapshot. The script also cuts every text short, so only a
// page that tampers with it can reach the second.
const (
	maxTiles    = 2000
	maxSnapshot = 2 << 20
)

// A snapshot is what a page shows at one moment, uninterpreted.
type snapshot struct {
	URL       string     `json:"url"`
	Document  float64    `json:"document"` // differs after every load
	Age       float64    `json:"age"`      // milliseconds since then
	Tiles     int        `json:"tiles"`
	Boards    [][][]tile `json:"boards"`
	Header    string     `json:"header"`
	Toasts    []string   `json:"toasts"`
	Dialog    bool       `json:"dialog"`
	Focused   bool       `json:"focused"` // something other than the page has the focus
	Buttons   []button   `json:"buttons"`
	Frames    []frame    `json:"frames"`
	Text      string     `json:"text"`  // how a page with no board begins
	Inert     bool       `json:"inert"` // loaded, with no script that could draw a board
	Challenge bool       `json:"challenge"`
}

type tile struct {
	Label  string `json:"label"`
	Text   string `json:"text"`
	Raised bool   `json:"raised"`
	Color  string `json:"color"`
	Border string `json:"border"`
	Paint  string `json:"paint"`  // the class that sets the colour
	Fading bool   `json:"fading"` // the colour is on its way to another
}

func parseSnapshot(text []byte) (*snapshot, error) {
	var s snapshot
	if len(text) > maxSnapshot {
		return nil, fmt.Errorf("its snapshot has %d bytes, and the limit is %d", len(text), maxSnapshot)
	}
	if err := json.Unmarshal(text, &s); err != nil {
		return nil, fmt.Errorf("its snapshot is not what was asked for: %w", err)
	}
	if s.Tiles > maxTiles {
		return nil, fmt.Errorf("its boards have %d tiles, and the limit is %d", s.Tiles, maxTiles)
	}
	return &s, nil
}

// script returns JavaScript that calls one function of js/page.js. Everything
// goes in as JSON, so no text can become code.
func (s *Site) script(function string, argument any) string {
	return fmt.Sprintf("(%s)(%s).%s(%s)", pageJS, literal(struct {
		Selectors
		MaxTiles int `json:"maxTiles"`
	}{s.Selectors, maxTiles}), function, literal(argument))
}

func literal(value any) []byte {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err) // only this package's plain values get here
	}
	return text
}

// ask calls one function of js/page.js in the game's page.
func ask[T any](ctx context.Context, g *Game, function string, argument any) (T, error) {
	return run(ctx, g.tab, stepTimeout, chromedp.Evaluate[T](g.opts.Site.script(function, argument)))
}
