package notify

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/nerdle-player/nerdle/dict"
	"github.com/nerdle-player/nerdle/player"
	"github.com/nerdle-player/nerdle/solver"
)

type hook struct {
	Notifier
	mu       sync.Mutex
	requests []string
}

// newHook serves the replies in turn, and then the last one for ever.
func newHook(t *testing.T, replies ...http.HandlerFunc) *hook {
	h := new(hook)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		h.mu.Lock()
		reply := replies[min(len(h.requests), len(replies)-1)]
		h.requests = append(h.requests, fmt.Sprintf("%s %s %s %s", r.Method, r.URL, r.Header.Get("Content-Type"), body))
		h.mu.Unlock()
		reply(w, r)
	}))
	t.Cleanup(server.Close)
	address, _ := url.Parse(server.URL + "/SECRET?key=SECRET")
	h.Notifier = Notifier{Webhook: address, Heartbeat: address, Format: "auto", When: "always", Timeout: 10 * time.Second, firstDelay: time.Millisecond}
	return h
}

func (h *hook) seen() []string {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Clone(h.requests)
}

func reply(status int, body string, header ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		for pair := range slices.Chunk(header, 2) {
			w.Header().Set(pair[0], pair[1])
		}
		w.WriteHeader(status)
		fmt.Fprint(w, body)
	}
}

func results() (won, failed player.Result) {
	answer := dict.MustParse("9/6*8=12")
	won = player.NewResult(dict.Classic(), "site", time.Date(2026, 12, 25, 0, 5, 0, 0, time.UTC))
	failed = won
	failed.Error = "row 2 (9/6*8=12) <!channel> & @everyone"
	won.Outcome, won.Guesses, won.Answers = player.Won, 1, []dict.Equation{answer}
	won.Rounds = []player.Round{{Guess: answer, Grades: []solver.Grade{solver.Score(answer, answer)}}}
	return won, failed
}

func TestFormats(t *testing.T) {
	won, failed := results()
	const grid = `nerdlegame 1801 1/6\n\n🟩🟩🟩🟩🟩🟩🟩🟩`
	for format, wants := range map[string][]string{
		"slack":   {`application/json {"text":"` + grid, `\u0026lt;!channel\u0026gt; \u0026amp;`},
		"discord": {`application/json {"content":"` + grid, `"allowed_mentions":{"parse":[]}}`},
		"ntfy":    {"text/plain; charset=utf-8 nerdlegame 1801 1/6\n\n🟩"},
		"auto":    {`"results":[{"game":"classic","date":"2026-12-25","puzzle":1801,"outcome":"won","guesses":1,"share":"` + grid},
	} {
		h := newHook(t, reply(http.StatusNoContent, ""))
		h.Format = format
		if err := h.Send(t.Context(), []player.Result{won, failed}, nil); err != nil || len(h.seen()) != 1 {
			t.Fatalf("%s: got %v, %v", format, h.seen(), err)
		}
		for _, want := range wants {
			if got := h.seen()[0]; !strings.Contains(got, want) || strings.Contains(got, "8=12") {
				t.Errorf("%s: got %s, want %s and no answer", format, got, want)
			}
		}
	}
	for address, want := range map[string]string{"https://hooks.slack.com/x": "slack", "https://discord.com/api": "discord", "https://ntfy.sh/t": "ntfy", "https://notslack.com": "json"} {
		if u, _ := url.Parse(address); formatOf(u) != want {
			t.Errorf("%s: got %s", address, formatOf(u))
		}
	}
}

func TestLongMessagesFit(t *testing.T) {
	won, failed := results()
	failed.Error = strings.Repeat("🟪", 3000)
	for _, n := range []int{1, 10, 2000} {
		m := message{results: slices.Repeat([]player.Result{won, failed}, n)}
		var discord struct{ Content string }
		_, body := m.encode("discord")
		if err := json.Unmarshal(body, &discord); err != nil || len(utf16.Encode([]rune(discord.Content))) > 2000 || !strings.HasPrefix(discord.Content, "nerdlegame 1801 1/6") {
			t.Errorf("got %s, %v", body, err)
		}
		if _, body = m.encode("ntfy"); len(body) > 4096 || !utf8.Valid(body) {
			t.Errorf("got %d bytes", len(body))
		}
	}
}

func TestWhen(t *testing.T) {
	won, failed := results()
	for when, want := range map[string]int{"always": 3, "failure": 2, "never": 0} {
		h := newHook(t, reply(http.StatusOK, "ok"))
		h.When = when
		for _, m := range []message{{[]player.Result{won}, nil}, {[]player.Result{failed}, nil}, {[]player.Result{won}, io.ErrShortWrite}, {}} {
			if err := h.Send(t.Context(), m.results, m.trouble); err != nil {
				t.Fatal(err)
			}
		}
		if len(h.seen()) != want {
			t.Errorf("%s: sent %d, want %d", when, len(h.seen()), want)
		}
	}
}

func TestRetriesAreBoundedAndKeepTheSecret(t *testing.T) {
	garbage := func(w http.ResponseWriter, r *http.Request) {
		conn, _, _ := http.NewResponseController(w).Hijack()
		fmt.Fprintln(conn, r.URL)
		conn.Close()
	}
	for name, tt := range map[string]struct {
		replies  []http.HandlerFunc
		requests int
		fails    bool
	}{
		"recovers":       {[]http.HandlerFunc{reply(500, ""), reply(429, "", "Retry-After", "0.01"), reply(200, "OK")}, 3, false},
		"stays down":     {[]http.HandlerFunc{reply(503, "/SECRET")}, 3, true},
		"final":          {[]http.HandlerFunc{reply(404, "/SECRET")}, 1, true},
		"asks for hours": {[]http.HandlerFunc{reply(429, "", "Retry-After", "7200")}, 1, true},
		"garbage":        {[]http.HandlerFunc{garbage}, 3, true},
		"drops the body": {[]http.HandlerFunc{reply(302, "", "Location", "/SECRET/2")}, 1, true},
	} {
		h := newHook(t, tt.replies...)
		won, _ := results()
		err := h.Send(t.Context(), []player.Result{won}, nil)
		if (err != nil) != tt.fails || len(h.seen()) != tt.requests || strings.Contains(fmt.Sprint(err), "SECRET") {
			t.Errorf("%s: got %d requests, %v", name, len(h.seen()), err)
		}
	}
	h := newHook(t, func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() })
	h.Timeout = 20 * time.Millisecond
	if err := h.Ping(t.Context(), false); err == nil || !strings.Contains(err.Error(), "in time") || strings.Contains(err.Error(), "SECRET") {
		t.Errorf("got %v", err)
	}
}

func TestHeartbeat(t *testing.T) {
	h := newHook(t, reply(200, "OK (rate limited)"), reply(200, "OK"), reply(200, "OK (not found)"))
	if err := h.Ping(t.Context(), true); err != nil || len(h.seen()) != 2 || !strings.HasPrefix(h.seen()[1], "GET /SECRET/fail?key=SECRET") {
		t.Errorf("got %v, %v", h.seen(), err)
	}
	if err := h.Ping(t.Context(), false); err == nil || len(h.seen()) != 3 || !strings.HasPrefix(h.seen()[2], "GET /SECRET?key") {
		t.Errorf("got %v, %v", h.seen(), err)
	}
}
