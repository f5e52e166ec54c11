package dict

import (
	"errors"
	"fmt"
	"slices"
)

// Check returns nil if e is one of [Game.Answers], and otherwise an error that
// names the rule that e breaks.
func (g Game) Check(e Equation) error {
	if err := g.breaks(e, false); err != nil {
		return fmt.Errorf("%s is not a %s answer: %w", e, g.Name, err)
	}
	return nil
}

// CheckWide is like [Game.Check] for [Game.Wide].
func (g Game) CheckWide(e Equation) error {
	if err := g.breaks(e, !g.Powers); err != nil {
		return fmt.Errorf("%s is not a valid %s equation: %w", e, g.Name, err)
	}
	return nil
}

// Accepts reports whether the site takes e as a guess: it fills the row and is
// true. That allows more than the wide guesses do, such as signs.
func (g Game) Accepts(e Equation) bool {
	_, _, err := g.parseTrue(e)
	return err == nil
}

func (g Game) parseTrue(e Equation) (left, right expr, err error) {
	if e.Len() != g.Tiles {
		return left, right, fmt.Errorf("it has %d tiles, and a row has %d", e.Len(), g.Tiles)
	}
	if !g.Powers && e.has(opening, closing, squared, cubed) {
		return left, right, errors.New("only maxi has brackets and powers")
	}
	if left, right, err = e.sides(); err != nil {
		return left, right, err
	}
	switch a, b := left.exact(), right.exact(); {
	case a == nil || b == nil:
		err = errors.New("it divides by zero")
	case a.Cmp(b) != 0:
		err = fmt.Errorf("it is not true, since the left side equals %s, not %s", a.RatString(), b.RatString())
	}
	return left, right, err
}

func (g Game) breaks(e Equation, wide bool) error {
	left, right, err := g.parseTrue(e)
	switch {
	case err != nil:
		return err
	case right.signed:
		return errors.New("the right side must be zero or more, with no sign")
	case right.n > 1 || e.At(e.Len()-1) == closing:
		return errors.New("the right side must be a single number")
	case right.leadingZero:
		return errors.New("the right side has a leading zero")
	case left.signed:
		return errors.New("a number on the left has a sign")
	case wide:
		return nil
	case left.leadingZero:
		return errors.New("a number on the left has a leading zero")
	case left.loneZero:
		return errors.New("the left side has a lone zero")
	case !e.hasOperation():
		return errors.New("the left side needs an operator")
	}
	return nil
}

func (e Equation) has(symbols ...Symbol) bool {
	for i := range e.Len() {
		if slices.Contains(symbols, e.At(i)) {
			return true
		}
	}
	return false
}

func (e Equation) hasOperation() bool { return e.has(plus, minus, times, over, squared, cubed) }
