package main

import (
	"bufio"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/nerdle-player/nerdle/dict"
	"github.com/nerdle-player/nerdle/internal/view"
)

func (a *app) dictCommand() *cobra.Command {
	cmd := group(&cobra.Command{
		Use:     "dict",
		Short:   "List, count and check answers",
		Example: "  nerdle dict stats mini\n  nerdle dict check 0+12/4=3",
	})
	cmd.AddCommand(a.dictListCommand(), a.dictStatsCommand(), a.dictCheckCommand())
	return cmd
}

func (a *app) dictListCommand() *cobra.Command {
	var wide bool
	cmd := &cobra.Command{
		Use:               "list [GAME]",
		Short:             "Print every answer, sorted bytewise",
		Example:           "  nerdle dict list micro",
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: completeGame,
		RunE: a.configured(func(cmd *cobra.Command, args []string) error {
			game, err := oneGame(args)
			if err != nil {
				return err
			}
			list := game.Answers
			if wide {
				list = game.Wide
			}
			out := bufio.NewWriter(cmd.OutOrStdout())
			for _, e := range list() {
				fmt.Fprintln(out, e)
			}
			return out.Flush()
		}),
	}
	cmd.Flags().BoolVar(&wide, "wide", false, "print the wide guesses, which allow leading and lone zeros")
	return cmd
}

func (a *app) dictStatsCommand() *cobra.Command {
	var json bool
	var plot string
	cmd := &cobra.Command{
		Use:               "stats [GAME]",
		Short:             "Count the answers, and each symbol overall and by position",
		Example:           "  nerdle dict stats --plot symbols.svg",
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: completeGame,
		RunE: a.configured(func(cmd *cobra.Command, args []string) error {
			game, err := oneGame(args)
			if err != nil {
				return err
			}
			stats := game.Stats()
			if plot != "" {
				if err := os.WriteFile(plot, view.DictChart(stats), 0o644); err != nil {
					return outputError(err)
				}
			}
			if json {
				return printJSON(cmd.OutOrStdout(), stats)
			}
			return view.DictStats(cmd.OutOrStdout(), stats)
		}),
	}
	cmd.Flags().StringVar(&plot, "plot", "", "draw the symbols' counts in this SVG `file`")
	cmd.Flags().BoolVar(&json, "json", false, "print the statistics as JSON")
	return cmd
}

func (a *app) dictCheckCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "check [GAME] EQUATION",
		Short: "Say whether an equation is an answer, or which rule it breaks",
		Long: `Say whether an equation is an answer, or which rule it breaks. Unless a game
is named, the length picks one. The exit status is 1 if it is not an answer.`,
		Example: "  nerdle dict check \"9/6*8=12\"\n  nerdle dict check 0+12/4=3",
		Args:    cobra.MinimumNArgs(1),
		RunE: a.configured(func(cmd *cobra.Command, args []string) error {
			verdict, err := check(args)
			if err != nil {
				verdict, err = err.Error(), exitError{status: exitFailed}
			}
			fmt.Fprintln(cmd.OutOrStdout(), view.Plain(verdict))
			return err
		}),
	}
}

func check(args []string) (string, error) {
	game, unnamed := dict.Lookup(args[0])
	if unnamed == nil {
		args = args[1:]
	}
	e, err := dict.Parse(strings.Join(args, " "))
	if err == nil && unnamed != nil {
		game, err = dict.ForEquation(e)
	}
	if err != nil {
		return "", err
	}
	if err = game.Check(e); err != nil && game.Accepts(e) {
		err = fmt.Errorf("%w; the site accepts it as a guess", err)
	}
	return fmt.Sprintf("%s is a %s answer", e, game.Name), err
}
