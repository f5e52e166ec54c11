package browser

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/nerdle-player/nerdle/dict"
	"github.com/nerdle-player/nerdle/solver"
)

const (
	green, purple, black = "rgb(57, 136, 116)", "rgb(130, 4, 88)", "rgb(22, 24, 3)"
	white, lime, grey    = "rgb(255, 255, 255)", "rgb(102, 255, 102)", "rgb(241, 243, 249)"
)

func TestReadingARow(t *testing.T) {
	for _, tt := range []struct {
		name   string
		steady bool
		tiles  []tile
		want   string // the symbols and the grade, or part of the error
	}{
		{"labels", false, []tile{{Label: "4 correct"}, {Label: "+ present"}, {Label: "² absent"}}, "4+² GPB"},
		{"labels before colours", false, []tile{{Label: "4 absent", Text: "4", Color: green}, {Label: "= correct"}}, "4= BG"},
		{"typed", false, []tile{{Label: "4 undefined"}, {Label: "  undefined"}, {Label: "undefined undefined"}}, "4 "},
		{"colours", false, []tile{{Text: "minus", Color: green}, {Text: "2", Raised: true, Color: purple}, {Text: "2", Color: black}}, "-²2 GPB"},
		{"a new kind of label", false, []tile{{Label: "Tile one of eight", Text: "divide", Color: green}}, "/ G"},
		{"typed in colour-blind mode", true, []tile{{Text: "1", Color: white}, {Text: "2", Color: white}}, "12 "},
		{"white by its class", false, []tile{{Text: "1", Color: lime}, {Text: "2", Color: white, Paint: "bg-[#FFFFFF]"}}, "12 GB"},
		{"white and not yet revealed", true, []tile{{Text: "1", Color: lime}, {Text: "2", Color: white, Paint: "bg-white"}}, "partly graded"},
		{"white, just now", false, []tile{{Text: "1", Color: lime}, {Text: "2", Color: white}}, "partly graded"},
		{"white for a while", true, []tile{{Text: "1", Color: lime}, {Text: "2", Color: white}}, "12 GB"},
		{"fading from white", true, []tile{{Text: "1", Color: lime}, {Text: "2", Color: white, Fading: true}}, "tile 2"},
		{"half revealed", true, []tile{{Text: "1", Color: green}, {Text: "2", Color: grey}}, "partly graded"},
		{"nearly green", true, []tile{{Text: "1", Color: "rgb(57, 136, 117)"}}, "unknown colour #398875"},
		{"see-through", true, []tile{{Text: "1", Color: "rgba(57, 136, 116, 0.5)"}}, "unknown colour"},
		{"no symbol", true, []tile{{Text: "1", Color: green}, {Color: green}}, "no symbol"},
		{"an escape code", true, []tile{{Text: "\x1b[2J", Color: green}}, `"\x1b[2J"`},
	} {
		row, err := reader{colors: DefaultSite().Colors, steady: tt.steady}.row(tt.tiles)
		if got := row.equation().String() + " " + row.grade.String(); err == nil && got != tt.want || err != nil && !strings.Contains(err.Error(), tt.want) {
			t.Errorf("%s: got %q, %v; want %q", tt.name, got, err, tt.want)
		}
	}
}

// boardOf returns the tiles of a board with rows such as "48-32=16 GPBBBGPB".
func boardOf(height, tiles int, rows ...string) [][]tile {
	board := make([][]tile, height)
	for i := range board {
		board[i] = slices.Repeat([]tile{{Color: grey}}, tiles)
		if i < len(rows) && rows[i] != "" {
			symbols, grade, _ := strings.Cut(rows[i], " ")
			for j := range symbols {
				board[i][j] = tile{Text: symbols[j : j+1], Color: map[byte]string{'G': green, 'P': purple, 'B': black}[grade[j]]}
			}
		}
	}
	return board
}

func TestReadingBoards(t *testing.T) {
	const won, miss = "1+1=2 GGGGG", "1+2=3 GGPGB"
	read := func(boards ...[][]tile) (*view, error) {
		return reader{colors: DefaultSite().Colors}.view(&snapshot{Boards: boards})
	}
	if v, err := read(boardOf(7, 5, won, miss), boardOf(7, 5, miss, miss)); err != nil || len(v.State.Boards[0]) != 1 || v.board != 1 || v.Rows != 7 {
		t.Errorf("a solved board that goes on being graded: got %+v, %v", v, err)
	}
	if _, err := read(boardOf(7, 5, miss), boardOf(7, 5, miss, miss)); err == nil {
		t.Error("boards that are out of step were believed")
	}
	if _, err := read(boardOf(6, 5, "", miss)); err == nil {
		t.Error("a graded row below a blank one was believed")
	}
}

