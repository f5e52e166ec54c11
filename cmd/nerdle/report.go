package main

import (
	"time"

	"github.com/spf13/cobra"

	"github.com/nerdle-player/nerdle/dict"
	"github.com/nerdle-player/nerdle/internal/history"
	"github.com/nerdle-player/nerdle/internal/view"
	"github.com/nerdle-player/nerdle/solver/study"
)

func (a *app) reportCommand() *cobra.Command {
	var f recordFlags
	var output string
	cmd := &cobra.Command{
		Use:   "report [GAME...]",
		Short: "Write the history as one HTML page",
		Long: `Write one self-contained HTML page with a calendar of results, their
distribution beside the solver's expected one, and every board.`,
		Example: "  nerdle report\n  nerdle report --practice -o practice.html",
		RunE: a.configured(func(cmd *cobra.Command, args []string) error {
			records, err := a.records(args, f, nil)
			if err != nil {
				return err
			}
			today := dict.DayOf(time.Now())
			report := view.Report{Today: today, Practice: a.settings.Practice, Games: history.Summarize(records, today), Expected: map[string]study.Report{}}
			for _, stats := range report.Games {
				if report.Expected[stats.Game], err = a.expected(cmd, stats.Game); err != nil {
					return err
				}
			}
			if output == "-" {
				return report.Write(cmd.OutOrStdout())
			}
			if err := writeOutput(output, report.Write); err != nil {
				return err
			}
			a.log.Info().Str("file", output).Msg("wrote the report")
			return nil
		}),
	}
	f.register(cmd)
	cmd.Flags().StringVarP(&output, "output", "o", "nerdle-report.html", "write to this `file`, or with - to standard output")
	return cmd
}

// expected measures how the solver does at a game: on every answer where that
// takes a moment, and otherwise on a sample.
func (a *app) expected(cmd *cobra.Command, name string) (study.Report, error) {
	game, unknown := dict.Lookup(name)
	if unknown != nil {
		return study.Report{}, nil //nolint:nilerr // a later version's game has nothing to compare with
	}
	solvers, err := a.solvers(cmd, game)
	if err != nil {
		return study.Report{}, err
	}
	a.log.Info().Str("game", game.Name).Msg("measuring the solver, for comparison")
	opts := study.BenchOptions{Seed: a.settings.Solver.Seed}
	if game.Powers || game.Boards > 1 || game.Given != dict.NotGiven {
		opts.Sample = 200
	}
	return study.Bench(cmd.Context(), solvers[game.Name], opts)
}
