package view

import (
	"fmt"
	"io"
	"strings"

	"github.com/rs/zerolog"

	"github.com/nerdle-player/nerdle/dict"
	"github.com/nerdle-player/nerdle/solver"
)

// Console returns a writer that turns zerolog's events into lines for a
// person, with each round as coloured tiles. It always writes colour, so w
// should come from [Terminal].
func Console(w io.Writer, timeFormat string) io.Writer {
	return zerolog.ConsoleWriter{
		Out:        w,
		TimeFormat: timeFormat,
		FormatPrepare: func(event map[string]any) error {
			message, _ := event[zerolog.MessageFieldName].(string)
			if message = Plain(message); message == "round" {
				message = round(event)
			}
			if game, ok := event["game"].(string); ok {
				message = Plain(game) + ": " + message
				delete(event, "game")
			}
			event[zerolog.MessageFieldName] = message
			return nil
		},
		FormatFieldValue: func(value any) string { return Plain(fmt.Sprintf("%s", value)) },
		FormatMessage:    func(message any) string { return fmt.Sprint(message) },
	}
}

// round moves the fields of a round's event into a message.
func round(event map[string]any) string {
	take := func(field string) any {
		defer delete(event, field)
		return event[field]
	}
	perBoard := func(field string) []any {
		values, _ := take(field).([]any)
		return values
	}
	guess, _ := dict.Parse(fmt.Sprint(take("guess"))) // the player wrote these
	before, after := perBoard("candidates_before"), perBoard("candidates_after")
	var boards []string
	for i, text := range perBoard("grades") {
		switch grade, _ := solver.ParseGrade(fmt.Sprint(text)); {
		case grade.Len() == 0:
			boards = append(boards, "solved")
		case i < len(before) && i < len(after):
			boards = append(boards, fmt.Sprintf("%s %v → %v", tiles(guess, grade), before[i], after[i]))
		}
	}
	note := fmt.Sprintf("%v ms", take("duration_ms"))
	if take("given") != nil {
		note += ", given"
	}
	return fmt.Sprintf("round %v  %s  (%s)", take("round"), strings.Join(boards, " | "), note)
}
