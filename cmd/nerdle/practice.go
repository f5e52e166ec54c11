package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/nerdle-player/nerdle/player/practice"
)

func (a *app) practiceCommand() *cobra.Command {
	var f practiceFlags
	var port uint16
	var faults strings.Builder
	for _, info := range practice.Faults() {
		fmt.Fprintf(&faults, "\n  %-18s %s", info.Fault, info.Does)
	}
	cmd := &cobra.Command{
		Use:   "practice [GAME]",
		Short: "Serve the practice site, to play by hand",
		Long: `Serve the practice site on loopback until it is stopped, and print its address.
It has all ten games. These faults make it misbehave:
` + faults.String(),
		Example: `  nerdle practice
  nerdle practice mini --port 8080 --answer "4*7=28"
  nerdle practice --fault consent-frame,slow-reveal`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: completeGame,
		RunE: a.configured(func(cmd *cobra.Command, args []string) error {
			game, err := oneGame(args)
			if err != nil {
				return err
			}
			opts, err := f.options(game)
			if err != nil {
				return err
			}
			opts.Port, opts.Event = int(port), func(event string) { a.log.Debug().Str("event", event).Msg("visitor") }
			site, err := practice.Start(opts)
			if err != nil {
				return err
			}
			fmt.Fprintln(cmd.OutOrStdout(), site.URL())
			a.log.Info().Msg("open that address in a browser; Ctrl-C stops the site")
			<-cmd.Context().Done()
			return site.Close()
		}),
	}
	f.register(cmd)
	cmd.Flags().Uint16Var(&port, "port", 0, "listen on this `port` (default any free one); a fixed one keeps your streak")
	return cmd
}
