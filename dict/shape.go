package dict

// A Shape says how much a maxi answer looks like the ones that the site sets.
// Its makers' rules are not published, so this comes from 100 real answers.
// Shapes compare in order of likelihood.
type Shape int

// The shapes, likeliest first.
const (
	// Bracketed answers have brackets that change the value. Real answers
	// have them far more often than the list does.
	Bracketed Shape = iota
	// Plain answers have nothing that speaks for or against them.
	Plain
	// Unseen answers do what no real one did: start with a bracket, bracket a
	// single number, raise a number of two or more digits, or have four digits
	// on the right.
	Unseen
)

// Shape returns the shape of e, which must be an answer. Every answer of up to
// eight tiles is [Plain].
func (e Equation) Shape() Shape {
	if e.Len() < MaxTiles {
		return Plain
	}
	digits := 0 // how many stand just before tile i
	for i := range e.Len() {
		switch s := e.At(i); {
		case s.isDigit():
			digits++
			continue
		case s == opening && i == 0,
			s == closing && digits > 0 && e.At(i-digits-1) == opening,
			s >= squared && digits > 1:
			return Unseen
		}
		digits = 0
	}
	switch {
	case digits >= 4:
		return Unseen
	case e.has(opening) && e.needsBrackets():
		return Bracketed
	}
	return Plain
}

func (e Equation) needsBrackets() bool {
	var bare []Symbol
	for _, s := range e.Symbols() {
		if s != opening && s != closing {
			bare = append(bare, s)
		}
	}
	return !Game{Tiles: len(bare), Powers: true}.Accepts(Of(bare))
}
