package browser

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/gofrs/flock"

	"github.com/nerdle-player/nerdle/dict"
	"github.com/nerdle-player/nerdle/player"
)

// ErrWindowClosed is the error of a game whose window was closed.
var ErrWindowClosed = errors.New("the window was closed before the game ended")

// maxRestarts is how often one game starts the browser again after a crash.
const maxRestarts = 3

// A Game is one puzzle in a browser. It is not safe for concurrent use.
type Game struct {
	game dict.Game
	opts Options
	now  func() time.Time

	work     *workdir
	profile  *flock.Flock
	tab      *tab // nil while no browser runs
	restarts int

	loader
	overlays
	typist
	known *view     // the last boards that were read and believed
	last  *snapshot // the last that was taken
	panel *panel    // what is shown beside the board
}

var _ player.Game = (*Game)(nil)

// New returns a game. The browser starts with the first call that needs it.
func New(game dict.Game, opts Options) *Game {
	if opts.Site == nil {
		opts.Site = new(DefaultSite())
	}
	if len(opts.Addresses) == 0 {
		opts.Addresses = Addresses(game)
	}
	if opts.Past != 0 {
		opts.Addresses = pastAddresses(opts.Addresses, opts.Past)
	}
	opts.BoardWait = cmp.Or(opts.BoardWait, DefaultBoardWait)
	return &Game{game: game, opts: opts, now: time.Now, typist: typist{colors: map[string]bool{}}, overlays: overlays{pressed: map[press]int{}}}
}

// Read implements [player.Game]. It opens the page if need be, and waits
// through reloads, overlays and animations.
func (g *Game) Read(ctx context.Context) (player.State, error) {
	// The page may move on once the game is over, as it does at midnight.
	for g.known == nil || !g.known.Over() {
		_, err := g.look(ctx)
		if err == nil {
			break
		}
		if err = g.recover(err); err != nil {
			return player.State{}, err
		}
	}
	return g.known.State, nil
}

// Submit implements [player.Game]. It reads the row back before it presses
// Enter.
func (g *Game) Submit(ctx context.Context, guess dict.Equation) error {
	if g.known == nil || g.tab == nil {
		return player.ErrChanged
	}
	g.entered = false
	err := g.submit(ctx, g.known, guess)
	if isDead(err) {
		if err = g.recover(err); err == nil && !g.entered {
			return player.ErrChanged
		}
	}
	return err
}

// start makes sure that a browser is running.
func (g *Game) start(ctx context.Context) (err error) {
	if g.tab != nil {
		return nil
	}
	if g.work == nil {
		if g.work, err = newWorkdir(); err != nil {
			return err
		}
	}
	if g.profile == nil && g.opts.Profile != "" {
		if g.profile, err = lockProfile(ctx, g.opts.Profile); err != nil {
			return err
		}
	}
	if g.tab, err = launch(ctx, &g.opts, g.work); err != nil {
		return err
	}
	return g.open(ctx)
}

// recover clears up after a dead tab, so that the next look starts a browser
// again. It returns any other error as it is.
func (g *Game) recover(err error) error {
	if !isDead(err) {
		return err
	}
	closed := g.tab.wasClosed()
	g.tab.close()
	g.tab = nil
	if g.opts.Headed && closed {
		return ErrWindowClosed
	}
	if g.restarts++; g.restarts > maxRestarts {
		return fmt.Errorf("running the browser: %w, %d times over; check that the machine has memory to spare, or name another browser with --browser", err, g.restarts)
	}
	g.opts.Log.Warn().Err(err).Msg("starting the browser again")
	return nil
}

// Close ends the browser with the game saved, and removes its temporary files.
func (g *Game) Close() error {
	if g.tab != nil {
		g.awaitReturn()
		g.tab.close()
	}
	var errs []error
	if g.work != nil {
		errs = append(errs, g.work.remove())
	}
	if g.profile != nil {
		errs = append(errs, g.profile.Close())
	}
	g.tab, g.work, g.profile = nil, nil, nil
	return errors.Join(errs...)
}

// awaitReturn lets the trip finish on which a page sets out after a win. That
// is how the site's main host learns of the streak.
func (g *Game) awaitReturn() {
	if g.known == nil || !g.known.Position().Won() || g.opts.Profile == "" && !g.watched() {
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), awayWait)
	defer cancel()
	for ctx.Err() == nil {
		s, err := g.snapshot(ctx)
		if isDead(err) || err == nil && len(s.Boards) > 0 && g.isHome(s) && !g.tab.isLeaving() {
			return
		}
		pause(ctx, pollInterval)
	}
}
