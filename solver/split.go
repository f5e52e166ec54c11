package solver

import (
	"math"

	"github.com/nerdle-player/nerdle/dict"
)

// A Split describes the pools into which a guess's grades divide a list of
// answers.
type Split struct {
	Guess        dict.Equation `json:"guess"`
	Pools        int           `json:"pools"`
	ExpectedPool float64       `json:"expected_pool"` // the mean size of the answer's own pool
	Entropy      float64       `json:"entropy"`       // in bits
}

// A Splitter measures many guesses against one list of answers. It is not safe
// for concurrent use.
type Splitter struct {
	kernel
	count [1 << 16]int32 // by code; all zero between calls
	sizes []int32
}

// NewSplitter returns a Splitter for answers, which must not be empty.
func NewSplitter(answers []dict.Equation) *Splitter {
	s := new(Splitter)
	s.load(answers)
	return s
}

// Split measures one guess.
func (s *Splitter) Split(e dict.Equation) Split {
	g := newGuess(e)
	return newSplit(e, s.pools(&g), s.answers)
}

func newSplit(guess dict.Equation, sizes []int32, answers int) Split {
	var squares, logs int64
	for _, size := range sizes {
		squares += squared(size)
		logs += disorder(size)
	}
	n := float64(answers)
	return Split{guess, len(sizes), float64(squares) / n, float64(disorder(int32(answers))-logs) / n / unit}
}

// pools returns the size of each pool of g. The next call overwrites it.
func (s *Splitter) pools(g *guess) []int32 {
	codes := s.grade(g)
	for _, c := range codes {
		s.count[c]++
	}
	if len(s.sizes) <= len(codes) {
		s.sizes = make([]int32, len(codes)+1)
	}
	n := 0
	take := func(c code) { // with no branch to mispredict
		s.sizes[n], s.count[c] = s.count[c], 0
		n += int(uint32(-s.sizes[n]) >> 31)
	}
	if limit := pow3[s.tiles]; len(codes) > int(limit) {
		for c := range limit {
			take(c)
		}
	} else {
		for _, c := range codes {
			take(c)
		}
	}
	return s.sizes[:n]
}

// unit is 1 in the fixed-point numbers that scores are kept in.
const unit = 1 << 24

func squared(size int32) int64 { return int64(size) * int64(size) }

func squaredUnits(size int32) int64 { return squared(size) * unit }

// disorder returns size·log2(size), in units.
func disorder(size int32) int64 {
	if int(size) < len(log2) {
		return int64(size) * log2[size]
	}
	return int64(size) * roundedLog2(int(size))
}

func roundedLog2(n int) int64 { return int64(math.Round(math.Log2(float64(n)) * unit)) }

// log2 holds logarithms in units. Each is the sum of those of its prime
// factors, so splits of equal entropy get exactly equal scores.
var log2 = func() (logs [1024]int64) {
	for n := 2; n < len(logs); n++ {
		if logs[n] == 0 {
			logs[n] = roundedLog2(n)
		}
		for m := 2; m <= n && m*n < len(logs); m++ {
			logs[m*n] = logs[m] + logs[n]
		}
	}
	return logs
}()
