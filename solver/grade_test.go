package solver

import (
	"flag"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/nerdle-player/nerdle/dict"
)

func init() {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
}

var eq = dict.MustParse

func TestScore(t *testing.T) {
	for _, tt := range [][3]string{
		{"49-37=12", "11-1-3=7", "BBGPPPPB"},
		{"31+56=87", "11-1-3=7", "PGBBBPBG"},
		{"11+11=22", "12+35=47", "GBGBBGPB"},
		{"20+10=30", "10+20=30", "PGGPGGGG"},
	} {
		if got := Score(eq(tt[0]), eq(tt[1])).String(); got != tt[2] {
			t.Errorf("%s against %s: got %s, want %s", tt[0], tt[1], got, tt[2])
		}
	}
}

func TestKernelAgreesWithTwoPassOnAnyRows(t *testing.T) {
	var k kernel // reused, as the search does
	rapid.Check(t, func(t *rapid.T) {
		tiles := rapid.IntRange(1, dict.MaxTiles).Draw(t, "tiles")
		last := rapid.IntRange(1, dict.SymbolLimit-1).Draw(t, "last symbol") // few symbols make many repeats
		symbol := rapid.Map(rapid.IntRange(1, last), func(n int) dict.Symbol { return dict.Symbol(n) })
		rows := rapid.SliceOfN(rapid.Map(rapid.SliceOfN(symbol, tiles, tiles), dict.Of), 1, 50)
		answers := rows.Draw(t, "answers")
		k.load(answers)
		for _, guess := range rows.Draw(t, "guesses") {
			for i, got := range k.grade(new(newGuess(guess))) {
				if want := twoPass(guess, answers[i], tiles); got != want {
					t.Fatalf("%s against %s: got %d, want %d", guess, answers[i], got, want)
				}
			}
		}
	})
}

func TestKernelAgreesWithTwoPassOnClassic(t *testing.T) {
	answers := dict.Classic().Answers()
	s := NewSplitter(answers)
	for _, guess := range sample(answers, 100) {
		for i, got := range s.grade(new(newGuess(guess))) {
			if want := twoPass(guess, answers[i], 8); got != want {
				t.Fatalf("%s against %s: got %d, want %d", guess, answers[i], got, want)
			}
		}
		if a, b := s.Split(guess), splitOnce(guess, answers); a != b {
			t.Fatalf("got the splits %v and %v", a, b)
		}
	}
}

func TestParseGrade(t *testing.T) {
	for text, want := range map[string]string{
		"GPB": "GPB", "g y b": "GPB", "2 1 0": "GPB", "🟩🟪⬛️": "GPB", "🟩\uFE0E🟨 ⬜\uFE0F": "GPB",
		"GPX": "not a colour", strings.Repeat("G", 11): "more than 10",
	} {
		if g, err := ParseGrade(text); err == nil && g.String() != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %s, %v; want %s", text, g, err, want)
		}
	}
}

// BenchmarkGrade grades classic answers against all others, on one thread. The
// kernel's time includes building its columns.
func BenchmarkGrade(b *testing.B) {
	answers := dict.Classic().Answers()
	report := func(b *testing.B, guesses int) {
		b.ReportMetric(float64(b.N*guesses*len(answers))/b.Elapsed().Seconds()/1e6, "Mpairs/s")
	}
	b.Run("two-pass", func(b *testing.B) {
		guesses, codes := sample(answers, 1000), make([]code, len(answers))
		for b.Loop() {
			for _, guess := range guesses {
				for i, answer := range answers {
					codes[i] = twoPass(guess, answer, 8)
				}
			}
		}
		report(b, len(guesses))
	})
	b.Run("kernel", func(b *testing.B) {
		for b.Loop() {
			k := NewSplitter(answers)
			for _, guess := range answers {
				k.grade(new(newGuess(guess)))
			}
		}
		report(b, len(answers))
	})
}
