package main

import (
	"time"

	"github.com/spf13/cobra"

	"github.com/nerdle-player/nerdle/dict"
	"github.com/nerdle-player/nerdle/internal/history"
	"github.com/nerdle-player/nerdle/internal/view"
)

func (a *app) statsCommand() *cobra.Command {
	var f recordFlags
	var json bool
	cmd := &cobra.Command{
		Use:     "stats [GAME...]",
		Short:   "Show wins, streaks, missed days and guesses",
		Example: "  nerdle stats\n  nerdle stats classic mini --json",
		RunE: a.configured(func(cmd *cobra.Command, args []string) error {
			records, err := a.records(args, f, nil)
			if err != nil {
				return err
			}
			stats := history.Summarize(records, dict.DayOf(time.Now()))
			if json {
				return printJSON(cmd.OutOrStdout(), stats...)
			}
			return view.Stats(cmd.OutOrStdout(), stats)
		}),
	}
	f.register(cmd)
	cmd.Flags().BoolVar(&json, "json", false, "print a line of JSON for each game")
	return cmd
}
