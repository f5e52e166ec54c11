package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/nerdle-player/nerdle/dict"
	"github.com/nerdle-player/nerdle/internal/view"
	"github.com/nerdle-player/nerdle/solver"
	"github.com/nerdle-player/nerdle/solver/study"
)

type openersFlags struct {
	by                     string
	top, shortlist, sample int
	prove, json            bool
}

func (a *app) openersCommand() *cobra.Command {
	var f openersFlags
	cmd := &cobra.Command{
		Use:   "openers [GAME]",
		Short: "Rank first guesses, or prove which is best",
		Long: `Rank every first guess by its expected pool, by its entropy, by how many pools
it splits the answers into, or by the mean of whole games played from it with
the chosen strategy.

--prove goes through every opener with the exact search and shows which is
optimal. It keeps a journal in the data folder, and resumes from it.`,
		Example: `  nerdle openers --top 5
  nerdle openers mini --by mean --strategy pool --exact
  nerdle openers micro --prove`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: completeGame,
		RunE: a.configured(func(cmd *cobra.Command, args []string) error {
			s, err := a.solver(cmd, args)
			if err != nil {
				return err
			}
			if f.prove {
				return a.prove(cmd, s, f.json)
			}
			return a.rank(cmd, s, f)
		}),
	}
	flags := cmd.Flags()
	settingFlags(cmd, flags, solverFlags...)
	flags.StringVar(&f.by, "by", "pool", "rank by this `measure`: pool, entropy, splits or mean")
	flags.IntVar(&f.top, "top", 10, "print this `number` of openers, or all of them with 0")
	flags.IntVar(&f.shortlist, "shortlist", 0, "with --by mean, try only this `number` of openers, the best by entropy")
	flags.IntVar(&f.sample, "sample", 0, "with --by mean, play only this `number` of random games from each")
	flags.BoolVar(&f.prove, "prove", false, "prove which opener is optimal")
	flags.BoolVar(&f.json, "json", false, "print a line of JSON for each opener")
	completeFlag(cmd, "by", "pool", "entropy", "splits", "mean")
	cmd.MarkFlagsMutuallyExclusive("prove", "by")
	return cmd
}

func (a *app) rank(cmd *cobra.Command, s *solver.Solver, f openersFlags) error {
	by := strings.ToLower(f.by)
	order, ok := map[string]study.Order{"pool": study.ByPool, "entropy": study.ByEntropy, "splits": study.BySplits, "mean": study.ByEntropy}[by]
	switch game := s.Game(); {
	case !ok:
		return usagef("--by is %.40q; use pool, entropy, splits or mean", f.by)
	case f.top < 0 || f.shortlist < 0:
		return usagef("--top and --shortlist take a number of openers, or 0 for all")
	case by == "mean" && game.Given != dict.NotGiven:
		return usagef("%s has no opener, since its first row is given; rank those of classic", game.Name)
	}
	if err := checkSample(cmd, f.sample); err != nil {
		return err
	}
	progress := a.progress("ranking")
	openers, err := study.Rank(cmd.Context(), s.Game(), s.Options().Wide, order, progress.Set)
	if progress.Close(); err == nil && by == "mean" {
		openers, progress = head(openers, f.shortlist), a.progress("playing")
		err = study.RankByMean(cmd.Context(), s, openers, study.BenchOptions{Sample: f.sample, Seed: s.Options().Seed, Progress: progress.Set})
		progress.Close()
	}
	if err != nil {
		return err
	}
	if f.json {
		return printJSON(cmd.OutOrStdout(), head(openers, f.top)...)
	}
	return view.Openers(cmd.OutOrStdout(), head(openers, f.top))
}

// head returns the first n elements of list, or all of them if n is 0.
func head[T any](list []T, n int) []T {
	if n == 0 {
		return list
	}
	return list[:min(n, len(list))]
}

func (a *app) prove(cmd *cobra.Command, s *solver.Solver, json bool) error {
	opts := s.Options()
	if err := study.Provable(s.Game()); err != nil {
		return usage(err)
	}
	if opts.Strategy != solver.Best {
		return usagef("--prove is about the strategy best, not %s; add --strategy best", opts.Strategy)
	}
	dir, err := a.dataDir()
	if err != nil {
		return err
	}
	name := s.Game().Name + "-" + study.Rule(opts.Exact)
	if opts.Wide {
		name += "-wide"
	}
	path := filepath.Join(dir, "proofs", name+".txt")
	err = os.MkdirAll(filepath.Dir(path), 0o700)
	journal, openErr := os.OpenFile(path, os.O_RDWR|os.O_APPEND|os.O_CREATE, 0o600)
	if err = errors.Join(err, openErr); err != nil {
		return fmt.Errorf("opening the journal of the proof: %w; choose a folder that can be written with --data-dir", err)
	}
	a.log.Info().Str("journal", path).Msg("proving; stop at any time, and run it again to resume")
	progress := a.progress("proving")
	proof, err := study.Prove(cmd.Context(), s, journal, progress.Set)
	progress.Close()
	if err = errors.Join(err, journal.Close()); err != nil {
		return err
	}
	if proof.Resumed > 0 {
		a.log.Info().Int("openers", proof.Resumed).Msg("resumed with these settled by the journal")
	}
	if json {
		return printJSON(cmd.OutOrStdout(), proof)
	}
	return view.Proof(cmd.OutOrStdout(), proof)
}
