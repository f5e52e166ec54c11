package config

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	_ "time/tzdata" // Windows and small containers have no zone files
	"unicode"

	"github.com/rs/zerolog"

	"github.com/nerdle-player/nerdle/dict"
	"github.com/nerdle-player/nerdle/player/browser"
)

func boolean(field *bool) value {
	return scalar(field, func(text string) (bool, error) {
		switch strings.ToLower(text) {
		case "true", "yes", "on", "y", "t", "1":
			return true, nil
		case "false", "no", "off", "n", "f", "0":
			return false, nil
		}
		return false, fmt.Errorf("%.40q is neither true nor false; write one of those", text)
	}).as(bareKind)
}

func count[T int | uint64](field *T) value {
	return scalar(field, func(text string) (T, error) {
		n, err := strconv.ParseUint(text, 10, 64)
		if err != nil || T(n) < 0 {
			return 0, fmt.Errorf("%.40q is not a whole number; write one that is 0 or more, in digits", text)
		}
		return T(n), nil
	}).as(bareKind)
}

func choice(field *string, choices ...string) value {
	return scalar(field, func(text string) (string, error) {
		if lower := strings.ToLower(text); slices.Contains(choices, lower) {
			return lower, nil
		}
		return "", fmt.Errorf("%.40q is not a choice; use one of %s", text, strings.Join(choices, ", "))
	})
}

var (
	plainNumber = regexp.MustCompile(`^\d*\.?\d+$`)
	wholeDays   = regexp.MustCompile(`^(\d{1,4})d`)
	unitNames   = strings.NewReplacer(" ", "", "days", "d", "day", "d", "hours", "h", "hour", "h", "minutes", "m", "minute", "m",
		"mins", "m", "min", "m", "seconds", "s", "second", "s", "secs", "s", "sec", "s")
)

func duration(field *time.Duration, least time.Duration) value {
	return scalar(field, func(text string) (time.Duration, error) {
		short := unitNames.Replace(strings.ToLower(text))
		if plainNumber.MatchString(short) {
			short += "s"
		}
		short = wholeDays.ReplaceAllStringFunc(short, func(days string) string {
			n, _ := strconv.Atoi(strings.TrimSuffix(days, "d")) // it is all digits
			return strconv.Itoa(24*n) + "h"
		})
		d, err := time.ParseDuration(short)
		switch {
		case err != nil:
			return 0, fmt.Errorf("%.40q is not a duration; write it as 30 (seconds), 500ms, 2m or 1h30m", text)
		case d < least:
			return 0, fmt.Errorf("%.40q is too short; write %s or more", text, least)
		}
		return d, nil
	}).printed(func() string { return strings.NewReplacer("h0m0s", "h", "m0s", "m").Replace(field.String()) })
}

func clock(field *time.Duration) value {
	return scalar(field, func(text string) (time.Duration, error) {
		for _, layout := range []string{"15:04", "15:04:05", "3:04pm", "3pm"} {
			if t, err := time.Parse(layout, strings.ToLower(strings.ReplaceAll(text, " ", ""))); err == nil {
				return t.Sub(t.Truncate(24 * time.Hour)), nil
			}
		}
		return 0, fmt.Errorf("%.40q is not a time of day; write it as 00:05 or 18:30, and any zone in schedule.zone", text)
	}).printed(func() string { return strings.TrimSuffix(time.Time{}.Add(*field).Format(time.TimeOnly), ":00") })
}

func parseZone(text string) (*time.Location, error) {
	if strings.EqualFold(text, "local") {
		return time.Local, nil
	}
	capital := true
	titled := strings.Map(func(r rune) rune {
		if r = unicode.ToLower(r); capital {
			r = unicode.ToUpper(r)
		}
		capital = !unicode.IsLetter(r)
		return r
	}, text)
	for _, name := range []string{text, strings.ToUpper(text), titled} {
		if zone, err := time.LoadLocation(name); err == nil {
			return zone, nil
		}
	}
	return nil, fmt.Errorf("%.40q is not a time zone; use UTC, Local, or a name such as Europe/London", text)
}

func parseLevel(text string) (zerolog.Level, error) {
	name := strings.ToLower(text)
	name = cmp.Or(map[string]string{"warning": "warn", "off": "disabled"}[name], name)
	if !slices.Contains([]string{"trace", "debug", "info", "warn", "error", "disabled"}, name) {
		return 0, fmt.Errorf("%.40q is not a log level; use trace, debug, info, warn, error or off", text)
	}
	return zerolog.ParseLevel(name)
}

func parseOpener(text string) (dict.Equation, error) {
	if text == "" {
		return 0, nil
	}
	e, err := dict.Parse(text)
	if err != nil {
		return 0, err
	}
	game, err := dict.ForEquation(e)
	if err != nil {
		return 0, err
	}
	if err := game.CheckWide(e); err != nil {
		return 0, fmt.Errorf("%w; \"nerdle openers\" lists good ones", err)
	}
	return e, nil
}

func parseWebURL(text string) (*url.URL, bool) {
	u, err := url.Parse(text)
	return u, err == nil && (u.Scheme == "http" || u.Scheme == "https") && u.Host != ""
}

func parseAddress(text string) (string, error) {
	if u, ok := parseWebURL(text); !ok && (u == nil || u.Scheme != "file") {
		return "", fmt.Errorf("%.80q is not an address; write it in full, starting with http:// or https://", text)
	}
	return text, nil
}

func secret(field *Secret) value {
	return scalar(field, func(text string) (Secret, error) {
		if text == "" {
			return Secret{}, nil
		}
		u, ok := parseWebURL(text)
		if !ok {
			return Secret{}, errors.New("the value is not an address; write it in full, starting with http:// or https://")
		}
		return Secret{u}, nil
	}).as(secretKind)
}

func selector(field *string) value {
	return scalar(field, func(text string) (string, error) {
		if text == "" {
			return "", errors.New("the selector is empty; write one in quotes, or leave the setting out")
		}
		return text, nil
	}).as(selectorKind)
}

func pattern(field **regexp.Regexp) value {
	return scalar(field, func(text string) (*regexp.Regexp, error) {
		if text == "" {
			return nil, errors.New("an empty pattern would match every button; write one such as \"^close$\"")
		}
		re, err := regexp.Compile("(?i)" + strings.TrimPrefix(text, "(?i)"))
		if err != nil {
			return nil, fmt.Errorf("%w; write a regular expression such as \"^(close|dismiss)$\"", err)
		}
		return re, nil
	}).printed(func() string { return strings.TrimPrefix((*field).String(), "(?i)") })
}

func parseRGB(text string) (browser.RGB, error) {
	hex := strings.TrimPrefix(text, "#")
	if len(hex) == 3 {
		hex = string([]byte{hex[0], hex[0], hex[1], hex[1], hex[2], hex[2]})
	}
	if n, err := strconv.ParseUint(hex, 16, 24); err == nil && len(hex) == 6 {
		return browser.RGB(n), nil
	}
	var r, g, b uint8
	if _, err := fmt.Sscanf(strings.ToLower(text), "rgb(%d,%d,%d)", &r, &g, &b); err == nil {
		return browser.RGB(r)<<16 | browser.RGB(g)<<8 | browser.RGB(b), nil
	}
	return 0, fmt.Errorf("%.40q is not a colour; write it in quotes, as \"#398874\"", text)
}
