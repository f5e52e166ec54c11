// Package schedule writes the definitions that make systemd, cron or launchd
// run a command every day.
package schedule

import (
	"fmt"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"
)

// A Plan is a command and when to run it.
type Plan struct {
	Command []string      // with the program's absolute path first
	At      time.Duration // since midnight in Zone
	Zone    *time.Location
	Jitter  time.Duration
	// Moment is a coming time at which the command is due, and Local is the
	// machine's zone. They are for the schedulers that know no other zone.
	Moment time.Time
	Local  *time.Location
}

// A Definition is the files that a scheduler needs.
type Definition struct {
	Files []File
	// Enable returns the shell command that turns on the files in dir.
	Enable func(dir string) string
}

// A File is one file of a [Definition].
type File struct{ Name, Text string }

// Schedulers returns the names that [For] takes.
func Schedulers() []string { return []string{"systemd", "cron", "launchd"} }

// For returns the definition of a plan for one of the [Schedulers].
func For(scheduler string, p Plan) (Definition, error) {
	for _, word := range p.Command {
		if !utf8.ValidString(word) || strings.ContainsFunc(word, unicode.IsControl) {
			return Definition{}, fmt.Errorf("%q has a character that no scheduler can quote; use a path without it", word)
		}
	}
	switch strings.ToLower(scheduler) {
	case "systemd":
		return systemd(p), nil
	case "cron":
		return cron(p), nil
	case "launchd":
		return launchd(p), nil
	}
	return Definition{}, fmt.Errorf("unknown scheduler %.40q; use systemd, cron or launchd", scheduler)
}

// localTime returns the time of day to give a scheduler that goes by the
// machine's clock. Daylight saving moves that against UTC, so it picks the one
// that keeps every run of the year within its own puzzle's day.
func (p Plan) localTime() (hour, minute int) {
	if p.Zone == p.Local {
		return int(p.At.Hours()), int(p.At.Minutes()) % 60
	}
	least, most := 24*time.Hour, -24*time.Hour
	for month := range 12 {
		_, seconds := p.Moment.AddDate(0, month, 0).In(p.Local).Zone()
		offset := time.Duration(seconds) * time.Second
		least, most = min(least, offset), max(most, offset)
	}
	moment, offset := p.Moment.UTC(), most // runs come late in winter, never early
	if moment.Add(most-least).Day() != moment.Day() {
		offset = least
	}
	hour, minute, _ = moment.Add(offset).Clock()
	return hour, minute
}

func isPlain(word string) bool {
	return word != "" && !strings.ContainsFunc(word, func(r rune) bool {
		return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("/._-:,", r)
	})
}

// shellQuote makes word one word to a POSIX shell.
func shellQuote(word string) string {
	if isPlain(word) {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}

func join(words []string, quote func(string) string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = quote(word)
	}
	return strings.Join(quoted, " ")
}
