package main

import (
	"math"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/nerdle-player/nerdle/config"
	"github.com/nerdle-player/nerdle/dict"
	"github.com/nerdle-player/nerdle/internal/history"
	"github.com/nerdle-player/nerdle/internal/view"
	"github.com/nerdle-player/nerdle/player"
)

// recordFlags choose records, for history, stats and report.
type recordFlags struct {
	games []string
	site  string
}

func (f *recordFlags) register(cmd *cobra.Command) {
	cmd.ValidArgsFunction = completeGames
	settingFlags(cmd, cmd.Flags(), "practice")
	cmd.Flags().Lookup("practice").Usage = "show practice games in place of the others"
	cmd.Flags().StringSliceVar(&f.games, "game", nil, "show only this `game`, like naming it as an argument")
	cmd.Flags().StringVar(&f.site, "site", "", "show only games on the site of this `name`")
	completeFlag(cmd, "game", dict.Names()...)
}

// records returns the records that the flags choose and keep agrees to. If
// there are none, it logs what to do about that.
func (a *app) records(args []string, f recordFlags, keep func(player.Result) bool) ([]player.Result, error) {
	games, err := config.ParseGames(append(f.games, args...))
	if err != nil {
		return nil, usage(err)
	}
	dir, err := a.dataDir()
	if err != nil {
		return nil, err
	}
	records, err := a.history(dir).All()
	if err != nil {
		return nil, err
	}
	practice := a.settings.Practice || f.site == history.PracticeSite
	all := len(records)
	records = slices.DeleteFunc(records, func(r player.Result) bool { return (r.Site == history.PracticeSite) != practice })
	ofKind := len(records)
	records = slices.DeleteFunc(records, func(r player.Result) bool {
		named := games == nil || slices.ContainsFunc(games, func(g dict.Game) bool { return g.Name == r.Game })
		return !named || f.site != "" && r.Site != f.site || keep != nil && !keep(r)
	})
	switch {
	case len(records) > 0:
	case ofKind > 0:
		a.log.Info().Msg("no games match; try fewer filters")
	case practice:
		a.log.Info().Msg("no practice games yet; play one with \"nerdle play --practice\"")
	case all > 0:
		a.log.Info().Msg("no games yet but practice games; add --practice to see those, or run \"nerdle play\"")
	default:
		a.log.Info().Msg("no games yet; play one with \"nerdle play\"")
	}
	return records, nil
}

type historyFlags struct {
	recordFlags
	date, since, until, outcome string
	last                        int
	json, csv                   bool
}

func (a *app) historyCommand() *cobra.Command {
	var f historyFlags
	cmd := &cobra.Command{
		Use:   "history [GAME...]",
		Short: "List past games",
		Example: `  nerdle history --last 7
  nerdle history maxi --since 2026-12-01 --outcome error
  nerdle history --csv > games.csv`,
		RunE: a.configured(func(cmd *cobra.Command, args []string) error {
			keep, err := f.filter()
			if err != nil {
				return err
			}
			records, err := a.records(args, f.recordFlags, keep)
			if f.last > 0 {
				records = records[max(0, len(records)-f.last):]
			}
			switch out := cmd.OutOrStdout(); {
			case err != nil:
				return err
			case f.json:
				return printJSON(out, records...)
			case f.csv:
				return view.HistoryCSV(out, records)
			case len(records) > 0:
				return view.History(out, records)
			}
			return nil
		}),
	}
	f.register(cmd)
	flags := cmd.Flags()
	flags.StringVar(&f.date, "date", "", "show only the puzzles of this `date`, or of DATE..DATE")
	flags.StringVar(&f.since, "since", "", "show only puzzles from this `date` on")
	flags.StringVar(&f.until, "until", "", "show only puzzles up to this `date`")
	flags.StringVar(&f.outcome, "outcome", "", "show only games with this `outcome`: won, lost or error")
	flags.IntVar(&f.last, "last", 0, "show only this `number` of games, the latest")
	flags.BoolVar(&f.json, "json", false, "print each record as a line of JSON")
	flags.BoolVar(&f.csv, "csv", false, "print CSV, for a spreadsheet")
	completeFlag(cmd, "outcome", "won", "lost", "error")
	cmd.MarkFlagsMutuallyExclusive("json", "csv")
	cmd.MarkFlagsMutuallyExclusive("date", "since")
	cmd.MarkFlagsMutuallyExclusive("date", "until")
	return cmd
}

func (f historyFlags) filter() (keep func(player.Result) bool, err error) {
	first, last := dict.Day(math.MinInt32), dict.Day(math.MaxInt32)
	if f.date != "" {
		first, last, err = parseDays(f.date)
	}
	if f.since != "" {
		first, err = parseDay(f.since)
	}
	if f.until != "" && err == nil {
		last, err = parseDay(f.until)
	}
	outcome := player.Outcome(strings.ToLower(f.outcome))
	switch {
	case err != nil:
		return nil, usage(err)
	case !slices.Contains([]player.Outcome{"", player.Won, player.Lost, player.Failed}, outcome):
		return nil, usagef("--outcome is %.40q; use won, lost or error", f.outcome)
	case f.last < 0:
		return nil, usagef("--last is %d; give a number of games", f.last)
	}
	return func(r player.Result) bool {
		return first <= r.Date && r.Date <= last && (outcome == "" || r.Outcome == outcome)
	}, nil
}
