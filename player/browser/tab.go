package browser

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

const (
	pollInterval = 10 * time.Millisecond
	stepTimeout  = 3 * time.Second // for one command
	closeTimeout = 5 * time.Second

	// The page is this large, and a window adds its bars on top.
	windowWidth, windowHeight, windowBars = 1120, 640, 150
)

// These two end a tab, and the game goes on in a new browser.
var (
	errCrashed = errors.New("the tab crashed or hung")
	errGone    = errors.New("the browser has gone")
)

func isDead(err error) bool { return errors.Is(err, errCrashed) || errors.Is(err, errGone) }

// A tab is one browser process and its page.
type tab struct {
	// ctx is rooted in Background, since cancelling it kills the browser and
	// loses what the site has just saved. alive ends when the tab does.
	ctx, alive context.Context
	die        context.CancelCauseFunc
	kill       context.CancelFunc
	cmd        *exec.Cmd
	detached   <-chan struct{}
	events
}

func launch(ctx context.Context, opts *Options, work *workdir) (*tab, error) {
	t := new(tab)
	allocator, kill := chromedp.NewExecAllocator(context.Background(), append(allocatorOptions(opts, work),
		chromedp.ModifyCmdFunc(func(cmd *exec.Cmd) {
			isolate(cmd)
			t.cmd = cmd
		}))...)
	debug := func(format string, args ...any) { opts.Log.Trace().Msgf(format, args...) }
	t.ctx, _ = chromedp.NewContext(allocator, chromedp.WithLogf(debug), chromedp.WithErrorf(debug))
	t.kill = kill
	t.alive, t.die = context.WithCancelCause(t.ctx)

	stop := context.AfterFunc(ctx, kill)
	err := chromedp.Do(t.ctx)
	stop()
	if err == nil {
		err = t.prepare(ctx, opts.Site)
	}
	if err != nil {
		t.close()
		return nil, launchError(ctx, opts.Browser, err)
	}
	return t, nil
}

func allocatorOptions(opts *Options, work *workdir) []chromedp.ExecAllocatorOption {
	profile := opts.Profile
	if profile == "" {
		profile = filepath.Join(work.path, "profile")
	}
	unlockChromium(profile)
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(opts.Browser),
		chromedp.UserDataDir(profile),
		chromedp.WindowSize(windowWidth, windowHeight),
		chromedp.Env("TMPDIR="+work.path, "BREAKPAD_DUMP_LOCATION="+work.path),
	)
	// Chromium needs a home, and the scripts that start it need a PATH.
	for name, value := range map[string]string{"HOME": work.path, "PATH": "/usr/local/bin:/usr/bin:/bin"} {
		if os.Getenv(name) == "" {
			options = append(options, chromedp.Env(name+"="+value))
		}
	}
	if opts.Headed {
		options = append(options, chromedp.VisibleWindow, chromedp.Flag("start-maximized", false), chromedp.Flag("enable-automation", true),
			chromedp.WindowSize(windowWidth, windowHeight+windowBars))
	}
	flags := []string{"--disable-component-update", "--disable-quic", "--hide-crash-restore-bubble", work.marker()}
	return append(options, flagOptions(append(flags, opts.Flags...))...)
}

// flagOptions turns flags into options. A flag replaces an earlier one of its
// name, except that lists of features add up.
func flagOptions(flags []string) (options []chromedp.ExecAllocatorOption) {
	// The first two of each are chromedp's. With the others on, a page of the same
	// site gets a new frame, and the old one's parting snapshot can be dropped.
	features := map[string][]string{
		"enable-features":  {"NetworkService", "NetworkServiceInProcess"},
		"disable-features": {"Translate", "BlinkGenPropertyTrees", "RenderDocument", "BackForwardCache"},
	}
	for _, flag := range flags {
		switch name, value, ok := strings.Cut(strings.TrimLeft(flag, "-"), "="); {
		case features[name] != nil:
			features[name] = append(features[name], value)
		case ok:
			options = append(options, chromedp.Flag(name, value))
		default:
			options = append(options, chromedp.Flag(name, true))
		}
	}
	for name, list := range features {
		options = append(options, chromedp.Flag(name, strings.Join(list, ",")))
	}
	return options
}

func launchError(ctx context.Context, program string, err error) error {
	if ctx.Err() != nil {
		return fmt.Errorf("starting the browser: %w", context.Cause(ctx))
	}
	remedy := "check that it is Chrome, Chromium or Edge, or name another with --browser"
	switch text := strings.ToLower(err.Error()); {
	case strings.Contains(text, "sandbox") || strings.Contains(text, "namespace"):
		remedy = "its sandbox cannot start here: install chromium-sandbox, or allow user namespaces"
	case strings.Contains(text, "x server") || strings.Contains(text, "display"):
		remedy = "check DISPLAY, or play without --headed"
	}
	return fmt.Errorf("starting the browser %s: %.600s; %s", program, strings.Join(strings.Fields(err.Error()), " "), remedy)
}

func (t *tab) prepare(ctx context.Context, site *Site) error {
	t.mainFrame = cdp.FrameID(chromedp.FromContext(t.ctx).Target.TargetID)
	var err error
	if t.detached, err = chromedp.Detached(t.ctx); err != nil {
		return err
	}
	go func() {
		select {
		case <-t.detached:
			t.die(errGone)
		case <-t.alive.Done():
		}
	}()
	return errors.Join(
		chromedp.Listen(t.ctx, t.handle),
		send(ctx, t, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true}),
		send(ctx, t, runtime.AddBinding, runtime.AddBindingParams{Name: partingBinding}),
		send(ctx, t, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{
			Source: site.script("watchLeaving", partingBinding),
		}),
	)
}

// close ends the browser, gracefully if it still can, so that the site's
// storage is saved.
func (t *tab) close() {
	if chromedp.FromContext(t.ctx).Browser != nil && t.ctx.Err() == nil {
		ctx, cancel := context.WithTimeout(t.ctx, closeTimeout)
		_ = chromedp.Cancel(ctx) // if that fails, it is killed
		cancel()
	}
	t.kill()
	if t.cmd != nil && t.cmd.Process != nil {
		killHelpers(t.cmd)
	}
}

// wasClosed reports whether the browser said that the tab was closed. One that
// is killed says nothing.
func (t *tab) wasClosed() bool {
	select {
	case <-t.detached:
		return !errors.Is(context.Cause(t.alive), errCrashed)
	default:
		return false
	}
}

// run does one step in the tab, within a time limit and while ctx lasts.
func run[T any](ctx context.Context, t *tab, limit time.Duration, action chromedp.Action[T]) (T, error) {
	step, cancel := context.WithTimeout(t.alive, limit)
	defer cancel()
	defer context.AfterFunc(ctx, cancel)()
	value, err := action(step, chromedp.FromContext(t.ctx).Target)
	switch {
	case ctx.Err() != nil:
		err = context.Cause(ctx)
	case t.alive.Err() != nil:
		if err = context.Cause(t.alive); !isDead(err) {
			err = errGone
		}
	}
	return value, err
}

func command[P, R any](cmd cdp.Command[P, R], params P) chromedp.Action[R] {
	return func(ctx context.Context, t *chromedp.Target) (R, error) { return cdp.Call(ctx, t, cmd, params) }
}

// send runs a command whose result is of no interest.
func send[P, R any](ctx context.Context, t *tab, cmd cdp.Command[P, R], params P) error {
	_, err := run(ctx, t, stepTimeout, command(cmd, params))
	return err
}

// pause waits for d, or until ctx is done.
func pause(ctx context.Context, d time.Duration) {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
}
