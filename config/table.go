package config

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/agnivade/levenshtein"

	"github.com/nerdle-player/nerdle/dict"
	"github.com/nerdle-player/nerdle/solver"
)

// A setting is a row of the table. Its key is its path in the YAML file.
type setting struct {
	key   string
	value value
	doc   string
}

// table returns every setting, bound to the fields of s. Paths that are set
// through it are relative to dir.
func (s *Settings) table(dir string) []setting {
	selectors, colors, buttons := &s.Site.Selectors, &s.Site.Colors, &s.Site.Buttons
	table := []setting{
		{"games", games(&s.Games), "What play, daemon and schedule play when no game is named: " + strings.Join(dict.Names(), ", ") + " or all."},
		{"strategy", scalar(&s.Solver.Strategy, solver.ParseStrategy), "How guesses are chosen: best, entropy, pool or random."},
		{"opener", scalar(&s.Solver.Opener, parseOpener), "A first guess of your own, for the games that it fits."},
		{"exact", boolean(&s.Solver.Exact), "Play as if only the answer itself wins, not a rearrangement."},
		{"wide", boolean(&s.Solver.Wide), "Also guess equations with leading or lone zeros."},
		{"seed", count(&s.Solver.Seed), "The seed of the random strategy and of samples."},
		{"practice", boolean(&s.Practice), "Play on the built-in practice site."},
		{"url", scalar(&s.URL, optional(parseAddress)), "Play at this address, in place of the real site's."},
		{"timeout", duration(&s.Timeout, time.Millisecond), "How long one game may take. A plain number is seconds."},
		{"date_pause", duration(&s.DatePause, 0), "The pause between past puzzles."},
		{"browser", program(&s.Browser, dir), "The program of Chrome, Chromium or Edge. It is found if this is empty."},
		{"browser_flags", flags(&s.BrowserFlags), "More flags for the browser, such as --proxy-server=HOST:PORT."},
		{"accept_consent", boolean(&s.AcceptConsent), "Press Accept on a consent banner that has no way to reject."},
		{"headed", boolean(&s.Headed), "Play in a window."},
		{"pace", duration(&s.Pace, 0), "In a window, the pause after each key."},
		{"linger", duration(&s.Linger, 0), "In a window, how long the result stays up."},
		{"data_dir", path(&s.DataDir, dir, s.DataDir), "The folder of the history, the browser profile and saved failures."},
		{"log_level", scalar(&s.LogLevel, parseLevel), "trace, debug, info, warn, error or off."},
		{"log_format", choice(&s.LogFormat, "console", "json"), "console or json."},
		{"log_file", path(&s.LogFile, dir, ""), "A file that also gets the log. It is rotated at 5 MB."},

		{"schedule.at", clock(&s.Schedule.At), "The time of day at which to play. Puzzles change at 00:00 UTC."},
		{"schedule.zone", scalar(&s.Schedule.Zone, parseZone), "The zone of that time: UTC, Local, or a name such as Europe/London."},
		{"schedule.jitter", duration(&s.Schedule.Jitter, 0), "The most that is added to it at random."},
		{"schedule.retries", count(&s.Schedule.Retries), "How often an unattended run tries again after an error. It stops when the day ends."},
		{"schedule.retry_delay", duration(&s.Schedule.RetryDelay, time.Millisecond), "The wait before the first retry. It doubles each time."},
		{"schedule.retry_max_delay", duration(&s.Schedule.RetryMaxDelay, time.Millisecond), "The longest wait between retries."},

		{"notify.webhook", secret(&s.Notify.Webhook), "The URL that gets a message after a run. Keep it secret."},
		{"notify.format", choice(&s.Notify.Format, "auto", "slack", "discord", "ntfy", "json"), "slack, discord, ntfy or json. auto goes by the host, and otherwise means json."},
		{"notify.when", choice(&s.Notify.When, "always", "failure", "never"), "always, failure (a loss or an error) or never."},
		{"notify.heartbeat", secret(&s.Notify.Heartbeat), "A URL that is pinged after every run, with /fail added after an error."},
		{"notify.timeout", duration(&s.Notify.Timeout, time.Millisecond), "How long one attempt to send may take."},

		{"site.board_wait", duration(&s.BoardWait, time.Millisecond), "How long one address gets to show a board."},
		{"site.selectors.board", selector(&selectors.Board), "A board, whose children are its rows. Put selectors in quotes."},
		{"site.selectors.tile", selector(&selectors.Tile), "A tile within a row."},
		{"site.selectors.key", selector(&selectors.Key), "The on-screen keys."},
		{"site.selectors.header", selector(&selectors.Header), "What shows the puzzle's number after a #."},
		{"site.selectors.dialog", selector(&selectors.Dialog), "A dialog."},
		{"site.selectors.toast", selector(&selectors.Toast), "A message about a guess."},
		{"site.colors.correct", rgbs(&colors.Correct), "The backgrounds of a tile in the right place. Put colours in quotes."},
		{"site.colors.present", rgbs(&colors.Present), "Of one in the wrong place."},
		{"site.colors.absent", rgbs(&colors.Absent), "Of one that is not in the answer."},
		{"site.colors.blank", rgbs(&colors.Blank), "Of one that is not graded."},
		{"site.buttons.reject", pattern(&buttons.Reject), "A regular expression for the text, in lower case, of a consent banner's reject button."},
		{"site.buttons.accept", pattern(&buttons.Accept), "The same for its accept button."},
		{"site.buttons.close", pattern(&buttons.Close), "The same for a button that closes a dialog."},
	}
	doc := "Where each game is. The addresses are tried in order."
	for _, name := range dict.Names() {
		table = append(table, setting{"site.addresses." + name, addresses(s.Addresses[name]), doc})
		doc = ""
	}
	return table
}

