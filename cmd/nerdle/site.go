package main

import (
	"slices"

	"github.com/spf13/cobra"

	"github.com/nerdle-player/nerdle/dict"
	"github.com/nerdle-player/nerdle/internal/daily"
	"github.com/nerdle-player/nerdle/internal/history"
	"github.com/nerdle-player/nerdle/internal/notify"
	"github.com/nerdle-player/nerdle/player/browser"
	"github.com/nerdle-player/nerdle/player/practice"
)

// realSite is the name of the real site, whichever address serves a game.
const realSite = "nerdlegame.com"

// practiceFlags set up the practice site.
type practiceFlags struct {
	answers []string
	faults  []string
}

func (f *practiceFlags) register(cmd *cobra.Command) {
	cmd.Flags().StringArrayVar(&f.answers, "answer", nil, "make this `equation` the practice site's answer; repeat it for each board")
	cmd.Flags().StringSliceVar(&f.faults, "fault", nil, "turn on this `fault` of the practice site; \"nerdle practice --help\" lists them")
	var names []string
	for _, info := range practice.Faults() {
		names = append(names, string(info.Fault))
	}
	completeFlag(cmd, "fault", names...)
}

// options checks the flags against each of the games.
func (f *practiceFlags) options(games ...dict.Game) (practice.Options, error) {
	opts := practice.Options{Game: games[0]}
	for _, name := range f.faults {
		fault, err := practice.ParseFault(name)
		if err != nil {
			return opts, usagef("--fault: %w", err)
		}
		opts.Faults = append(opts.Faults, fault)
	}
	for _, text := range f.answers {
		answer, err := dict.Parse(text)
		if err != nil {
			return opts, usagef("--answer: %w", err)
		}
		opts.Answers = append(opts.Answers, answer)
	}
	for _, game := range games {
		if err := opts.Check(game); err != nil {
			return opts, usagef("--answer: %w; \"nerdle dict list %s\" shows the answers", err, game.Name)
		}
	}
	return opts, nil
}

// browser returns the means to play games on the site that the settings name.
// The caller calls done, which stops the practice site if that is the one.
func (a *app) browser(cmd *cobra.Command, games []dict.Game, f practiceFlags) (b daily.Browser, done func(), err error) {
	s := a.settings
	if len(f.answers)+len(f.faults) > 0 {
		if s.Practice = true; !cmd.Flags().Changed("url") {
			s.URL = ""
		}
	}
	if s.Practice && s.URL != "" {
		return b, nil, usagef("both the practice site and a url are asked for; choose one")
	}
	b = daily.Browser{
		Site:      realSite,
		Addresses: func(game dict.Game) []string { return *s.Addresses[game.Name] },
		Options: browser.Options{
			Browser: s.Browser, Flags: s.BrowserFlags, Headed: s.Headed,
			Site: &s.Site, BoardWait: s.BoardWait, AcceptConsent: s.AcceptConsent, Log: a.log,
		},
		Timeout: s.Timeout,
		Linger:  s.Linger,
	}
	if s.Headed {
		b.Options.Pace = s.Pace
	}
	if b.DataDir, err = a.dataDir(); err != nil {
		return b, nil, err
	}
	if b.Solvers, err = a.solvers(cmd, games...); err != nil {
		return b, nil, err
	}
	surviveClosedPipes()
	if s.URL != "" {
		b.Site, b.Addresses = s.URL, func(dict.Game) []string { return []string{s.URL} }
	}
	if !s.Practice {
		return b, func() {}, nil
	}
	opts, err := f.options(games...)
	if err != nil {
		return b, nil, err
	}
	site, err := practice.Start(opts)
	if err != nil {
		return b, nil, err
	}
	b.Site, b.Addresses = history.PracticeSite, site.Addresses
	b.Options.Flags = append(slices.Clip(s.BrowserFlags), browser.LoopbackOnly)
	return b, func() { _ = site.Close() }, nil // nothing depends on it any more
}

func (a *app) history(dir string) history.Log {
	// A run can read the file many times, and once is enough to hear of a line.
	warned := map[string]bool{}
	return history.Log{Dir: dir, Warn: func(err error) {
		if !warned[err.Error()] {
			warned[err.Error()] = true
			a.log.Warn().Msg(err.Error())
		}
	}}
}

// runner returns a runner that plays with b. An unattended one retries errors.
func (a *app) runner(b daily.Browser, unattended bool) *daily.Runner {
	n, schedule := a.settings.Notify, a.settings.Schedule
	r := &daily.Runner{
		Site:     b.Site,
		Play:     b.Play,
		History:  a.history(b.DataDir),
		Notifier: notify.Notifier{Webhook: n.Webhook.URL(), Format: n.Format, When: n.When, Heartbeat: n.Heartbeat.URL(), Timeout: n.Timeout},
		Clock:    daily.SystemClock{},
		Log:      a.log,
		Watched:  b.Options.Headed || b.Options.Frame != nil,
		Pause:    a.settings.DatePause,
	}
	if unattended {
		r.Retry = daily.Retry{Times: schedule.Retries, Delay: schedule.RetryDelay, MaxDelay: schedule.RetryMaxDelay}
	}
	return r
}

func (a *app) timetable() daily.Timetable {
	s := a.settings.Schedule
	return daily.Timetable{At: s.At, Zone: s.Zone, Jitter: s.Jitter}
}
