package dict

import (
	"bufio"
	"crypto/sha256"
	"fmt"
	"maps"
	"testing"
)

func game(t testing.TB, name string) Game {
	t.Helper()
	g, err := Lookup(name)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestAnswersMatchReferenceChecksums(t *testing.T) {
	for _, tt := range []struct {
		game  string
		count int
		sum   string
	}{
		{"micro", 127, "7ae12a0de09997bf41ae1e81067b7411de7500f3bbbb22b6906ca5923699f07f"},
		{"mini", 206, "47dff957f569383a4b0eeae00c8dca03ec203cddb173cf614fb43d67adf1d1f6"},
		{"midi", 6661, "d82721174e9ff00f575fa233d5f46e47298c99fead9c309f22cca84cbc2f4519"},
		{"classic", 17723, "8789ee0df862795147e194266c27e031c4cee76896a15a90286a489633ac6672"},
		{"maxi", 2177736, "fadfb4e0420197185e8220d347b767ec563f1c401b4aed9e3a21e1cdaa4bc1e6"},
	} {
		t.Run(tt.game, func(t *testing.T) {
			answers := game(t, tt.game).Answers()
			hash := sha256.New()
			w := bufio.NewWriter(hash)
			for _, e := range answers {
				fmt.Fprintln(w, e)
			}
			if err := w.Flush(); err != nil {
				t.Fatal(err)
			}
			if sum := fmt.Sprintf("%x", hash.Sum(nil)); len(answers) != tt.count || sum != tt.sum {
				t.Errorf("got %d answers with sum %s, want %d with %s", len(answers), sum, tt.count, tt.sum)
			}
		})
	}
}

func TestWideCount(t *testing.T) {
	if got := len(Classic().Wide()); got != 99177 {
		t.Errorf("got %d wide guesses, want 99177", got)
	}
}

func TestClassicStats(t *testing.T) {
	stats := Classic().Stats()
	contain := map[string]int{}
	for _, s := range stats.Symbols {
		contain[s.Symbol] = s.Answers
	}
	for symbol, want := range map[string]int{"+": 6839, "-": 7810, "*": 5574, "/": 4024, "=": 17723} {
		if contain[symbol] != want {
			t.Errorf("%d answers contain %s, want %d", contain[symbol], symbol, want)
		}
	}
	if stats.Operators[2] != 8607 || stats.Classes != 10757 {
		t.Errorf("got %d with two operators and %d classes, want 8607 and 10757", stats.Operators[2], stats.Classes)
	}
	if want := map[int]int{1: 5890, 2: 10515, 3: 1318}; !maps.Equal(stats.ResultDigits, want) {
		t.Errorf("got result lengths %v, want %v", stats.ResultDigits, want)
	}
	if got := game(t, "midi").Stats().Classes; got != 4017 {
		t.Errorf("midi has %d classes, want 4017", got)
	}
}

func TestMaxiCounts(t *testing.T) {
	var got [4]int
	for _, e := range game(t, "maxi").Answers() {
		for i, is := range [...]bool{e.has(opening), e.At(0) == opening, e.has(squared, cubed), e.At(8) == equals && e.At(9) == zero} {
			if is {
				got[i]++
			}
		}
	}
	if want := [...]int{151721, 86021, 691333, 70160}; got != want {
		t.Errorf("bracket, leading bracket, power, =0: got %v, want %v", got, want)
	}
}

func BenchmarkGenerate(b *testing.B) {
	for _, name := range []string{"classic", "maxi"} {
		g := game(b, name)
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				grammar{tiles: g.Tiles, powers: g.Powers}.generate()
			}
		})
	}
}
