package dict

import (
	"errors"
	"fmt"
	"math/bits"
	"strings"
	"unicode"
)

// A Symbol is what one tile holds. Symbols are numbered from 1, in the order
// of their UTF-8 bytes.
type Symbol uint8

const (
	opening Symbol = iota + 1
	closing
	times
	plus
	minus
	over
	zero
	equals  = zero + 10
	squared = equals + 1
	cubed   = equals + 2

	// SymbolLimit is greater than every Symbol.
	SymbolLimit = int(cubed) + 1
	// AnySymbol has every bit of a tile set. It is for building masks with [Of].
	AnySymbol Symbol = 1<<symbolBits - 1
)

var alphabet = []rune(" ()*+-/0123456789=²³")

func (s Symbol) String() string { return string(alphabet[s]) }

func (s Symbol) isDigit() bool { return zero <= s && s < equals }

// An Equation is a row of up to [MaxTiles] symbols, packed so that equations
// compare as their text does. It need not be true, or even well formed. The
// zero value is the empty row.
type Equation uint64

const (
	// MaxTiles is the length of the longest row in any game.
	MaxTiles = 10

	symbolBits = 5
	maxText    = 256 // bytes that Parse will look at
)

// spellings maps what people type to the symbols that they mean.
var spellings = strings.NewReplacer(
	"^2", "²", "^3", "³",
	"x", "*", "X", "*", "×", "*", "·", "*", "∗", "*",
	"÷", "/", "∕", "/",
	"−", "-", "–", "-", "—", "-",
)

// Parse reads a row of symbols. It ignores white space, and takes x and × for
// *, ÷ for /, − for -, and ^2 and ^3 for the powers.
func Parse(text string) (Equation, error) {
	if len(text) > maxText {
		return 0, fmt.Errorf("the equation is %d bytes long and the limit is %d; write one such as 48-32=16", len(text), maxText)
	}
	symbols := []rune(spellings.Replace(strings.Join(strings.FieldsFunc(text, isBlank), "")))
	var e Equation
	for i, r := range symbols {
		s := symbolOf(r)
		switch {
		case s == 0:
			return 0, fmt.Errorf("%q has %q, which is on no tile; use 0-9 + - * / = and, in maxi, ( ) ² ³", text, r)
		case i == MaxTiles:
			return 0, fmt.Errorf("%q has %d tiles, and no game has more than %d", text, len(symbols), MaxTiles)
		}
		e = e.with(i, s)
	}
	if e == 0 {
		return 0, errors.New("the equation is empty; write one such as 48-32=16")
	}
	return e, nil
}

// MustParse is like [Parse] for text that is known to be good. It panics on
// any other.
func MustParse(text string) Equation {
	e, err := Parse(text)
	if err != nil {
		panic(err)
	}
	return e
}

// isBlank reports whether r is a space or an invisible mark that comes along
// with pasted text.
func isBlank(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) }

func symbolOf(r rune) Symbol {
	for s, known := range alphabet {
		if r == known {
			return Symbol(s)
		}
	}
	return 0
}

// Of returns the row that holds the given symbols.
func Of(symbols []Symbol) Equation {
	var e Equation
	for i, s := range symbols {
		e = e.with(i, s)
	}
	return e
}

func shift(i int) uint { return uint(MaxTiles-1-i) * symbolBits & 63 }

// with returns e with s on tile i, which must be empty.
func (e Equation) with(i int, s Symbol) Equation { return e | Equation(s)<<shift(i) }

// At returns the symbol on tile i, or 0 if e is shorter.
func (e Equation) At(i int) Symbol { return Symbol(e>>shift(i)) & AnySymbol }

// Len returns the number of tiles.
func (e Equation) Len() int {
	return max(0, MaxTiles-bits.TrailingZeros64(uint64(e))/symbolBits)
}

// Symbols returns the tiles from left to right.
func (e Equation) Symbols() []Symbol {
	symbols := make([]Symbol, e.Len())
	for i := range symbols {
		symbols[i] = e.At(i)
	}
	return symbols
}

// Sorted returns the tiles of e in sorted order, which is the same for every
// shuffle of e.
func (e Equation) Sorted() Equation {
	var counts [1 << symbolBits]uint8
	for i := range e.Len() {
		counts[e.At(i)]++
	}
	var sorted Equation
	i := 0
	for s, n := range counts[:SymbolLimit] {
		for range n {
			sorted = sorted.with(i, Symbol(s))
			i++
		}
	}
	return sorted
}

func (e Equation) String() string {
	text := make([]rune, e.Len())
	for i := range text {
		text[i] = alphabet[e.At(i)]
	}
	return string(text)
}

// MarshalText implements [encoding.TextMarshaler].
func (e Equation) MarshalText() ([]byte, error) { return []byte(e.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler]. Empty text is the empty
// row.
func (e *Equation) UnmarshalText(text []byte) (err error) {
	*e = 0
	if len(text) > 0 {
		*e, err = Parse(string(text))
	}
	return err
}