func TestShapes(t *testing.T) {
	for _, tt := range []struct {
		game                  string
		boards, tiles, height int
		want                  string
	}{
		{"quad", 4, 8, 9, ""}, // its height is known only at second hand
		{"mini-bi", 2, 6, 8, ""},
		{"speed", 1, 8, 6, ""},
		{"instant", 1, 8, 6, "looks like classic or speed"},
		{"bi", 2, 6, 7, "looks like mini-bi"},
		{"classic", 1, 9, 6, "no known game"},
	} {
		s := snapshot{Boards: slices.Repeat([][][]tile{boardOf(tt.height, tt.tiles)}, tt.boards)}
		if err := s.checkShape(lookup(t, tt.game)); (err == nil) != (tt.want == "") || err != nil && !strings.Contains(err.Error(), tt.want) {
			t.Errorf("%+v: got %v", tt, err)
		}
	}
}

func TestPuzzleNumber(t *testing.T) {
	for header, want := range map[string]int{"nerdle #1801": 1801, "# \n 12 streak 5": 12, "#1,801": 1801, "nerdle": 0, "#398874": 0} {
		if got := (&snapshot{Header: header}).number(); got != want {
			t.Errorf("%q: got %d, want %d", header, got, want)
		}
	}
}

func TestAddresses(t *testing.T) {
	want := []string{"https://www.nerdlegame.com/game", "https://www.nerdlegame.com/", "https://nerdlegame.com/game", "https://nerdlegame.com/"}
	if got := Addresses(dict.Classic()); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
	if got := Addresses(lookup(t, "mini-bi")); !slices.Equal(got, []string{"https://mini.bi.nerdlegame.com/", "https://mini.bi.nerdlegame.com/game"}) {
		t.Errorf("got %v", got)
	}
	if got := pastAddresses(want, dict.DayOf(fixedDay())); !slices.Equal(got, []string{"https://www.nerdlegame.com/20250314", "https://nerdlegame.com/20250314"}) {
		t.Errorf("got %v", got)
	}
	if party("https://api.nerdlegame.com/x") != party(want[0]) || party("https://ads.example.com/") == party(want[0]) {
		t.Error("a third party is not told from the site's own hosts")
	}
}

func TestButtonPatterns(t *testing.T) {
	reject := DefaultSite().Buttons.Reject
	for _, label := range []string{"reject", "reject all", "reject all cookies", "decline", "necessary only", "only essential cookies", "use necessary cookies only", "do not consent", "continue without accepting"} {
		if !reject.MatchString(label) {
			t.Errorf("%q is not taken to reject", label)
		}
	}
	for _, label := range []string{"accept", "accept all", "ok", "manage options", "reject and subscribe"} {
		if reject.MatchString(label) {
			t.Errorf("%q is taken to reject", label)
		}
	}
}

func TestSnapshotLimits(t *testing.T) {
	for _, text := range []string{`{"tiles":2001}`, `"` + strings.Repeat("x", maxSnapshot) + `"`} {
		if _, err := parseSnapshot([]byte(text)); err == nil || !strings.Contains(err.Error(), "limit") {
			t.Errorf("got %v", err)
		}
	}
}

func TestFindSaysWhereItLooked(t *testing.T) {
	if _, err := Find("/no/such/browser", false); err == nil || !strings.Contains(err.Error(), "/no/such/browser") {
		t.Errorf("got %v", err)
	}
	for _, goos := range []string{"linux", "darwin", "windows"} {
		if slices.ContainsFunc(places(goos, true), func(p string) bool { return strings.Contains(p, "shell") }) || !strings.Contains(places(goos, false)[0], "shell") {
			t.Errorf("%s: the headless shell must come first without a window, and never with one", goos)
		}
	}
}

// Whatever a page sends, a row that is believed is one that the solver takes.
func FuzzSnapshot(f *testing.F) {
	for _, board := range [][][]tile{boardOf(6, 5, "1+2=3 GGPGB"), boardOf(6, 11), {}, {{}}, {{}, boardOf(1, 5)[0]}} {
		text, _ := json.Marshal(snapshot{Boards: [][][]tile{board}, Header: "#12"})
		f.Add(text)
	}
	game := lookup(f, "micro")
	f.Fuzz(func(t *testing.T, text []byte) {
		s, err := parseSnapshot(text)
		if err != nil || len(s.Boards) == 0 || s.checkShape(game) != nil {
			return
		}
		v, err := reader{colors: DefaultSite().Colors, steady: true}.view(s)
		if err != nil {
			return
		}
		if slices.ContainsFunc(v.State.Boards[0], func(r solver.Row) bool { return r.Guess.Len() != game.Tiles || r.Grade.Len() != game.Tiles }) {
			t.Errorf("believed %v", v.State.Boards)
		}
	})
}
