package main

import (
	"bufio"
	"os"

	"github.com/spf13/cobra"

	"github.com/nerdle-player/nerdle/dict"
	"github.com/nerdle-player/nerdle/internal/view"
	"github.com/nerdle-player/nerdle/solver"
	"github.com/nerdle-player/nerdle/solver/study"
)

type benchFlags struct {
	study.BenchOptions
	plot                 string
	trace, compare, json bool
}

func (a *app) benchCommand() *cobra.Command {
	var f benchFlags
	cmd := &cobra.Command{
		Use:   "bench [GAME]",
		Short: "Play every answer, with no browser",
		Long: `Play every answer through the solver, and print the mean, the worst case and a
histogram. Games with several boards play 5,000 seeded random deals.`,
		Example: `  nerdle bench
  nerdle bench --exact --compare --plot strategies.svg
  nerdle bench quad --sample 100 --seed 7 --trace`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: completeGame,
		RunE:              a.configured(func(cmd *cobra.Command, args []string) error { return a.bench(cmd, args, f) }),
	}
	flags := cmd.Flags()
	settingFlags(cmd, flags, solverFlags...)
	flags.IntVar(&f.Sample, "sample", 0, "play only this `number` of random games")
	flags.BoolVar(&f.CommutativeOff, "commutative-off", false, "let only the answer itself win, without telling the solver")
	flags.BoolVar(&f.compare, "compare", false, "play all four strategies")
	flags.BoolVar(&f.trace, "trace", false, "print a line for each game: its answers, a tab, and its guesses")
	flags.StringVar(&f.plot, "plot", "", "draw the histogram in this SVG `file`")
	flags.BoolVar(&f.json, "json", false, "print the figures as JSON")
	cmd.MarkFlagsMutuallyExclusive("trace", "json")
	cmd.MarkFlagsMutuallyExclusive("trace", "compare")
	return cmd
}

func checkSample(cmd *cobra.Command, sample int) error {
	const most = 10_000_000
	if cmd.Flags().Changed("sample") && (sample < 1 || sample > most) {
		return usagef("--sample is %d; give a number of games from 1 to %d", sample, most)
	}
	return nil
}

func (a *app) bench(cmd *cobra.Command, args []string, f benchFlags) error {
	if err := checkSample(cmd, f.Sample); err != nil {
		return err
	}
	if f.plot != "" {
		if err := checkOutput(f.plot); err != nil {
			return err
		}
	}
	out := bufio.NewWriter(cmd.OutOrStdout())
	if f.Seed = a.settings.Solver.Seed; f.trace {
		f.Trace = func(answers, guesses []dict.Equation) { view.Trace(out, answers, guesses) }
	}
	strategies := []solver.Strategy{a.settings.Solver.Strategy}
	if f.compare {
		strategies = solver.Strategies()
	}
	var reports []study.Report
	for _, a.settings.Solver.Strategy = range strategies {
		s, err := a.solver(cmd, args)
		if err != nil {
			return err
		}
		progress := a.progress("playing")
		f.Progress = progress.Set
		report, err := study.Bench(cmd.Context(), s, f.BenchOptions)
		if progress.Close(); err != nil {
			return err
		}
		reports = append(reports, report)
	}

	rule := study.Rule(a.settings.Solver.Exact || f.CommutativeOff)
	var err error
	switch {
	case f.json:
		err = printJSON(out, reports...)
	case f.trace: // standard output has the games alone
		err = view.Bench(cmd.ErrOrStderr(), rule, reports)
	default:
		err = view.Bench(out, rule, reports)
	}
	if err == nil {
		err = out.Flush()
	}
	if err == nil && f.plot != "" {
		err = outputError(os.WriteFile(f.plot, view.BenchChart(rule, reports), 0o644))
	}
	return err
}
