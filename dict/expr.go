package dict

import (
	"errors"
	"fmt"
	"math/big"
)

// A token is a number, or an operator or power that applies to the values
// before it.
type token struct {
	op     Symbol // 0 for a number
	number int64
}

// An expr is one side of an equation, in postfix order. It also notes the
// spellings that the rules ask about.
type expr struct {
	tokens      [MaxTiles]token
	n           int
	signed      bool // has a sign, as in 5--3
	leadingZero bool
	loneZero    bool
}

// sides parses both sides of e. It takes all that the site takes as a guess.
func (e Equation) sides() (left, right expr, err error) {
	at, count := 0, 0
	for i := range e.Len() {
		if e.At(i) == equals {
			at, count = i, count+1
		}
	}
	if count != 1 {
		return left, right, fmt.Errorf("it needs exactly one =, and has %d", count)
	}
	if left, err = parseSide(e, 0, at); err == nil {
		right, err = parseSide(e, at+1, e.Len())
	}
	return left, right, err
}

type parser struct {
	expr
	text     Equation
	pos, end int
	err      error
}

func parseSide(e Equation, from, to int) (expr, error) {
	p := parser{text: e, pos: from, end: to}
	p.sum()
	if p.peek() == closing {
		p.fail(errBrackets)
	} else if p.pos < p.end {
		p.fail(fmt.Errorf("an operator is missing before tile %d", p.pos+1))
	}
	return p.expr, p.err
}

var errBrackets = errors.New("its brackets do not balance")

func (p *parser) fail(err error) {
	if p.err == nil {
		p.err = err
	}
	p.pos = p.end
}

func (p *parser) peek() Symbol {
	if p.pos == p.end {
		return 0
	}
	return p.text.At(p.pos)
}

// take consumes the next symbol if it is a or b, and returns it, or else 0.
func (p *parser) take(a, b Symbol) Symbol {
	s := p.peek()
	if s != a && s != b {
		return 0
	}
	p.pos++
	return s
}

func (p *parser) emit(t token) {
	p.tokens[p.n] = t
	p.n++
}

func (p *parser) sum() {
	p.product()
	for op := p.take(plus, minus); op != 0; op = p.take(plus, minus) {
		p.product()
		p.emit(token{op: op})
	}
}

func (p *parser) product() {
	p.factor()
	for op := p.take(times, over); op != 0; op = p.take(times, over) {
		p.factor()
		p.emit(token{op: op})
	}
}

// negate is the token of a minus sign. No tile has this symbol.
const negate = Symbol(SymbolLimit)

func (p *parser) factor() {
	switch s := p.peek(); {
	case s == plus || s == minus:
		p.pos++
		p.signed = true
		p.factor()
		if s == minus {
			p.emit(token{op: negate})
		}
		return
	case s == opening:
		p.pos++
		p.sum()
		if p.take(closing, closing) == 0 {
			p.fail(errBrackets)
		}
	case s.isDigit():
		p.number()
	default:
		p.fail(fmt.Errorf("a number is missing at tile %d", p.pos+1))
	}
	if power := p.take(squared, cubed); power != 0 {
		p.emit(token{op: power})
		if p.take(squared, cubed) != 0 {
			p.fail(errors.New("a factor takes at most one power"))
		}
	}
}

func (p *parser) number() {
	start := p.pos
	var n int64
	for ; p.peek().isDigit(); p.pos++ {
		n = n*10 + int64(p.peek()-zero)
	}
	if p.text.At(start) == zero {
		p.loneZero = p.loneZero || p.pos == start+1
		p.leadingZero = p.leadingZero || p.pos > start+1
	}
	p.emit(token{number: n})
}

// evaluate computes x in the arithmetic given by number and apply. The latter
// gets only the four operators.
func evaluate[T float64 | *big.Rat](x *expr, number func(int64) T, apply func(op Symbol, a, b T) T) T {
	var stack [MaxTiles]T
	top := -1
	for _, t := range x.tokens[:x.n] {
		switch t.op {
		case 0:
			top++
			stack[top] = number(t.number)
		case negate:
			stack[top] = apply(minus, number(0), stack[top])
		case squared:
			stack[top] = apply(times, stack[top], stack[top])
		case cubed:
			stack[top] = apply(times, apply(times, stack[top], stack[top]), stack[top])
		default:
			top--
			stack[top] = apply(t.op, stack[top], stack[top+1])
		}
	}
	return stack[0]
}

// exact returns the value of x, or nil if it divides by zero.
func (x *expr) exact() *big.Rat {
	number := func(n int64) *big.Rat { return big.NewRat(n, 1) }
	return evaluate(x, number, func(op Symbol, a, b *big.Rat) *big.Rat {
		switch {
		case a == nil || b == nil || op == over && b.Sign() == 0:
			return nil
		case op == plus:
			return new(big.Rat).Add(a, b)
		case op == minus:
			return new(big.Rat).Sub(a, b)
		case op == times:
			return new(big.Rat).Mul(a, b)
		}
		return new(big.Rat).Quo(a, b)
	})
}

// skewed returns the value of x after each number n is replaced by
// n + n²/(n+1), which only a true rearrangement survives.
func (x *expr) skewed() float64 {
	number := func(i int64) float64 {
		n := float64(i)
		return n + n*n/(n+1)
	}
	return evaluate(x, number, func(op Symbol, a, b float64) float64 {
		switch op {
		case plus:
			return a + b
		case minus:
			return a - b
		case times:
			return a * b
		}
		return a / b
	})
}
