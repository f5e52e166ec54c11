package browser

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/nerdle-player/nerdle/dict"
	"github.com/nerdle-player/nerdle/solver"
)

// A reader turns tiles into rows: by label where there is one, and otherwise
// by text and colour.
type reader struct {
	colors Colors
	// typing says that the first ungraded row is being typed, whatever its colour.
	typing bool
	// steady says that the tiles have not changed for a while.
	steady bool
	// typed holds colours that rows have had while they were typed.
	typed map[string]bool
}

// A shade is what a tile says about its grade. The first three are solver's colours.
type shade uint8

const (
	absent   = shade(solver.Black)
	present  = shade(solver.Purple)
	correct  = shade(solver.Green)
	ungraded = correct + iota
	// In colour-blind mode, absent and ungraded tiles are both white.
	absentOrUngraded
	unknown
)

var (
	labelShades = map[string]shade{"correct": correct, "present": present, "absent": absent, "undefined": ungraded}
	symbolNames = map[string]string{"plus": "+", "minus": "-", "multiply": "*", "divide": "/", "equals": "="}
)

// symbol returns what a tile holds, or 0 if it is blank.
func (t tile) symbol() (dict.Symbol, error) {
	text := t.Text
	if words := strings.Fields(t.Label); len(words) == 2 && words[0] != "undefined" {
		if s, ok := parseSymbol(words[0]); ok {
			return s, nil
		}
	}
	if text == "" {
		return 0, nil
	}
	if t.Raised && (text == "2" || text == "3") {
		text = "^" + text
	}
	if s, ok := parseSymbol(text); ok {
		return s, nil
	}
	return 0, fmt.Errorf("shows %q, which is not a symbol", t.Text)
}

func parseSymbol(text string) (dict.Symbol, bool) {
	if symbol, ok := symbolNames[strings.ToLower(text)]; ok {
		text = symbol
	}
	e, err := dict.Parse(text)
	return e.At(0), err == nil && e.Len() == 1
}

func (t tile) rgb() (RGB, bool) {
	var r, g, b uint8
	_, err := fmt.Sscanf(t.Color, "rgb(%d, %d, %d)", &r, &g, &b)
	return RGB(r)<<16 | RGB(g)<<8 | RGB(b), err == nil
}

func (r reader) shade(t tile) shade {
	if words := strings.Fields(t.Label); len(words) > 0 {
		if shade, ok := labelShades[words[len(words)-1]]; ok {
			return shade
		}
	}
	color, ok := t.rgb()
	in := func(colors []RGB) bool { return ok && !t.Fading && slices.Contains(colors, color) }
	switch {
	case in(r.colors.Correct):
		return correct
	case in(r.colors.Present):
		return present
	case in(r.colors.Absent) && !in(r.colors.Blank):
		return absent
	case in(r.colors.Absent) && t.Paint != "bg-white":
		return absentOrUngraded
	case in(r.colors.Blank) || r.typed[t.Color] && !t.Fading:
		return ungraded
	}
	return unknown
}

// A row is a line of tiles, read. Its grade is zero unless it is graded.
type row struct {
	symbols [dict.MaxTiles]dict.Symbol
	grade   solver.Grade
}

func (r row) equation() dict.Equation { return dict.Of(r.symbols[:]) }

var errHalfGraded = errors.New("is only partly graded")

func (r reader) row(tiles []tile) (row, error) {
	var out row
	var count [unknown + 1]int
	shades := make([]shade, len(tiles))
	for i, t := range tiles {
		var err error
		if out.symbols[i], err = t.symbol(); err != nil {
			return row{}, fmt.Errorf("tile %d %w", i+1, err)
		}
		shades[i] = r.shade(t)
		count[shades[i]]++
	}
	blank := slices.Index(out.symbols[:len(tiles)], 0)
	if count[correct]+count[present]+count[absent] == 0 && (blank >= 0 || r.typing || count[unknown] == 0) {
		return out, nil
	}
	colors := make([]solver.Color, len(tiles))
	for i, t := range tiles {
		switch shade := shades[i]; {
		case shade == unknown:
			return row{}, fmt.Errorf("tile %d has no state in its label, and the unknown colour %s", i+1, t.colorName())
		case i == blank:
			return row{}, fmt.Errorf("tile %d has a grade, but no symbol", i+1)
		case shade == ungraded:
			return row{}, errHalfGraded
		case shade == absentOrUngraded:
			// The row is graded, since it has another colour. This tile may still
			// be waiting for its turn, unless its class says otherwise.
			if !r.steady && !strings.EqualFold(t.Paint, "bg-["+t.colorName()+"]") {
				return row{}, errHalfGraded
			}
			colors[i] = solver.Black
		default:
			colors[i] = solver.Color(shade)
		}
	}
	out.grade = solver.GradeOf(colors)
	return out, nil
}

func (t tile) colorName() string {
	if color, ok := t.rgb(); ok {
		return color.String()
	}
	return fmt.Sprintf("%.40q", t.Color)
}

// board reads the graded rows, up to a green one, and the row after them.
func (r reader) board(rows [][]tile) (graded solver.Board, next row, err error) {
	for i, tiles := range rows {
		r.typing = r.typing || i > len(graded) // only a grade matters further down
		row, err := r.row(tiles)
		switch {
		case err != nil:
			return nil, next, fmt.Errorf("row %d %w", i+1, err)
		case row.grade.Len() == 0:
			if i == len(graded) {
				next = row
			}
		case i > len(graded):
			return nil, next, fmt.Errorf("row %d is graded, and row %d is not", i+1, len(graded)+1)
		default:
			if graded = append(graded, solver.Row{Guess: row.equation(), Grade: row.grade}); graded.Won() {
				return graded, next, nil // whatever follows is of no account
			}
		}
	}
	return graded, next, nil
}
