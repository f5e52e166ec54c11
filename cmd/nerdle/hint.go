package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/nerdle-player/nerdle/internal/hint"
)

func (a *app) hintCommand() *cobra.Command {
	var json bool
	cmd := &cobra.Command{
		Use:   "hint [GAME] [GUESS:GRADE...]",
		Short: "Suggest the next guess for a game played by hand",
		Long: `Suggest the next guess, given the rows so far. With no rows, hold a dialogue.

A grade has G (green), P or Y (purple) and B (black), in either case; or 2, 1
and 0; or emoji squares. With several boards, write GUESS:GRADE,GRADE.`,
		Example: `  nerdle hint
  nerdle hint 49-37=12:BBGPPPPB
  nerdle hint mini 4x7=28:pbbgbb
  nerdle hint bi 48-32=16:BBGPBPPB,PBBBPGBB --json`,
		ValidArgsFunction: completeGame,
		RunE: a.configured(func(cmd *cobra.Command, args []string) error {
			names := 0 // a row starts with a symbol, and a game's name with a letter
			if len(args) > 0 && !strings.ContainsAny(args[0], "0123456789=:+*/(×÷−") && strings.Trim(args[0], "- ") != "" {
				names = 1
			}
			s, err := a.solver(cmd, args[:names])
			if err != nil {
				return err
			}
			show, talk := func(advice hint.Advice) error { return advice.Write(cmd.OutOrStdout()) }, cmd.ErrOrStderr()
			if json {
				show = func(advice hint.Advice) error { return printJSON(cmd.OutOrStdout(), advice) }
			}
			if len(args) == names {
				dialogue := hint.Dialogue{Solver: s, Show: show, Talk: talk}
				return dialogue.Run(cmd.Context(), cmd.InOrStdin())
			}
			position, err := hint.ParseRows(s.Game(), args[names:])
			if err != nil {
				return usage(err)
			}
			advice, err := hint.Advise(s, position)
			if err != nil {
				return fmt.Errorf("%w; check its symbols and colours", err)
			}
			return show(advice)
		}),
	}
	settingFlags(cmd, cmd.Flags(), solverFlags...)
	cmd.Flags().BoolVar(&json, "json", false, "print the advice as JSON")
	return cmd
}
