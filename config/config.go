// Package config reads nerdle's settings.
//
// Start with [Load], which takes the defaults, then a YAML file, then NERDLE_*
// variables. [Settings.Set] puts a flag on top. All three go through one table,
// so a value has the same forms and the same checks wherever it is written. An
// error names the file and line, or the variable, and says what to write.
package config

import (
	"net/url"
	"time"

	"github.com/rs/zerolog"

	"github.com/nerdle-player/nerdle/dict"
	"github.com/nerdle-player/nerdle/player/browser"
	"github.com/nerdle-player/nerdle/solver"
)

// Settings are all that a user can set. [Template] explains each one.
type Settings struct {
	// File is the settings file that was read, or "" if there was none.
	File string
	// Variables names the environment variables that set something.
	Variables []string

	Games  []dict.Game
	Solver solver.Options

	Practice      bool
	URL           string
	Timeout       time.Duration
	DatePause     time.Duration
	Browser       string
	BrowserFlags  []string
	AcceptConsent bool

	Headed bool
	Pace   time.Duration
	Linger time.Duration

	DataDir   string
	LogLevel  zerolog.Level
	LogFormat string // "console" or "json"
	LogFile   string

	Schedule Schedule
	Notify   Notify

	BoardWait time.Duration
	Addresses map[string]*[]string // by game
	Site      browser.Site
}

// Schedule says when unattended runs play, and how they retry.
type Schedule struct {
	At            time.Duration // since midnight in Zone
	Zone          *time.Location
	Jitter        time.Duration
	Retries       int
	RetryDelay    time.Duration
	RetryMaxDelay time.Duration
}

// Notify says who hears of a run.
type Notify struct {
	Webhook   Secret
	Format    string // "auto", "slack", "discord", "ntfy" or "json"
	When      string // "always", "failure" or "never"
	Heartbeat Secret
	Timeout   time.Duration
}

// A Secret is a URL that gives access to whoever knows it. It prints with all
// but its host masked.
type Secret struct{ url *url.URL }

// URL returns the whole address, or nil if it is not set.
func (s Secret) URL() *url.URL { return s.url }

func (s Secret) String() string {
	if s.url == nil {
		return ""
	}
	return s.url.Scheme + "://" + s.url.Host + "/****"
}

// Default returns the settings that apply when none is given.
func Default() *Settings {
	s := &Settings{
		Games:     []dict.Game{dict.Classic()},
		Solver:    solver.Options{Strategy: solver.Best, Seed: 1},
		Timeout:   2 * time.Minute,
		DatePause: 3 * time.Second,
		Pace:      120 * time.Millisecond,
		Linger:    15 * time.Second,
		DataDir:   defaultDataDir(),
		LogLevel:  zerolog.InfoLevel,
		LogFormat: "console",
		Schedule: Schedule{
			At: 5 * time.Minute, Zone: time.UTC, Jitter: 5 * time.Minute,
			Retries: 60, RetryDelay: time.Minute, RetryMaxDelay: 30 * time.Minute,
		},
		Notify:    Notify{Format: "auto", When: "always", Timeout: 10 * time.Second},
		BoardWait: browser.DefaultBoardWait,
		Addresses: map[string]*[]string{},
		Site:      browser.DefaultSite(),
	}
	for _, game := range dict.Games() {
		s.Addresses[game.Name] = new(browser.Addresses(game))
	}
	return s
}
