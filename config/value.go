package config

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/nerdle-player/nerdle/dict"
	"github.com/nerdle-player/nerdle/player/browser"
)

// A value is a field of Settings, as text.
type value struct {
	kind  kind
	set   func(words []string) error // a scalar is one word
	get   func() []string
	split func(text string) []string // of a list that is written as one text
}

// A kind is what the YAML reader and writer need to know of a value.
type kind uint8

const (
	textKind kind = iota
	bareKind      // a number or a truth value, written without quotes
	pathKind      // where a lone ~ is the home folder, not YAML's null
	selectorKind
	secretKind
	listKind
)

func (v value) as(k kind) value {
	v.kind = k
	return v
}

func (v value) setText(text string) error {
	if v.kind == listKind {
		return v.set(v.split(text))
	}
	return v.set([]string{text})
}

// scalar binds a field that has a parser and prints as itself.
func scalar[T any](field *T, parse func(string) (T, error)) value {
	return value{
		get: func() []string { return []string{fmt.Sprint(*field)} },
		set: func(words []string) error {
			v, err := parse(strings.TrimSpace(words[0]))
			if err == nil {
				*field = v
			}
			return err
		},
	}
}

// printed changes how a scalar prints.
func (v value) printed(text func() string) value {
	v.get = func() []string { return []string{text()} }
	return v
}

func optional(parse func(string) (string, error)) func(string) (string, error) {
	return func(text string) (string, error) {
		if text == "" {
			return "", nil
		}
		return parse(text)
	}
}

// list binds a field that needs at least the given number of items.
func list[T any](field *[]T, least int, parse func(string) (T, error)) value {
	return value{
		kind:  listKind,
		split: func(text string) []string { return strings.Fields(strings.ReplaceAll(text, ",", " ")) },
		get: func() []string {
			words := make([]string, len(*field))
			for i, item := range *field {
				words[i] = fmt.Sprint(item)
			}
			return words
		},
		set: func(words []string) (err error) {
			if len(words) < least {
				return errors.New("the list is empty; give it an item, or leave the setting out")
			}
			items := make([]T, len(words))
			for i, word := range words {
				if items[i], err = parse(strings.TrimSpace(word)); err != nil {
					return err
				}
			}
			*field = items
			return nil
		},
	}
}

func games(field *[]dict.Game) value {
	var names []string
	v := list(&names, 1, func(name string) (string, error) { return name, nil })
	setNames := v.set
	v.set = func(words []string) error {
		if err := setNames(words); err != nil {
			return err
		}
		games, err := ParseGames(names)
		if err == nil {
			*field = games
		}
		return err
	}
	v.get = func() (names []string) {
		for _, game := range *field {
			names = append(names, game.Name)
		}
		return names
	}
	return v
}

// ParseGames looks up games by name, each once. "all" stands for every game.
func ParseGames(names []string) ([]dict.Game, error) {
	var games []dict.Game
	for _, name := range names {
		named := dict.Games()
		if !strings.EqualFold(name, "all") {
			game, err := dict.Lookup(name)
			if err != nil {
				return nil, err
			}
			named = []dict.Game{game}
		}
		for _, game := range named {
			if !slices.ContainsFunc(games, func(g dict.Game) bool { return g.Name == game.Name }) {
				games = append(games, game)
			}
		}
	}
	return games, nil
}

func addresses(field *[]string) value { return list(field, 1, parseAddress) }

func rgbs(field *[]browser.RGB) value {
	v := list(field, 1, parseRGB)
	v.split = func(text string) []string { return rgbWord.FindAllString(text, -1) }
	return v
}

var rgbWord = regexp.MustCompile(`(?i)rgb\([^)]*\)|[^\s,]+`)

// flags splits one text only before "--", since a flag can hold spaces and commas.
func flags(field *[]string) value {
	v := list(field, 0, func(flag string) (string, error) {
		if !strings.HasPrefix(flag, "--") || len(flag) == 2 {
			return "", fmt.Errorf("%.40q is not a flag; write it as --name or --name=value", flag)
		}
		return flag, nil
	})
	v.split = func(text string) []string {
		return strings.FieldsFunc(strings.ReplaceAll(text, " --", "\n--"), func(r rune) bool { return r == '\n' })
	}
	return v
}
