package dict

import "slices"

// A grammar describes a list of equations.
type grammar struct {
	tiles  int
	powers bool // brackets, squares and cubes
	zeros  bool // leading zeros, lone zeros, and left sides with no operator
}

// generate writes every left side from left to right, evaluating as it goes,
// and keeps those whose value fills the rest of the row.
func (g grammar) generate() []Equation {
	w := writer{grammar: g}
	for digits := 1; digits+1 < g.tiles; digits++ {
		w.length = g.tiles - 1 - digits
		w.least, w.most = pow10[digits-1], pow10[digits]-1
		if digits == 1 {
			w.least = 0
		}
		w.operand(0, 0, &partial{sum: whole(0), term: whole(1)})
	}
	slices.Sort(w.found)
	return slices.Clip(w.found)
}

var pow10 = [...]int64{1, 10, 100, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8}

// A writer finds the equations whose left side has one given length.
type writer struct {
	grammar
	length      int   // of the left side
	least, most int64 // the values that fit on the right side
	found       []Equation
}

// A partial is an expression that waits for its next factor x. Its value will
// be sum + term*x, or sum + term/x.
type partial struct {
	sum, term ratio
	divide    bool
	outer     *partial // what waits for the closing bracket, if one is open
}

func (p *partial) product(x ratio) ratio {
	if p.divide {
		x = ratio{x.den, x.num}
	}
	return p.term.times(x)
}

// operand continues text, which has n tiles, with every number or bracket.
func (w *writer) operand(text Equation, n int, p *partial) {
	room := w.length - n
	for q := p.outer; q != nil; q = q.outer {
		room--
	}
	for digits := 1; digits <= room; digits++ {
		first, last := pow10[digits-1], pow10[digits]-1
		if w.zeros {
			first = 0
		}
		switch left := w.length - n - digits; {
		case left == 0:
			if n > 0 || w.zeros {
				w.finish(text, n, p, first, last, digits, 1)
			}
		case left == 1 && p.outer == nil:
			if w.powers {
				w.finish(text, n, p, first, last, digits, 2)
				w.finish(text, n, p, first, last, digits, 3)
			}
		default:
			for x := first; x <= last; x++ {
				w.base(withNumber(text, n, digits, x), n+digits, p, whole(x))
			}
		}
	}
	if w.powers && room >= len("(1)") {
		w.operand(text.with(n, opening), n+1, &partial{sum: whole(0), term: whole(1), outer: p})
	}
}

// finish ends the left side with each number from first to last, raised to a
// power. The value is monotonic in that number, so the two ends of the range
// usually show that none of it fits. This is what makes maxi affordable.
func (w *writer) finish(text Equation, n int, p *partial, first, last int64, digits, power int) {
	if p.divide {
		first = max(first, 1)
	}
	a, b := p.estimate(first, power), p.estimate(last, power)
	if max(a, b) < float64(w.least)-0.5 || min(a, b) > float64(w.most)+0.5 {
		return
	}
	if power > 1 {
		text = text.with(n+digits, squared+Symbol(power-2))
	}
	for x := first; x <= last; x++ {
		if value, ok := w.fits(p.sum.plus(p.product(whole(x).pow(power)))); ok {
			w.keep(withNumber(text, n, digits, x), value)
		}
	}
}

// estimate returns about the value that p has with the factor base^power.
func (p *partial) estimate(base int64, power int) float64 {
	x := 1.0
	for range power {
		x *= float64(base)
	}
	if p.divide {
		x = 1 / x
	}
	return p.sum.float() + p.term.float()*x
}

// base continues after a number or a closing bracket whose value is x.
func (w *writer) base(text Equation, n int, p *partial, x ratio) {
	w.factor(text, n, p, x)
	if w.powers && n < w.length {
		w.factor(text.with(n, squared), n+1, p, x.pow(2))
		w.factor(text.with(n, cubed), n+1, p, x.pow(3))
	}
}

// factor continues after a whole factor whose value is x.
func (w *writer) factor(text Equation, n int, p *partial, x ratio) {
	term := p.product(x)
	sum := p.sum.plus(term)
	switch {
	case !sum.defined():
		return
	case n == w.length:
		if value, ok := w.fits(sum); ok && p.outer == nil && (w.zeros || text.hasOperation()) {
			w.keep(text, value)
		}
		return
	case p.outer != nil:
		w.base(text.with(n, closing), n+1, p.outer, sum)
	}
	if n+1 < w.length {
		w.operand(text.with(n, plus), n+1, &partial{sum, whole(1), false, p.outer})
		w.operand(text.with(n, minus), n+1, &partial{sum, whole(-1), false, p.outer})
		w.operand(text.with(n, times), n+1, &partial{p.sum, term, false, p.outer})
		w.operand(text.with(n, over), n+1, &partial{p.sum, term, true, p.outer})
	}
}

// fits returns r as an integer, if it is one that fills the right side.
func (w *writer) fits(r ratio) (int64, bool) {
	if !r.defined() || r.num%r.den != 0 {
		return 0, false
	}
	value := r.num / r.den
	return value, w.least <= value && value <= w.most
}

func (w *writer) keep(left Equation, value int64) {
	w.found = append(w.found, withNumber(left.with(w.length, equals), w.length+1, w.tiles-w.length-1, value))
}

// withNumber writes x on the given number of tiles, starting at tile n.
func withNumber(e Equation, n, digits int, x int64) Equation {
	for i := n + digits - 1; i >= n; i-- {
		e = e.with(i, zero+Symbol(x%10))
		x /= 10
	}
	return e
}
