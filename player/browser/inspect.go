package browser

import (
	"context"
	"slices"

	cdpbrowser "github.com/chromedp/cdproto/browser"

	"github.com/nerdle-player/nerdle/player"
)

// An Inspection is what a page was found to have. It is filled in as far as
// the inspection got.
type Inspection struct {
	Version string   // of the browser
	URL     string   // where the page ended up
	Matches []Match  // for each selector
	Tiles   int      // on the boards
	Labels  bool     // the tiles have labels
	Colors  []string // that they show
	State   player.State
}

// A Match says how many elements one selector matched.
type Match struct {
	Name, Selector string
	Count          int // -1 if the selector is not valid CSS
}

// Inspect opens the page and reads it, without typing anything. The error is
// the one that would end a game.
func (g *Game) Inspect(ctx context.Context) (Inspection, error) {
	var found Inspection
	var failure error
	if found.State, failure = g.Read(ctx); g.tab == nil {
		return found, failure
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), evidenceWait)
	defer cancel()
	if version, err := run(ctx, g.tab, stepTimeout, command(cdpbrowser.GetVersion, struct{}{})); err == nil {
		found.Version = version.Product
	}
	if counts, err := ask[map[string]int](ctx, g, "count", nil); err == nil && g.refusal == nil {
		s := g.opts.Site.Selectors
		for _, m := range [][2]string{{"board", s.Board}, {"tile", s.Tile}, {"key", s.Key}, {"header", s.Header}, {"dialog", s.Dialog}, {"toast", s.Toast}} {
			found.Matches = append(found.Matches, Match{m[0], m[1], counts[m[0]]})
		}
	}
	if g.last == nil {
		return found, failure
	}
	found.URL, found.Tiles = g.last.URL, g.last.Tiles
	for _, row := range slices.Concat(g.last.Boards...) {
		for _, t := range row {
			if found.Labels = found.Labels || t.Label != ""; !slices.Contains(found.Colors, t.colorName()) {
				found.Colors = append(found.Colors, t.colorName())
			}
		}
	}
	return found, failure
}
