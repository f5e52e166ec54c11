package main

import (
	"slices"

	"github.com/spf13/cobra"

	"github.com/nerdle-player/nerdle/player/browser"
)

func (a *app) daemonCommand() *cobra.Command {
	var json bool
	cmd := &cobra.Command{
		Use:   "daemon [GAME...|all]",
		Short: "Keep running, and play every day",
		Long: `Play the games each day at schedule.at, which is by default a few minutes after
00:00 UTC. If that time has passed, play today's at once. Errors are retried
until the day ends. SIGTERM or Ctrl-C stops it.`,
		Example:           "  nerdle daemon --practice\n  nerdle daemon all --log-file nerdle.log",
		ValidArgsFunction: completeGames,
		RunE: a.configured(func(cmd *cobra.Command, args []string) error {
			games, err := a.games(args)
			if err != nil {
				return err
			}
			a.settings.Headed = false
			b, done, err := a.browser(cmd, games, practiceFlags{})
			if err != nil {
				return err
			}
			defer done()
			// Whoever starts it is still there to hear that it could never play.
			if _, err := browser.Find(b.Options.Browser, false); err != nil {
				return err
			}
			runner := a.runner(b, true)
			runner.Report = a.reporter(&printer{w: cmd.OutOrStdout(), json: json})
			runner.Daemon(cmd.Context(), jobsOn(0, games), a.timetable())
			a.log.Info().Msg("stopped")
			return nil
		}),
	}
	settingFlags(cmd, cmd.Flags(), slices.Concat(siteFlags, solverFlags)...)
	cmd.Flags().BoolVar(&json, "json", false, "print each game's record as a line of JSON")
	return cmd
}
