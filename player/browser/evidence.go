package browser

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/chromedp/cdproto/page"
)

const (
	keptFailures = 5
	maxHTML      = 4 << 20
	evidenceWait = 2 * time.Second
)

// SaveEvidence writes a screenshot, the HTML and the board as it was read to a
// new folder below root, and returns that folder. Only the newest few are
// kept. If no browser is running, it saves nothing and returns "".
func (g *Game) SaveEvidence(root string, failure error) (string, error) {
	if g.tab == nil {
		return "", nil
	}
	dir := filepath.Join(root, g.now().UTC().Format("20060102-150405.000")+"-"+g.game.Name)
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return "", err
	}
	// The game's own time has usually run out by now.
	ctx, cancel := context.WithTimeout(context.Background(), evidenceWait)
	defer cancel()
	files := map[string][]byte{"board.txt": g.describe(failure)}
	_ = send(ctx, g.tab, page.StopLoading, struct{}{}) // a page that is still loading may not paint
	if html, err := ask[string](ctx, g, "html", maxHTML); err == nil {
		files["page.html"] = []byte(html)
	}
	if png, err := g.screenshot(ctx); err == nil {
		files["screenshot.png"] = png
	}
	var errs []error
	for name, data := range files {
		errs = append(errs, os.WriteFile(filepath.Join(dir, name), data, 0o600))
	}
	// A clock that was set back must not cost the newest folder its place.
	older, _ := filepath.Glob(filepath.Join(root, "[0-9]*-[0-9]*.[0-9]*-*"))
	older = slices.DeleteFunc(older, func(path string) bool { return path == dir })
	for _, path := range older[:max(0, len(older)-keptFailures+1)] {
		errs = append(errs, os.RemoveAll(path))
	}
	return dir, errors.Join(errs...)
}

// describe lists the rows that were believed, and every tile of the last
// snapshot that is not blank.
func (g *Game) describe(failure error) []byte {
	var b bytes.Buffer
	fmt.Fprintf(&b, "error: %q\n", failure.Error())
	if g.known != nil {
		for i, board := range g.known.State.Boards {
			fmt.Fprintf(&b, "\nboard %d, as last read:\n", i+1)
			for _, row := range board {
				fmt.Fprintf(&b, "  %s %s\n", row.Guess, row.Grade)
			}
		}
	}
	if g.last == nil {
		return b.Bytes()
	}
	fmt.Fprintf(&b, "\npage: %q\nheader: %q\ntoasts: %q\nboards: %d\n", g.last.URL, g.last.Header, g.last.Toasts, len(g.last.Boards))
	for i, board := range g.last.Boards {
		for j, row := range board {
			for k, t := range row {
				if t.Text != "" {
					fmt.Fprintf(&b, "board %d row %d tile %d: text %q, label %q, colour %s\n", i+1, j+1, k+1, t.Text, t.Label, t.colorName())
				}
			}
		}
	}
	return b.Bytes()
}
