package daily

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"time"

	"github.com/nerdle-player/nerdle/dict"
	"github.com/nerdle-player/nerdle/player"
	"github.com/nerdle-player/nerdle/player/browser"
	"github.com/nerdle-player/nerdle/solver"
)

// A Browser plays jobs in a real browser. Its Play method fits [Runner.Play].
type Browser struct {
	Site string
	// Options apply to every job. Their Browser is as the user named it, if at all.
	Options   browser.Options
	Addresses func(dict.Game) []string
	Solvers   map[string]*solver.Solver // by game
	DataDir   string
	Timeout   time.Duration
	Linger    time.Duration
}

// open returns the page of a job.
func (b Browser) open(job Job, lasting bool) (*browser.Game, error) {
	opts := b.Options
	var err error
	if opts.Browser, err = browser.Find(opts.Browser, opts.Headed); err != nil {
		return nil, err
	}
	opts.Addresses = b.Addresses(job.Game)
	opts.Log = opts.Log.With().Str("game", job.Game.Name).Logger()
	if lasting {
		opts.Profile = filepath.Join(b.DataDir, "profile")
	}
	// Today's puzzle is saved, and earns a streak, only at its usual address.
	if job.Day != dict.DayOf(time.Now()) {
		opts.Past = job.Day
	}
	return browser.New(job.Game, opts), nil
}

// Play plays a job within the timeout. If it fails, the page is saved for
// whoever has to find out why.
func (b Browser) Play(ctx context.Context, job Job, lasting bool) Sitting {
	log := b.Options.Log.With().Str("game", job.Game.Name).Logger()
	s := Sitting{Result: player.NewResult(job.Game, b.Site, time.Now()), Leave: func(context.Context, bool) {}}
	game, err := b.open(job, lasting)
	if err == nil {
		s.Result, err = b.play(ctx, game, player.Player{Solver: b.Solvers[job.Game.Name], Site: b.Site, Log: log})
		s.Leave = func(ctx context.Context, linger bool) {
			game.ShowResult(ctx, s.Result)
			if linger && b.Options.Headed {
				game.Linger(ctx, b.Linger)
			}
			if err := game.Close(); err != nil {
				log.Warn().Err(err).Msg("could not clear up after the browser")
			}
		}
	}
	if err != nil {
		s.Err, s.Result.Error = err, err.Error()
		log.Error().Msg(err.Error())
		if job.Day != 0 {
			s.Result.Date, s.Result.Puzzle = job.Day, job.Game.Puzzle(job.Day)
		}
	}
	return s
}

func (b Browser) play(ctx context.Context, game *browser.Game, p player.Player) (player.Result, error) {
	if b.Options.Headed || b.Options.Frame != nil {
		p.Think = game.Show
	}
	timed, cancel := b.timed(ctx)
	defer cancel()
	result, err := p.Play(timed, game)
	if err == nil || ctx.Err() != nil || errors.Is(err, browser.ErrWindowClosed) {
		return result, err
	}
	if dir, saveErr := game.SaveEvidence(filepath.Join(b.DataDir, "failures"), err); saveErr != nil {
		p.Log.Warn().Err(saveErr).Msg("could not save the page")
	} else if dir != "" {
		err = fmt.Errorf("%w; the page is saved in %s", err, dir)
	}
	return result, err
}

// Inspect checks a game's page in a throwaway profile, within the timeout.
func (b Browser) Inspect(ctx context.Context, game dict.Game) (browser.Inspection, error) {
	page, err := b.open(Job{Game: game}, false)
	if err != nil {
		return browser.Inspection{}, err
	}
	ctx, cancel := b.timed(ctx)
	defer cancel()
	found, err := page.Inspect(ctx)
	return found, errors.Join(err, page.Close())
}

func (b Browser) timed(ctx context.Context) (context.Context, context.CancelFunc) {
	return context.WithTimeoutCause(ctx, b.Timeout, fmt.Errorf("the timeout of %s ran out", b.Timeout))
}
