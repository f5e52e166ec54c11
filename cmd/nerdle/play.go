package main

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/nerdle-player/nerdle/dict"
	"github.com/nerdle-player/nerdle/internal/daily"
	"github.com/nerdle-player/nerdle/internal/view"
	"github.com/nerdle-player/nerdle/player"
	"github.com/nerdle-player/nerdle/player/browser"
)

type playFlags struct {
	practiceFlags
	date, record            string
	fresh, unattended, json bool
}

func (a *app) playCommand() *cobra.Command {
	var f playFlags
	cmd := &cobra.Command{
		Use:   "play [GAME...|all]",
		Short: "Play today's puzzle in a browser",
		Long: `Play in a real browser, log each round, and print the share grid.

A puzzle is played once: after that, its stored result is reported. The exit
status is 0 if every game is won, 3 if one is lost, and 1 after an error.`,
		Example: `  nerdle play
  nerdle play all --json
  nerdle play --practice --headed
  nerdle play maxi --answer "9*(4+3)=63" --record game.gif
  nerdle play mini --date 2026-12-01..2026-12-07`,
		ValidArgsFunction: completeGames,
		RunE:              a.configured(func(cmd *cobra.Command, args []string) error { return a.play(cmd, args, f) }),
	}
	flags := cmd.Flags()
	settingFlags(cmd, flags, slices.Concat(siteFlags, solverFlags, []string{"headed"})...)
	f.register(cmd)
	flags.StringVar(&f.date, "date", "", "play the puzzle of a past `date`, or of each in DATE..DATE")
	flags.StringVar(&f.record, "record", "", "save an animation of the game in this GIF `file`")
	flags.BoolVar(&f.fresh, "fresh", false, "use a throwaway profile, and record nothing")
	flags.BoolVar(&f.unattended, "unattended", false, "retry errors until the day ends, and never open a window")
	flags.BoolVar(&f.json, "json", false, "print each game's record as a line of JSON")
	return cmd
}

func (a *app) play(cmd *cobra.Command, args []string, f playFlags) error {
	games, err := a.games(args)
	if err != nil {
		return err
	}
	a.settings.Headed = a.settings.Headed && !f.unattended
	b, done, err := a.browser(cmd, games, f.practiceFlags)
	if err != nil {
		return err
	}
	defer done()
	jobs, err := a.jobs(games, f.date, cmd.Flags().Changed("date"))
	if err != nil {
		return err
	}
	var animation view.Animation
	if f.record != "" {
		if err := checkOutput(f.record); err != nil {
			return usagef("--record: %w", err)
		}
		b.Options.Frame = animation.Add
	}

	out := &printer{w: cmd.OutOrStdout(), json: f.json}
	if err := browser.CheckDisplay(); err != nil && b.Options.Headed {
		for _, job := range jobs {
			result := player.NewResult(job.Game, b.Site, time.Now())
			result.Error = err.Error()
			out.print(result)
		}
		return err
	}
	runner := a.runner(b, f.unattended)
	runner.Fresh, runner.Report = f.fresh, a.reporter(out)
	results, err := runner.Run(cmd.Context(), jobs)
	if len(results) > 1 && !f.json {
		out.separate()
		out.err = errors.Join(out.err, view.Summary(out.w, results))
	}
	if !animation.Empty() {
		err = errors.Join(err, writeOutput(f.record, animation.Write))
	}
	if err = errors.Join(err, out.err); err != nil {
		return err
	}
	return exitFor(results, len(jobs))
}

// exitFor returns the status of a run whose errors have all been logged.
func exitFor(results []player.Result, jobs int) error {
	has := func(outcome player.Outcome) bool {
		return slices.ContainsFunc(results, func(r player.Result) bool { return r.Outcome == outcome })
	}
	switch {
	case has(player.Failed) || len(results) < jobs:
		return exitError{status: exitFailed}
	case has(player.Lost):
		return exitError{status: exitLost}
	}
	return nil
}

// jobs returns each game for today or, if dated, for each of the dates.
func (a *app) jobs(games []dict.Game, dates string, dated bool) ([]daily.Job, error) {
	if !dated {
		return jobsOn(0, games), nil
	}
	if a.settings.URL != "" {
		return nil, usagef("--date cannot go with a url, which is opened as given; put the date in the address, or set site.addresses")
	}
	first, last, err := parseDays(dates)
	if err != nil {
		return nil, usagef("--date: %w", err)
	}
	if today := dict.DayOf(time.Now()); last > today {
		return nil, usagef("--date: %s is in the future; it is now %s in UTC", last, today)
	}
	for _, game := range games {
		if earliest := max(game.First, dict.Classic().First); first < earliest {
			return nil, usagef("--date: %s is before puzzle 1 of %s; start at %s or later", first, game.Name, earliest)
		}
	}
	var jobs []daily.Job
	for day := first; day <= last; day++ {
		jobs = append(jobs, jobsOn(day, games)...)
	}
	return jobs, nil
}

func jobsOn(day dict.Day, games []dict.Game) []daily.Job {
	jobs := make([]daily.Job, len(games))
	for i, game := range games {
		jobs[i] = daily.Job{Game: game, Day: day}
	}
	return jobs
}

// A printer prints results as they come, and keeps the first error.
type printer struct {
	w       io.Writer
	json    bool
	printed bool
	err     error
}

func (p *printer) print(r player.Result) {
	switch {
	case p.err != nil:
	case p.json:
		p.err = printJSON(p.w, r)
	case r.Finished():
		p.separate()
		_, p.err = fmt.Fprintln(p.w, r.Share())
	}
}

func (p *printer) separate() {
	if p.printed {
		fmt.Fprintln(p.w)
	}
	p.printed = true
}

// reporter logs how each game ended, and prints it.
func (a *app) reporter(out *printer) func(player.Result) {
	return func(r player.Result) {
		if r.Finished() {
			a.log.Info().Str("game", r.Game).Stringer("date", r.Date).Msg(view.Verdict(r))
		}
		out.print(r)
	}
}
