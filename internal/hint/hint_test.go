package hint

import (
	"fmt"
	"strings"
	"testing"

	"github.com/nerdle-player/nerdle/dict"
	"github.com/nerdle-player/nerdle/solver"
)

func TestRowsAsPeopleTypeThem(t *testing.T) {
	const one, two = "[[{9/6*8=12 GPBBBGPB}]]", "[[{4*7=28 GGGGGG}] [{4*7=28 BGBGBB} {3*5=15 BGBGGB}]]"
	for _, tt := range []struct {
		game string
		args []string
		want string
	}{
		{"classic", []string{"9/6*8=12:GPBBBGPB"}, one},
		{"classic", []string{" 9 ÷ 6 x 8 = 12 : g y b b b g y b "}, one},
		{"classic", []string{"9/6×8=12:🟩🟪⬛️⬛️⬛🟩🟪⬛️"}, one},
		{"classic", []string{"9/6*8=1221000210"}, one},
		{"classic", strings.Fields("9 / 6 X 8 = 12 : 2 1 0 0 0 2 1 0"), one},
		{"classic", strings.Fields("9/6*8=12 GPBBBGPB 10−2−1=7 bbbbbbpb"), "{10-2-1=7 BBBBBBPB}"},
		{"maxi", []string{"2^3+3^2+1=18:BBBBBBBGBB"}, "2³+3²+1=18"},
		{"mini-bi", []string{"4*7=28:GGGGGG,BGBGBB", "3*5=15:,BGBGGB"}, two},
		{"mini-bi", []string{"4*7=28:GGGGGG BGBGBB", "3*5=15:BGBGGB"}, two},
		{"mini-bi", []string{"4*7=28:GGGGGG,BGBGBB", "3*5=15:-,BGBGGB"}, two},
		{"mini-bi", []string{"4*7=28:GGGGGG,BGBGBB", "3*5=15:BGBGBB,BGBGGB"}, two},
		{"mini-bi", []string{"4*7=28:BGBGBB"}, "1 of 2 boards"},
		{"classic", []string{"9/6*8=12:GPB", "10-2-1=7:BBBBBBPB"}, "row 1: there are 3 colours"},
		{"classic", []string{"9/6*8=12"}, "GUESS:COLOURS"},
		{"classic", []string{"4*7=28:GGGGGG"}, "nerdle hint mini"},
		{"classic", []string{"9/6*8=12:GPBBBGPR"}, "not a colour"},
		{"mini", []string{"4*7=28:GGGGGG", "4*7=28:GGGGGG"}, "row 2: the rows before it solve"},
	} {
		game, _ := dict.Lookup(tt.game)
		p, err := ParseRows(game, tt.args)
		got := fmt.Sprint(p.Boards)
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, tt.want) {
			t.Errorf("%q: got %s, want %s", tt.args, got, tt.want)
		}
	}
}

func FuzzRows(f *testing.F) {
	f.Add("4*7=28:GGGGGG,BGBGBB\n3*5=15:,BGBGGB")
	f.Add("=+=+=+:🟪🟪🟪🟪🟪🟪|111111")
	game, _ := dict.Lookup("mini-bi")
	s, _ := solver.New(game, solver.Options{})
	f.Fuzz(func(t *testing.T, text string) {
		p, err := ParseRows(game, strings.Split(text, "\n"))
		if err != nil {
			return
		}
		advice, err := Advise(s, p)
		if err != nil && !strings.Contains(err.Error(), "likely slip") || err == nil && (advice.Guess == 0) != p.Won() {
			t.Errorf("got %+v, %v", advice, err)
		}
	})
}
