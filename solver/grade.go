package solver

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/nerdle-player/nerdle/dict"
)

// A Color is the grade of one tile.
type Color uint8

// The three colours.
const (
	Black  Color = iota // the answer has no more of this symbol
	Purple              // the answer has it elsewhere
	Green               // the answer has it here
)

// A code holds the colours of a row in base 3, with the first tile lowest.
type code = uint16

var pow3 = [dict.MaxTiles + 1]code{1, 3, 9, 27, 81, 243, 729, 2187, 6561, 19683, 59049}

// A Grade is the colours of a row. As text it is a letter for each tile: G, P
// or B. The zero value has no tiles.
type Grade struct {
	code  code
	tiles uint8
}

// GradeOf returns the grade with the given colours, of which there must be at
// most [dict.MaxTiles].
func GradeOf(colors []Color) Grade {
	g := Grade{tiles: uint8(len(colors))}
	for i, c := range colors {
		g.code += code(c) * pow3[i]
	}
	return g
}

// Score grades a guess against an answer of the same length, by position
// alone.
func Score(guess, answer dict.Equation) Grade {
	tiles := answer.Len()
	return Grade{twoPass(guess, answer, tiles), uint8(tiles)}
}

// twoPass is the reference grader: greens first, then purples from the left
// while the answer has an unmatched copy of the symbol.
func twoPass(guess, answer dict.Equation, tiles int) code {
	var unmatched [dict.SymbolLimit]uint8
	var c code
	for i := range tiles {
		if s := answer.At(i); s == guess.At(i) {
			c += code(Green) * pow3[i]
		} else {
			unmatched[s]++
		}
	}
	for i := range tiles {
		if s := guess.At(i); s != answer.At(i) && unmatched[s] > 0 {
			unmatched[s]--
			c += code(Purple) * pow3[i]
		}
	}
	return c
}

// Len returns the number of tiles.
func (g Grade) Len() int { return int(g.tiles) }

// At returns the colour of tile i.
func (g Grade) At(i int) Color { return Color(g.code / pow3[i] % 3) }

func (g Grade) count(c Color) int {
	n := 0
	for i, rest := uint8(0), g.code; i < g.tiles; i, rest = i+1, rest/3 {
		if Color(rest%3) == c {
			n++
		}
	}
	return n
}

// Won reports whether every tile is green.
func (g Grade) Won() bool { return g.tiles > 0 && g.code == pow3[g.tiles]-1 }

func (g Grade) String() string { return g.spell([]rune("BPG")) }

// Emoji returns the grade as coloured squares, as in the site's share text.
func (g Grade) Emoji() string { return g.spell([]rune("⬛🟪🟩")) }

func (g Grade) spell(colors []rune) string {
	text := make([]rune, g.tiles)
	for i := range text {
		text[i] = colors[g.At(i)]
	}
	return string(text)
}

// colorSpellings holds, for each colour, the ways in which people write it.
var colorSpellings = [...]string{Black: "Bb0⬛⬜◼◾■", Purple: "PpYy1🟪🟨", Green: "Gg2🟩"}

// ParseGrade reads colours as people type or paste them: G P B in either case,
// Y for purple, 2 1 0, or emoji squares, with spaces anywhere.
func ParseGrade(text string) (Grade, error) {
	var g Grade
next:
	for _, r := range text {
		for color, spellings := range colorSpellings {
			if !strings.ContainsRune(spellings, r) {
				continue
			}
			if g.tiles == dict.MaxTiles {
				return Grade{}, fmt.Errorf("%.40q has more than %d colours; give one for each tile", text, dict.MaxTiles)
			}
			g.code += code(color) * pow3[g.tiles]
			g.tiles++
			continue next
		}
		if !isBlank(r) {
			return Grade{}, fmt.Errorf("%q in %.40q is not a colour; write G for green, P for purple and B for black", r, text)
		}
	}
	return g, nil
}

// isBlank reports whether r is a space, or an invisible mark such as the
// variation selector that follows some emoji.
func isBlank(r rune) bool {
	return unicode.In(r, unicode.White_Space, unicode.Cf, unicode.Variation_Selector)
}

// MarshalText implements [encoding.TextMarshaler].
func (g Grade) MarshalText() ([]byte, error) { return []byte(g.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (g *Grade) UnmarshalText(text []byte) (err error) {
	*g, err = ParseGrade(string(text))
	return err
}
