package history

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"github.com/nerdle-player/nerdle/dict"
	"github.com/nerdle-player/nerdle/player"
)

// sample is what version 1 wrote. It must never change, and must always be read whole.
func sample(t testing.TB) string {
	text, err := os.ReadFile("testdata/version1.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func logOf(t testing.TB, text string) (Log, *[]string) {
	warnings := new([]string)
	l := Log{Dir: t.TempDir(), Warn: func(err error) { *warnings = append(*warnings, err.Error()) }}
	if err := os.WriteFile(l.Path(), []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return l, warnings
}

func asText(t *testing.T, l Log) string {
	t.Helper()
	records, err := l.All()
	if err != nil {
		t.Fatal(err)
	}
	var b bytes.Buffer
	for _, r := range records {
		if err := json.NewEncoder(&b).Encode(r); err != nil {
			t.Fatal(err)
		}
	}
	return b.String()
}

var christmas = dict.DayOf(time.Date(2026, 12, 25, 0, 0, 0, 0, time.UTC))

func record(day dict.Day, outcome player.Outcome, guesses int) player.Result {
	r := player.NewResult(dict.Classic(), "nerdlegame.com", day.Time())
	r.Outcome, r.Guesses = outcome, guesses
	return r
}

func TestVersion1IsReadWholeInEveryFormAndCanBeAddedTo(t *testing.T) {
	text := sample(t)
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	next := record(christmas+1, player.Won, 2)
	line, _ := json.Marshal(next)
	for name, saved := range map[string]string{
		"as written": text, "mark": "\uFEFF" + text, "CRLF": strings.ReplaceAll(text, "\n", "\r\n"), "CR": strings.ReplaceAll(text, "\n", "\r"), "UTF-16": utf16,
		"padded values":           strings.NewReplacer(`"won"`, `" Won "`, `"classic"`, `"Classic "`).Replace(text),
		"UTF-16, no last newline": utf16[:len(utf16)-2], "no last newline": strings.TrimSpace(text), "blank lines": strings.ReplaceAll(text, "\n", "\n \n"),
		"joined": strings.ReplaceAll(text, "\n", "\n\uFEFF"), "unknown fields": strings.ReplaceAll(text, `{"`, `{"new":{"a":[1]},"`),
		"spaces": strings.ReplaceAll(text, `":`, `": `), "short dates": strings.ReplaceAll(text, `"date":"2026-12-`, `"date":"202612`),
	} {
		l, warnings := logOf(t, saved)
		if err := l.Append(next); err != nil {
			t.Fatal(err)
		}
		if got := asText(t, l); got != text+string(line)+"\n" || len(*warnings) > 0 {
			t.Errorf("%s: got\n%s%v", name, got, *warnings)
		}
		if found, ok, err := l.Find("nerdlegame.com", "classic", christmas); !ok || err != nil || found.Guesses != 3 {
			t.Errorf("%s: found %+v, %v", name, found, err)
		}
	}
}

func TestFindPassesOverErrorsAndOtherPuzzles(t *testing.T) {
	l, _ := logOf(t, sample(t))
	for _, tt := range []struct {
		site, game string
		day        dict.Day
		want       bool
	}{
		{"nerdlegame.com", "instant", christmas, true}, {"nerdlegame.com", "classic", christmas - 3, false},
		{"nerdlegame.com", "mini-bi", christmas, false}, {"nerdlegame.com", "mini", christmas, false},
	} {
		if _, ok, err := l.Find(tt.site, tt.game, tt.day); ok != tt.want || err != nil {
			t.Errorf("%+v: got %v, %v", tt, ok, err)
		}
	}
}

func TestABadLineCostsNoOtherRecord(t *testing.T) {
	first, _, _ := strings.Cut(sample(t), "\n")
	for _, bad := range []string{first[:80], "\x00\x00\x00", "null", "[]", "{}", strings.Repeat("x", 3*maxLine), strings.Replace(first, `"error"`, `"maybe"`, 1)} {
		l, warnings := logOf(t, first+"\n"+bad) // torn: it has no newline
		if err := l.Append(record(christmas, player.Won, 2)); err != nil {
			t.Fatal(err)
		}
		records, err := l.All()
		if err != nil || len(records) != 2 || len(*warnings) != 1 || !strings.Contains((*warnings)[0], "line 2 ") {
			t.Errorf("%.20q: got %d records, %v, and %v", bad, len(records), err, *warnings)
		}
		if text, _ := os.ReadFile(l.Path()); !strings.HasPrefix(string(text), first+"\n"+bad) {
			t.Errorf("%.20q: the file was changed", bad)
		}
	}
}

func TestConcurrentAppends(t *testing.T) {
	l, warnings := logOf(t, "torn")
	var wg sync.WaitGroup
	for i := range 20 {
		wg.Go(func() {
			if err := l.Append(record(christmas-dict.Day(i), player.Won, 3)); err != nil {
				t.Error(err)
			}
		})
	}
	wg.Wait()
	if records, _ := l.All(); len(records) != 20 || len(*warnings) != 1 {
		t.Errorf("got %d records and %v", len(records), *warnings)
	}
}

func TestStats(t *testing.T) {
	// A letter for each day up to today: won, lost, error, nothing, or won later with --date.
	for days, want := range map[string]string{
		"www":     "played 3 won 3 streak 3 best 3 missed 0",
		"www.":    "played 3 won 3 streak 3 best 3 missed 0",
		"wwwe":    "played 3 won 3 streak 3 best 3 missed 0",
		"www..":   "played 3 won 3 streak 0 best 3 missed 1",
		"wwwl":    "played 4 won 3 streak 0 best 3 missed 0",
		"wwewlww": "played 6 won 5 streak 2 best 2 missed 1",
		"wwdw":    "played 4 won 4 streak 1 best 2 missed 0",
		"d...w":   "played 2 won 2 streak 1 best 1 missed 0",
		"e":       "played 0 won 0 streak 0 best 0 missed 0",
	} {
		var records []player.Result
		for i, letter := range days {
			outcome := map[rune]player.Outcome{'w': player.Won, 'd': player.Won, 'l': player.Lost, 'e': player.Failed}[letter]
			r := record(christmas-dict.Day(len(days)-1-i), outcome, 3)
			if letter == 'd' {
				r.StartedAt = christmas.Time()
			}
			if outcome != "" {
				records = append([]player.Result{r, r}, records...) // twice, and out of order
			}
		}
		s := Summarize(records, christmas)[0]
		if got := fmt.Sprintf("played %d won %d streak %d best %d missed %d", s.Played, s.Won, s.Streak, s.BestStreak, s.Missed); got != want || s.Won > 0 && s.Mean != 3 {
			t.Errorf("%s: got %s with the mean %v, want %s", days, got, s.Mean, want)
		}
	}
}

// A record that is read can be summed up, shared, and written and read again.
func FuzzRecord(f *testing.F) {
	for line := range strings.Lines(sample(f)) {
		f.Add([]byte(line))
	}
	f.Fuzz(func(t *testing.T, line []byte) {
		r, err := parse(line)
		if err != nil {
			return
		}
		if stats := Summarize([]player.Result{r}, christmas); stats[0].Played+stats[0].Errors != 1 || r.Share() == "" {
			t.Errorf("got %+v", stats)
		}
		again, err := json.Marshal(r)
		if err == nil {
			_, err = parse(again)
		}
		if err != nil {
			t.Errorf("it does not read back: %v", err)
		}
	})
}

// BenchmarkHistory reads ten games a day, for ten years and for a hundred.
func BenchmarkHistory(b *testing.B) {
	for _, years := range []int{10, 100} {
		var text bytes.Buffer
		for _, game := range dict.Games() {
			r := record(christmas, player.Won, 2+game.Boards)
			r.Game = game.Name
			template, _ := parse([]byte(strings.Split(sample(b), "\n")[2]))
			for i := range r.Guesses {
				round := template.Rounds[i%3]
				round.Grades, round.Candidates = slices.Repeat(round.Grades, game.Boards), slices.Repeat(round.Candidates, game.Boards)
				r.Rounds = append(r.Rounds, round)
			}
			for day := range dict.Day(365 * years) {
				r.Date, r.StartedAt = christmas+day, (christmas + day).Time()
				if err := json.NewEncoder(&text).Encode(r); err != nil {
					b.Fatal(err)
				}
			}
		}
		l, _ := logOf(b, text.String())
		last := christmas + dict.Day(365*years-1)
		b.Run(fmt.Sprintf("already-played/%dy", years), func(b *testing.B) {
			for b.Loop() {
				if _, ok, err := l.Find("nerdlegame.com", "quad", last); !ok {
					b.Fatal(err)
				}
			}
		})
		b.Run(fmt.Sprintf("stats/%dy", years), func(b *testing.B) {
			for b.Loop() {
				if records, err := l.All(); err != nil || Summarize(records, last)[0].Streak != 365*years {
					b.Fatal(err)
				}
			}
		})
	}
}