func find(table []setting, key string) (setting, bool) {
	i := slices.IndexFunc(table, func(s setting) bool { return s.key == key })
	if i < 0 {
		return setting{}, false
	}
	return table[i], true
}

// variable returns the name of the environment variable for a key.
func variable(key string) string {
	return envPrefix + strings.ToUpper(strings.NewReplacer(".", "_", "-", "_").Replace(key))
}

// Set gives a setting a value that is written as on a command line. The key is
// its path in the YAML file, such as "timeout" or "notify.when".
func (s *Settings) Set(key, text string) error {
	table := s.table("")
	setting, ok := find(table, key)
	if !ok {
		return unknownKey(table, key)
	}
	return setting.value.setText(text)
}

// unknownKey suggests the setting or section that was probably meant.
func unknownKey(table []setting, key string) error {
	const longest = 60
	var keys []string
	for _, s := range table {
		for i, r := range s.key + "." {
			if r == '.' {
				keys = append(keys, s.key[:i])
			}
		}
	}
	last := func(key string) string { return key[strings.LastIndex(key, ".")+1:] }
	lower := strings.ToLower(key[:min(len(key), longest)])
	meant := nearest(lower, keys, func(key string) string { return key })
	if meant == "" { // it may be in the wrong section
		meant = nearest(last(lower), keys, last)
	}
	if strings.Contains(key, "//") {
		key = "(an address)" // which may be a secret
	}
	if meant == "" {
		return fmt.Errorf("unknown setting %.*q; \"nerdle config show\" lists them all", longest, key)
	}
	return fmt.Errorf("unknown setting %.*q; did you mean %q?", longest, key, meant)
}

// nearest returns the name whose form is closest to word, if any is close.
func nearest(word string, names []string, form func(string) string) string {
	best, least := "", min(3, len(word)/2+1)
	for _, name := range names {
		if d := levenshtein.ComputeDistance(word, form(name)); d < least {
			best, least = name, d
		}
	}
	return best
}
