package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/nerdle-player/nerdle/dict"
	"github.com/nerdle-player/nerdle/internal/daily"
	"github.com/nerdle-player/nerdle/internal/history"
	"github.com/nerdle-player/nerdle/internal/view"
	"github.com/nerdle-player/nerdle/player/browser"
)

func (a *app) doctorCommand() *cobra.Command {
	var f practiceFlags
	cmd := &cobra.Command{
		Use:   "doctor [GAME...|all]",
		Short: "Check the set-up, without spending a guess",
		Long: `Check the settings, the data folder, the browser and the site, and say what
each selector matched. It uses a throwaway profile, and types nothing.`,
		Example:           "  nerdle doctor\n  nerdle doctor maxi --practice",
		ValidArgsFunction: completeGames,
		RunE:              func(cmd *cobra.Command, args []string) error { return a.doctor(cmd, args, f) },
	}
	settingFlags(cmd, cmd.Flags(), append(slices.Clip(siteFlags), "headed")...)
	f.register(cmd)
	return cmd
}

// A checklist prints one line for each check.
type checklist struct {
	w      io.Writer
	failed bool
}

func (c *checklist) note(mark, what, format string, args ...any) {
	fmt.Fprintf(c.w, "%-4s  %-9s %s\n", mark, what, view.Plain(fmt.Sprintf(format, args...)))
}

// check prints err or, if there is none, what was found.
func (c *checklist) check(what string, err error, format string, args ...any) bool {
	if err != nil {
		c.failed = true
		c.note("FAIL", what, "%v", err)
	} else {
		c.note("ok", what, format, args...)
	}
	return err == nil
}

func (a *app) doctor(cmd *cobra.Command, args []string, f practiceFlags) error {
	c := &checklist{w: cmd.OutOrStdout()}
	if err := a.configure(cmd); err != nil {
		c.note("FAIL", "settings", "see the error below")
		return err
	}
	games, err := a.games(args)
	if err != nil {
		return err
	}
	b, done, err := a.browser(cmd, games, f)
	if err != nil {
		return err
	}
	defer done()
	c.check("settings", nil, "%s", strings.Join(append([]string{cmp.Or(a.settings.File, "the defaults, with no file")}, a.settings.Variables...), ", "))

	if err := daily.CheckWritable(b.DataDir); err != nil {
		c.check("data", fmt.Errorf("%w; choose a folder that can be written with --data-dir", err), "")
	} else {
		c.check("data", nil, "%s can be written", b.DataDir)
		records, err := history.Log{Dir: b.DataDir, Warn: func(err error) { c.note("warn", "history", "%v", err) }}.All()
		c.check("history", err, "records: %d", len(records))
	}
	path, err := browser.Find(b.Options.Browser, b.Options.Headed)
	if err == nil && b.Options.Headed {
		err = browser.CheckDisplay()
	}
	if c.check("browser", err, "%s", path) {
		for _, game := range games {
			inspect(cmd.Context(), c, b, game)
		}
	}
	if c.failed {
		return exitError{status: exitFailed}
	}
	return nil
}

func inspect(ctx context.Context, c *checklist, b daily.Browser, game dict.Game) {
	if ctx.Err() != nil {
		return
	}
	found, err := b.Inspect(ctx, game)
	state := found.State
	c.check(game.Name, err, "%s in %s: puzzle %d of %s, %d × %d × %d (boards × tiles × rows), %d rows played",
		found.URL, found.Version, state.Puzzle, state.Date, len(state.Boards), game.Tiles, state.Rows, state.Position().Played())
	// What it means when each selector matches nothing. Only the first two end a game.
	unmatched := map[string][2]string{
		"board":  {"FAIL", "mend site.selectors.board"},
		"tile":   {"FAIL", "mend site.selectors.tile"},
		"key":    {"warn", "there is no way round a dead keyboard"},
		"header": {"warn", "the puzzle is dated by the clock"},
		"dialog": {"ok", "none is open now"},
		"toast":  {"ok", "none is shown before a guess"},
	}
	for _, m := range found.Matches {
		switch {
		case m.Count < 0:
			c.note("FAIL", "  "+m.Name, "%q is not valid CSS; mend site.selectors.%s", m.Selector, m.Name)
		case m.Count == 0:
			c.note(unmatched[m.Name][0], "  "+m.Name, "%q matched 0; %s", m.Selector, unmatched[m.Name][1])
		case m.Name == "tile":
			c.note("ok", "  "+m.Name, "%q matched %d, of which %d on the boards", m.Selector, m.Count, found.Tiles)
		default:
			c.note("ok", "  "+m.Name, "%q matched %d", m.Selector, m.Count)
		}
	}
	if found.Tiles > 0 {
		reading := "have no labels, so their colours are read"
		if found.Labels {
			reading = "have labels"
		}
		c.note("ok", "  reading", "the tiles %s; they now show %s", reading, strings.Join(found.Colors, ", "))
	}
}
