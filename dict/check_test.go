package dict

import (
	"slices"
	"strings"
	"testing"
	"time"
)

func TestCheckNamesTheRule(t *testing.T) {
	for text, rule := range map[string]string{
		"9/6*8=12": "", "7+8-13=2": "", "1/7*21=3": "", "(3²-2³)²=1": "", "((1))+8=9+": "missing", "99²=9801": "only maxi",
		"12+35=48": "equals 47, not 48", "1/3+1=11": "equals 4/3", "0+12/4=3": "lone zero", "01+11=12": "leading zero",
		"1+1+1=03": "right side has a leading zero", "5--3+1=9": "sign", "1-5-5=-9": "zero or more", "1+2=12/4": "single number",
		"11=11": "needs an operator", "12345678": "exactly one =", "1=1=1=11": "exactly one =", "12/0+1=1": "divides by zero",
		"12+35+=4": "number is missing", "2(3+11)=28": "operator is missing", "(12+3=15+1": "brackets", "12+3)=15+1": "brackets",
		"2²²+1+1=18": "at most one power", "(1234)=123": "not true", "11+11=(22)": "single number",
	} {
		e := MustParse(text)
		g, err := ForEquation(e)
		if err == nil {
			err = g.Check(e)
		}
		if (err == nil) != (rule == "") || err != nil && !strings.Contains(err.Error(), rule) {
			t.Errorf("%s: got %v, want %q", text, err, rule)
		}
	}
}

func TestAccepts(t *testing.T) {
	for text, want := range map[string]bool{"5--3=008": true, "1-5-5=-9": true, "1+2=12/4": true, "12/0+1=1": false, "12+35+=4": false, "1+1=2": false} {
		if got := Classic().Accepts(MustParse(text)); got != want {
			t.Errorf("%s: got %v", text, got)
		}
	}
}

// The checker parses and the generator enumerates, so each tests the other.
func TestCheckAgreesWithTheListsOnEveryMicroRow(t *testing.T) {
	g := game(t, "micro")
	var walk func(e Equation, n int)
	walk = func(e Equation, n int) {
		for s := times; n < g.Tiles && s <= equals; s++ {
			walk(e.with(n, s), n+1)
		}
		if n < g.Tiles || !e.has(equals) {
			return
		}
		_, isAnswer := slices.BinarySearch(g.Answers(), e)
		_, isWide := slices.BinarySearch(g.Wide(), e)
		if isAnswer != (g.breaks(e, false) == nil) || isWide != (g.breaks(e, true) == nil) {
			t.Fatalf("%s: listed %v and wide %v, but checks as %v", e, isAnswer, isWide, g.Check(e))
		}
	}
	walk(0, 0)
}

func TestWins(t *testing.T) {
	for _, tt := range []struct {
		guess, answer string
		want          bool
	}{
		{"20+10=30", "10+20=30", true}, {"9-7+8=10", "8+9-7=10", true}, {"8/4/2=1", "8/2/4=1", true}, {"6/3*4=8", "4*6/3=8", true},
		{"15+32=47", "12+35=47", false}, {"47-12=35", "12+35=47", false}, {"2/8-7=13", "8/2-7=13", false}, {"=+123457", "12+35=47", false},
		{"(4+3)*9=63", "9*(4+3)=63", true}, {"986-979=07", "996-989=07", false}, {"998-987=11", "989-978=11", false},
	} {
		guess, answer := MustParse(tt.guess), MustParse(tt.answer)
		g, _ := ForEquation(answer)
		if g.Wins(guess, answer) != tt.want || (guess.Class() == answer.Class()) != tt.want {
			t.Errorf("%s against %s: want %v", guess, answer, tt.want)
		}
	}
}

// The proofs rest on classes being exactly the site's rule.
func TestClassesAreTheWinningRule(t *testing.T) {
	for _, name := range []string{"micro", "mini", "midi", "classic"} {
		g := game(t, name)
		anagrams := map[Equation][]Equation{}
		for _, e := range g.Answers() {
			anagrams[e.Sorted()] = append(anagrams[e.Sorted()], e)
		}
		for _, group := range anagrams {
			for i, a := range group {
				for _, b := range group[:i] {
					if g.Wins(a, b) != (a.Class() == b.Class()) {
						t.Fatalf("%s and %s", a, b)
					}
				}
			}
		}
	}
}

func TestShape(t *testing.T) {
	for text, want := range map[string]Shape{
		"9*(4+3)=63": Bracketed, "9+(4+3)=16": Plain, "56+4-21=39": Plain, "2³+11+1=20": Plain,
		"(4+3)*9=63": Unseen, "9*(4)+3=39": Unseen, "11²-100=21": Unseen, "99*11=1089": Unseen, "99*9=891": Plain,
	} {
		if got := MustParse(text).Shape(); got != want {
			t.Errorf("%s: got %d, want %d", text, got, want)
		}
	}
}

func TestParse(t *testing.T) {
	for text, want := range map[string]string{
		" 9 ÷ 6 × 8 = 12": "9/6*8=12", "3x4−2=10": "3*4-2=10", "2^3+3^2=17": "2³+3²=17", "1\u00a0+\u200b1=2": "1+1=2",
		"": "empty", "1+a=2": "on no tile", "1+1+1+1+1+1=6": "13 tiles", strings.Repeat(" ", 257): "limit is 256", "2^4=16": "on no tile",
	} {
		if e, err := Parse(text); err == nil && e.String() != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %s, %v; want %s", text, e, err, want)
		}
	}
}

func TestDays(t *testing.T) {
	for text, want := range map[string]string{
		"2026-12-25": "2026-12-25", "20261225": "2026-12-25", "2026/1/2": "2026-01-02",
		"01/02/2026": "ambiguous", "1.2.26": "ambiguous", "2026-02-30": "not a date", "261225": "not a date",
	} {
		if d, err := ParseDay(text); err == nil && d.String() != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %s, %v; want %s", text, d, err, want)
		}
	}
	evening := time.Date(2026, 12, 24, 19, 0, 0, 0, time.FixedZone("", -5*60*60))
	if got := Classic().Puzzle(DayOf(evening)); got != 1801 {
		t.Errorf("got puzzle %d, want 1801", got)
	}
}

func FuzzEquation(f *testing.F) {
	for _, seed := range []string{"48-32=16", "(3²-2³)²=1", "=", "+=/+1234", "--------=1", "((((((((=1", "9999999³=1", "1/0=1/0"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		e, err := Parse(text)
		if err != nil {
			return
		}
		if again, err := Parse(e.String()); err != nil || again != e || e.Class() != again.Class() {
			t.Fatalf("%s does not read back: %v", e, err)
		}
		if g, err := ForEquation(e); err == nil {
			if _, listed := slices.BinarySearch(g.Answers(), e); listed != (g.Check(e) == nil) {
				t.Fatalf("%s: listed %v, but checks as %v", e, listed, g.Check(e))
			}
		}
	})
}
