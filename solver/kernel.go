package solver

import (
	"math/bits"
	"slices"

	"github.com/nerdle-player/nerdle/dict"
)

// A term is one symbol of a guess together with the tiles that it stands on:
// symbol<<MaxTiles | tiles. A grade's code is a sum over the guess's terms, and
// each summand depends only on where the answer has the same symbol.
type term uint16

const (
	tileMask  = 1<<dict.MaxTiles - 1
	termLimit = dict.SymbolLimit << dict.MaxTiles
)

// A guess is an equation taken apart for the kernel. Spare terms are zero.
type guess struct {
	eq    dict.Equation
	terms [dict.MaxTiles]term
}

func newGuess(e dict.Equation) guess {
	g := guess{eq: e}
	var slot [dict.SymbolLimit]uint8 // counted from 1
	var used uint8
	for i := range e.Len() {
		s := e.At(i)
		if slot[s] == 0 {
			used++
			slot[s] = used
		}
		g.terms[slot[s]-1] |= term(s)<<dict.MaxTiles | 1<<i
	}
	return g
}

// purples holds, for each set of tiles, the code in which just those are purple.
var purples = func() (codes [tileMask + 1]code) {
	for tiles := 1; tiles <= tileMask; tiles++ {
		codes[tiles] = codes[tiles&(tiles-1)] + pow3[bits.TrailingZeros(uint(tiles))]
	}
	return codes
}()

// summand grades one symbol, given its tiles in the guess and in the answer.
func summand(inGuess, inAnswer uint16) code {
	green := inGuess & inAnswer
	black := inGuess &^ green
	for spare := inAnswer &^ green; spare != 0; spare &= spare - 1 {
		black &= black - 1 // the leftmost tile turns purple
	}
	return purples[(inGuess&^black)&tileMask] + purples[green&tileMask]
}

// A block holds the codes of sixteen answers, four to a word. No code reaches
// 1<<16, so adding two words adds four pairs of codes at once.
type block [4]uint64

const (
	blockSize = 16
	// Once the columns are this many and this large, they are built afresh.
	maxColumns = 16
	maxBlocks  = 2 << 20 / 32 // 2 MB, which stays in the core's cache
)

// A kernel grades many guesses against one list of answers. Guesses share
// their terms, so it computes each term's column of summands once, on first
// use, and grades a guess by adding up its columns.
type kernel struct {
	tiles   int
	answers int
	width   int                        // blocks in a column
	places  [dict.SymbolLimit][]uint16 // the tiles of each symbol in each answer
	columns []block                    // column 0 is all zero
	start   [termLimit]int32           // of each term's column, or 0
	built   []term
	aimed   [dict.MaxTiles]int32 // the starts of one guess's columns
	codes   []code
}

// load makes answers the list that is graded against.
func (k *kernel) load(answers []dict.Equation) {
	k.tiles, k.answers = answers[0].Len(), len(answers)
	k.width = (len(answers) + blockSize - 1) / blockSize
	for s := range k.places {
		k.places[s] = zeroed(k.places[s], k.width*blockSize)
	}
	for i, e := range answers {
		for tile := range k.tiles {
			k.places[e.At(tile)][i] |= 1 << tile
		}
	}
	k.codes = zeroed(k.codes, k.width*blockSize)
	k.dropColumns()
}

func (k *kernel) dropColumns() {
	for _, t := range k.built {
		k.start[t] = 0
	}
	k.built, k.columns = k.built[:0], zeroed(k.columns, k.width)
}

// zeroed returns n zero elements, in the memory of s if that is large enough.
func zeroed[T any](s []T, n int) []T {
	s = slices.Grow(s[:0], n)[:n]
	clear(s)
	return s
}

func (k *kernel) build(t term) {
	start := len(k.columns)
	k.start[t], k.built = int32(start), append(k.built, t)
	if cap(k.columns) < start+k.width {
		k.columns = slices.Grow(k.columns, start) // append's smaller steps would copy far more
	}
	k.columns = append(k.columns, make([]block, k.width)...)
	column, places, inGuess := k.columns[start:], k.places[t>>dict.MaxTiles], uint16(t&tileMask)
	if len(places) < 1<<k.tiles {
		for i, inAnswer := range places {
			if inAnswer != 0 {
				column[i/blockSize][i/4%4] |= uint64(summand(inGuess, inAnswer)) << (i % 4 * 16)
			}
		}
		return
	}
	// With more answers than sets of tiles, a table of those is quicker.
	var table [tileMask + 1]uint64
	for inAnswer := range uint16(1) << k.tiles {
		table[inAnswer] = uint64(summand(inGuess, inAnswer))
	}
	for i := 0; i < len(places); i += 4 {
		p := places[i : i+4]
		column[i/blockSize][i/4%4] = table[p[0]&tileMask] | table[p[1]&tileMask]<<16 | table[p[2]&tileMask]<<32 | table[p[3]&tileMask]<<48
	}
}

// aim makes g the guess that sum grades.
func (k *kernel) aim(g *guess) {
	for i, t := range g.terms[:k.tiles] {
		if k.start[t] == 0 && t != 0 {
			k.build(t)
		}
		k.aimed[i] = k.start[t]
	}
}

// sum returns the codes of the answers in block i.
func (k *kernel) sum(i int) (a, b, c, d uint64) {
	columns := k.columns[i:]
	for _, start := range k.aimed[:k.tiles] {
		x := &columns[start]
		a, b, c, d = a+x[0], b+x[1], c+x[2], d+x[3]
	}
	return a, b, c, d
}

// grade returns the code of g against each answer. The next call overwrites it.
func (k *kernel) grade(g *guess) []code {
	if len(k.built) > maxColumns && len(k.columns) > maxBlocks {
		k.dropColumns()
	}
	k.aim(g)
	for i := range k.width {
		a, b, c, d := k.sum(i)
		codes := (*[blockSize]code)(k.codes[i*blockSize:])
		unpack(codes[0:4], a)
		unpack(codes[4:8], b)
		unpack(codes[8:12], c)
		unpack(codes[12:16], d)
	}
	return k.codes[:k.answers]
}

func unpack(codes []code, word uint64) {
	codes[0], codes[1], codes[2], codes[3] = code(word), code(word>>16), code(word>>32), code(word>>48)
}
