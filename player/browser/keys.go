package browser

import (
	"context"
	"strings"

	"github.com/chromedp/cdproto/input"

	"github.com/nerdle-player/nerdle/dict"
)

// A key is one key, on the keyboard and on the screen.
type key struct {
	name, code string // as a KeyboardEvent has them
	keyCode    int64
	text       string
	label      string // of the on-screen key
}

// Enter has no text, so that it does not press a button that has the focus.
var (
	enter      = key{"Enter", "Enter", 13, "", "ENTER"}
	backspace  = key{"Backspace", "Backspace", 8, "", "DELETE"}
	arrowRight = key{"ArrowRight", "ArrowRight", 39, "", ""}
	escape     = key{"Escape", "Escape", 27, "", ""}
)

func keyOf(s dict.Symbol) key {
	text := s.String()
	k := key{name: text, text: text, label: strings.ReplaceAll(text, "-", "minus")}
	if "0" <= text && text <= "9" {
		k.code, k.keyCode = "Digit"+text, int64(text[0])
	}
	return k
}

func (k key) event(kind input.DispatchKeyEventType) input.DispatchKeyEventParams {
	return input.DispatchKeyEventParams{Type: kind, Key: k.name, Code: k.code, WindowsVirtualKeyCode: k.keyCode}
}

// The functions below return no error. Any key or click can be lost without
// one, so the caller has to look at the page in any case, and the look reports
// a dead tab or a context that is done.

// strike presses and releases a key.
func (g *Game) strike(ctx context.Context, k key) {
	down := k.event(input.DispatchKeyEventTypeRawKeyDown)
	if k.text != "" {
		down.Type, down.Text = input.DispatchKeyEventTypeKeyDown, k.text
	}
	// The game listens for the release. With the focus on a link, the press of
	// Enter would leave the page.
	if k != enter || !g.last.Focused {
		_ = send(ctx, g.tab, input.DispatchKeyEvent, down)
	}
	_ = send(ctx, g.tab, input.DispatchKeyEvent, k.event(input.DispatchKeyEventTypeKeyUp))
}

// tap presses the on-screen key. Clicking the last tile stands in for the arrow.
func (g *Game) tap(ctx context.Context, k key, at cell) {
	if k == arrowRight {
		_, _ = ask[bool](ctx, g, "pressLastTile", at)
	} else {
		_, _ = ask[bool](ctx, g, "pressKey", k.label)
	}
}

// refocus takes the focus back from a frame, a field or a button.
func (g *Game) refocus(ctx context.Context) {
	_, _ = ask[bool](ctx, g, "refocus", nil)
}

// clickBoard clicks a board outside its current row, where nothing covers it.
func (g *Game) clickBoard(ctx context.Context, at cell) {
	spot, err := ask[*struct{ X, Y float64 }](ctx, g, "spot", at)
	if err != nil || spot == nil {
		return
	}
	for _, kind := range []input.DispatchMouseEventType{input.DispatchMouseEventTypeMousePressed, input.DispatchMouseEventTypeMouseReleased} {
		_ = send(ctx, g.tab, input.DispatchMouseEvent, input.DispatchMouseEventParams{
			Type: kind, X: spot.X, Y: spot.Y, Button: input.MouseButtonLeft, ClickCount: 1,
		})
	}
}
