package dict

// A ratio is an exact fraction, not reduced. A zero denominator marks a value
// that is undefined, and every operation passes that on.
//
// Nothing overflows as long as only powers are checked: a left side has at
// most eight tiles, too few to hold a second large factor beside a power near
// the limit, or to bring one beyond it back to the size of a right side.
type ratio struct{ num, den int64 }

const maxBase = 100_000 // the largest numerator or denominator that pow raises

func whole(n int64) ratio { return ratio{n, 1} }

func (a ratio) defined() bool { return a.den != 0 }

func (a ratio) float() float64 { return float64(a.num) / float64(a.den) }

func (a ratio) plus(b ratio) ratio { return ratio{a.num*b.den + b.num*a.den, a.den * b.den} }

func (a ratio) times(b ratio) ratio { return ratio{a.num * b.num, a.den * b.den} }

func (a ratio) pow(n int) ratio {
	switch {
	case n == 1:
		return a
	case max(a.num, -a.num, a.den, -a.den) > maxBase:
		return ratio{}
	case n == 2:
		return a.times(a)
	}
	return a.times(a).times(a)
}
