package notify

import (
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"unicode/utf16"

	"github.com/nerdle-player/nerdle/dict"
	"github.com/nerdle-player/nerdle/player"
)

// The most that each service takes. Slack's is less than it allows, to leave
// room for entities.
const (
	slackBytes   = 8000
	discordUnits = 2000
	ntfyBytes    = 4096
	jsonBytes    = 1 << 20
)

type message struct {
	results []player.Result
	trouble error
}

// A summary is a result with its spoilers left out.
type summary struct {
	Game    string         `json:"game"`
	Date    dict.Day       `json:"date"`
	Puzzle  int            `json:"puzzle"`
	Outcome player.Outcome `json:"outcome"`
	Guesses int            `json:"guesses"`
	Share   string         `json:"share"`
	Error   string         `json:"error"`
}

func (m message) encode(format string) (http.Header, []byte) {
	type mentions struct {
		Parse []string `json:"parse"`
	}
	var payload struct {
		Text     string    `json:"text,omitempty"`
		Content  string    `json:"content,omitempty"`
		Mentions *mentions `json:"allowed_mentions,omitempty"`
		Results  []summary `json:"results,omitempty"`
	}
	inBytes := func(text string) int { return len(text) }
	switch format {
	case "ntfy":
		return http.Header{"Content-Type": {"text/plain; charset=utf-8"}, "Title": {"Nerdle"}}, []byte(m.text(ntfyBytes, inBytes))
	case "slack":
		payload.Text = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;").Replace(m.text(slackBytes, inBytes))
	case "discord":
		payload.Content = m.text(discordUnits, func(text string) int { return len(utf16.Encode([]rune(text))) })
		payload.Mentions = &mentions{[]string{}}
	default:
		payload.Text = m.text(jsonBytes, inBytes)
		for _, r := range m.results {
			s := summary{Game: r.Game, Date: r.Date, Puzzle: r.Puzzle, Outcome: r.Outcome, Guesses: r.Guesses, Error: unspoiled(r.Error)}
			if r.Finished() {
				s.Share = r.Share()
			}
			payload.Results = append(payload.Results, s)
		}
	}
	body, _ := json.Marshal(payload) // plain values cannot fail
	return http.Header{"Content-Type": {"application/json"}}, body
}

// text returns the message within a limit. If it has to, it drops the grids and
// shortens the errors, and only then cuts off the end.
func (m message) text(limit int, size func(string) int) string {
	text := m.join(false)
	if size(text) > limit {
		text = m.join(true)
	}
	for runes := []rune(text); size(text) > limit; text = string(runes) + "…" {
		runes = runes[:min(len(runes)*9/10, limit)]
	}
	return text
}

func (m message) join(brief bool) string {
	var parts []string
	if m.trouble != nil {
		parts = append(parts, "nerdle: "+unspoiled(m.trouble.Error()))
	}
	for _, r := range m.results {
		part := r.Share()
		if !r.Finished() {
			part = fmt.Sprintf("nerdle could not play %s of %s: %s", r.Game, r.Date, unspoiled(r.Error))
		}
		if brief {
			part, _, _ = strings.Cut(fmt.Sprintf("%.160s", part), "\n")
		}
		parts = append(parts, part)
	}
	if brief {
		return strings.Join(parts, "\n")
	}
	return strings.Join(parts, "\n\n")
}

var equation = regexp.MustCompile(`[-+*/()²³\d]+=[-+*/()²³\d]+`)

// unspoiled takes the equations out of an error, since one may be the answer.
func unspoiled(text string) string { return equation.ReplaceAllString(text, "…") }
