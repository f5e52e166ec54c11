package browser

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/nerdle-player/nerdle/dict"
	"github.com/nerdle-player/nerdle/player"
)

const (
	// echoWait is how long a key gets to show on the board before it counts as
	// lost. It grows while keys keep getting lost, in case the page is slow.
	echoWait = 100 * time.Millisecond
	// gradeWait is how long each press of Enter gets to have an effect.
	gradeWait = 600 * time.Millisecond
	// maxLosses is how many keys in a row may be lost before the page is
	// loaded again, and then before the game is given up.
	maxLosses = 15
)

// A typist is what has been learnt about typing on this page.
type typist struct {
	typing   bool            // the current row is ours, and not yet entered
	entered  bool            // Enter has been pressed on the current guess
	careful  bool            // keys get lost, so each is checked
	onScreen bool            // the on-screen keys are in use
	colors   map[string]bool // that typed tiles have had
}

// submit enters guess in the row after those of from.
//
// A guess is rejected when its row stays full and ungraded, but a lost Enter
// looks the same. So Enter is pressed in three ways, and unless a toast
// confirms the rejection, the row is typed and entered once more.
func (g *Game) submit(ctx context.Context, from *view, guess dict.Equation) error {
	for again := false; ; again = true {
		v, err := g.fill(ctx, from, guess)
		if err != nil {
			if g.entered && errors.Is(err, player.ErrChanged) {
				return nil // it was graded after all
			}
			return err
		}
		if v, err = g.enter(ctx, v); err != nil || v == nil {
			return err
		}
		toast := rejection(v.Toasts)
		if _, err := g.fill(ctx, from, 0); errors.Is(err, player.ErrChanged) {
			return nil
		} else if err != nil {
			return err
		}
		if toast != "" {
			return fmt.Errorf("%w, saying %q", player.ErrRejected, toast)
		}
		if again {
			return player.ErrRejected
		}
	}
}

// rejection returns the first toast that speaks of a rejected guess. Toasts
// linger, so this can only explain what the row has shown already.
func rejection(toasts []string) string {
	for _, toast := range toasts {
		for _, start := range []string{"That guess does", "A nerdle calculation always", "Your guess is not complete"} {
			if strings.HasPrefix(toast, start) {
				return toast
			}
		}
	}
	return ""
}

// enter presses Enter on the full row of from. It returns a view only if the
// row has stayed as it was.
func (g *Game) enter(ctx context.Context, from *view) (*view, error) {
	for _, t := range from.snapshot.Boards[from.board][from.played()] {
		g.colors[t.Color] = g.colors[t.Color] || !t.Fading
	}
	moved := func(v *view) bool { return !v.sameRows(from) }
	v := from
	for _, onScreen := range []bool{g.onScreen, g.onScreen, !g.onScreen} {
		if v != from {
			g.refocus(ctx)
		}
		g.press(ctx, enter, onScreen, v)
		g.entered = true
		var changed bool
		var err error
		if v, changed, err = g.until(ctx, gradeWait, func(v *view) bool { return moved(v) || v.typed != from.typed }); err != nil {
			return nil, err
		}
		if changed {
			if !moved(v) { // the page was reloaded, and may yet bring the row back
				_, _, err = g.until(ctx, restoreWait, moved)
			}
			g.capture(ctx, gradeHold)
			return nil, err
		}
	}
	return v, nil
}

// fill makes the row after those of from read as guess, or blank if that is 0.
func (g *Game) fill(ctx context.Context, from *view, guess dict.Equation) (*view, error) {
	g.typing = true
	defer func() { g.typing = false }()
	v, err := g.look(ctx)
	for losses := 0; ; {
		switch {
		case err != nil:
			return nil, g.typingError(ctx, err, losses)
		case !v.sameRows(from) || v.Date != from.Date:
			return nil, player.ErrChanged
		case v.typed.equation() == guess:
			return v, nil
		}
		before := v
		keys, expected := g.nextKeys(v.typed, guess)
		if v.Focused {
			g.refocus(ctx)
		}
		for _, k := range keys {
			g.press(ctx, k, g.onScreen, v)
		}
		var echoed bool
		v, echoed, err = g.until(ctx, echoWait*time.Duration(1+losses), func(v *view) bool {
			return v.typed == expected || v.Document != before.Document || !v.sameRows(from)
		})
		g.careful = g.careful || !echoed
		if err != nil {
			continue
		}
		if echoed || v.typed != before.typed {
			losses = 0
			g.step(ctx)
			continue
		}
		losses++
		if err = g.regainKeys(ctx, v, losses); err == nil {
			v, err = g.look(ctx)
		}
	}
}

var errNoKeys = errors.New("typing: keys do not reach the board, by keyboard or on screen; watch with --headed to see what is in the way")

func (g *Game) typingError(ctx context.Context, err error, losses int) error {
	if losses > 2 && ctx.Err() != nil {
		return outOfTime(ctx, errNoKeys)
	}
	return err
}

// nextKeys returns the keys that bring a row closer to guess, and how the row
// should read after them.
func (g *Game) nextKeys(typed row, guess dict.Equation) (keys []key, expected row) {
	want := guess.Symbols()
	n := typed.equation().Len()
	if n > len(want) || !slices.Equal(typed.symbols[:n], want[:n]) {
		// Backspace clears leftwards from a cursor that could be anywhere.
		tiles := g.game.Tiles
		return slices.Concat(slices.Repeat([]key{arrowRight}, tiles), slices.Repeat([]key{backspace}, 2*tiles)), row{}
	}
	if g.careful || g.watched() {
		want = want[:n+1]
	}
	for _, s := range want[n:] {
		keys = append(keys, keyOf(s))
	}
	copy(expected.symbols[:], want)
	return keys, expected
}

func (g *Game) press(ctx context.Context, k key, onScreen bool, v *view) {
	if onScreen {
		g.tap(ctx, k, v.current())
	} else {
		g.strike(ctx, k)
	}
}

// regainKeys tries ever stronger remedies for keys that are lost in a row.
func (g *Game) regainKeys(ctx context.Context, v *view, losses int) error {
	g.opts.Log.Debug().Int("losses", losses).Msg("a key was lost")
	switch {
	case losses == maxLosses+6:
		return errNoKeys
	case losses == maxLosses:
		g.opts.Log.Warn().Msg("keys do not reach the board; opening the game again")
		return g.open(ctx)
	case losses%3 == 1:
		g.refocus(ctx)
	case losses%3 == 2:
		g.closeDialog(ctx, v.snapshot)
		g.clickBoard(ctx, v.current())
	default:
		g.onScreen = !g.onScreen
	}
	return nil
}
