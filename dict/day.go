package dict

import (
	"fmt"
	"regexp"
	"strings"
	"time"
)

// A Day is a UTC date, counted in days since 1970-01-01. Each has one puzzle
// of each game. The zero value means "unknown".
type Day int

const secondsPerDay = 24 * 60 * 60

// DayOf returns the UTC day on which t falls.
func DayOf(t time.Time) Day {
	return Day(t.Truncate(24*time.Hour).Unix() / secondsPerDay)
}

func date(year int, month time.Month, day int) Day {
	return DayOf(time.Date(year, month, day, 0, 0, 0, 0, time.UTC))
}

var yearLast = regexp.MustCompile(`^\d\d?[-/.]\d\d?[-/.](\d\d|\d{4})$`)

// ParseDay reads a date that starts with its year, such as 2026-12-25 or
// 20261225.
func ParseDay(text string) (Day, error) {
	text = strings.TrimSpace(text)
	for _, layout := range []string{time.DateOnly, "20060102", "2006-1-2", "2006/1/2", "2006.1.2"} {
		if t, err := time.Parse(layout, text); err == nil {
			return DayOf(t), nil
		}
	}
	if yearLast.MatchString(text) {
		return 0, fmt.Errorf("the date %q is ambiguous, since day and month come in either order; write the year first, as in 2026-12-25", text)
	}
	return 0, fmt.Errorf("%.40q is not a date; write it as 2026-12-25 or 20261225", text)
}

// Time returns the start of the day.
func (d Day) Time() time.Time { return time.Unix(int64(d)*secondsPerDay, 0).UTC() }

func (d Day) String() string { return d.Time().Format(time.DateOnly) }

// MarshalText implements [encoding.TextMarshaler].
func (d Day) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (d *Day) UnmarshalText(text []byte) (err error) {
	*d, err = ParseDay(string(text))
	return err
}
