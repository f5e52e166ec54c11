package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/nerdle-player/nerdle/config"
	"github.com/nerdle-player/nerdle/dict"
	"github.com/nerdle-player/nerdle/solver"
)

// overrides are the flags that stand in for a setting of the same name. Their
// values are checked by package config, like the setting's.
var overrides = map[string]struct {
	usage   string
	isBool  bool
	choices []string
}{
	"data-dir":   {usage: "keep the history and the browser profile in this `folder`"},
	"log-level":  {usage: "log from this `level` up: trace, debug, info, warn, error or off (default info)", choices: []string{"trace", "debug", "info", "warn", "error", "off"}},
	"log-format": {usage: "log in this `format`: console or json (default console)", choices: []string{"console", "json"}},
	"log-file":   {usage: "also append the log to this `file`"},
	"strategy":   {usage: "choose guesses by this `strategy`: best, entropy, pool or random (default best)", choices: strategyNames()},
	"opener":     {usage: "make this `equation` the first guess"},
	"exact":      {usage: "only the answer itself wins, not a rearrangement", isBool: true},
	"wide":       {usage: "also guess equations with leading or lone zeros (not in maxi)", isBool: true},
	"seed":       {usage: "seed random choices with this `number` (default 1)"},
	"practice":   {usage: "use the built-in practice site", isBool: true},
	"url":        {usage: "open this `address` in place of the real site"},
	"browser":    {usage: "run the Chrome, Chromium or Edge at this `path`"},
	"timeout":    {usage: "give up on a game after this `duration` (default 2m)"},
	"headed":     {usage: "open a window, and play at a human pace", isBool: true},
}

var (
	solverFlags = []string{"strategy", "opener", "exact", "wide", "seed"}
	siteFlags   = []string{"practice", "url", "browser", "timeout"}
)

const overrideMark = "setting"

func settingFlags(cmd *cobra.Command, flags *pflag.FlagSet, names ...string) {
	for _, name := range names {
		o := overrides[name]
		if o.isBool {
			flags.Bool(name, false, o.usage)
		} else {
			flags.String(name, "", o.usage)
		}
		flags.Lookup(name).Annotations = map[string][]string{overrideMark: nil}
		if o.choices != nil {
			completeFlag(cmd, name, o.choices...)
		}
	}
}

// eachOverride calls do for each such flag that was given.
func eachOverride(flags *pflag.FlagSet, do func(*pflag.Flag)) {
	flags.Visit(func(f *pflag.Flag) {
		if _, ok := f.Annotations[overrideMark]; ok {
			do(f)
		}
	})
}

func applyFlags(flags *pflag.FlagSet, s *config.Settings) (err error) {
	given := map[string]bool{}
	eachOverride(flags, func(f *pflag.Flag) {
		given[f.Name] = true
		if setErr := s.Set(strings.ReplaceAll(f.Name, "-", "_"), f.Value.String()); setErr != nil && err == nil {
			err = fmt.Errorf("--%s: %w", f.Name, setErr)
		}
	})
	// A flag that names a site comes before a setting that names the other.
	switch {
	case given["url"] && !given["practice"] && s.URL != "":
		s.Practice = false
	case given["practice"] && !given["url"] && s.Practice:
		s.URL = ""
	}
	return err
}

func completeFlag(cmd *cobra.Command, name string, choices ...string) {
	if err := cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp)); err != nil {
		panic(err) // no such flag
	}
}

func strategyNames() (names []string) {
	for _, s := range solver.Strategies() {
		names = append(names, string(s))
	}
	return names
}

var (
	completeGame  = cobra.FixedCompletions(dict.Names(), cobra.ShellCompDirectiveNoFileComp)
	completeGames = cobra.FixedCompletions(append(dict.Names(), "all"), cobra.ShellCompDirectiveNoFileComp)
)

// oneGame returns the game that args name, or classic.
func oneGame(args []string) (dict.Game, error) {
	if len(args) == 0 {
		return dict.Classic(), nil
	}
	game, err := dict.Lookup(args[0])
	return game, usage(err)
}

// games returns the games that args name, or else those of the settings.
func (a *app) games(args []string) ([]dict.Game, error) {
	if len(args) == 0 {
		return a.settings.Games, nil
	}
	games, err := config.ParseGames(args)
	return games, usage(err)
}

// solvers returns a solver for each game, by name. An opener goes to the games
// that it fits, and one given as a flag has to fit at least one.
func (a *app) solvers(cmd *cobra.Command, games ...dict.Game) (map[string]*solver.Solver, error) {
	solvers := map[string]*solver.Solver{}
	opener := a.settings.Solver.Opener
	used := opener == 0 || !cmd.Flags().Changed("opener")
	for _, game := range games {
		opts := a.settings.Solver
		if opener.Len() == game.Tiles {
			used = true
		} else {
			opts.Opener = 0
		}
		var err error
		if solvers[game.Name], err = solver.New(game, opts); err != nil {
			return nil, usage(err)
		}
	}
	if !used {
		return nil, usagef("--opener: %w; choose one that fits", games[0].CheckWide(opener))
	}
	return solvers, nil
}

// solver returns the solver of the game that args name.
func (a *app) solver(cmd *cobra.Command, args []string) (*solver.Solver, error) {
	game, err := oneGame(args)
	if err != nil {
		return nil, err
	}
	solvers, err := a.solvers(cmd, game)
	return solvers[game.Name], err
}
