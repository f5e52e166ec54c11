package dict

import (
	"math"
	"slices"
)

// Wins reports whether guess wins against answer when commutative answers are
// on: it is the answer, or the answer rearranged.
func (g Game) Wins(guess, answer Equation) bool {
	if guess == answer {
		return true
	}
	if guess.Sorted() != answer.Sorted() {
		return false
	}
	gLeft, gRight, gErr := guess.sides()
	aLeft, aRight, aErr := answer.sides()
	if gErr != nil || aErr != nil || gRight != aRight {
		return false
	}
	for _, t := range aLeft.tokens[:aLeft.n] {
		if g.Powers && t.op == 0 && !slices.Contains(gLeft.tokens[:gLeft.n], t) {
			return false
		}
	}
	return math.Abs(gLeft.skewed()-aLeft.skewed()) < 1e-5
}

// A Class is the same for equations that are rearrangements of each other.
//
// Up to eight tiles, two answers have the same class exactly when one wins
// against the other. In maxi the tolerance of [Game.Wins] also lets a few near
// misses win, and those have classes of their own.
type Class struct {
	tiles  Equation
	value  int64
	skewed float64
}

// Class returns the commutative class of e. A row that is not an equation is
// alone in its class.
func (e Equation) Class() Class {
	left, right, err := e.sides()
	alone := Class{tiles: e, value: -1}
	if err != nil || right.n > 1 {
		return alone
	}
	// The offset keeps round values away from the edge between two classes.
	skewed := math.Floor(float64(left.skewed()*1e7) + 1/math.Pi)
	if math.IsNaN(skewed) {
		return alone
	}
	return Class{e.Sorted(), right.tokens[0].number, skewed}
}
