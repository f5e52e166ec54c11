package solver

import "github.com/nerdle-player/nerdle/dict"

// The openers are all that the solver stores. Each is the first line of one of
// these commands:
//
//	best, up to eight tiles   nerdle openers GAME --prove [--exact]
//	best, maxi                nerdle openers maxi --by splits
//	entropy                   nerdle openers GAME --by entropy [--wide]
//	pool                      nerdle openers GAME --by pool
//
// A game with several boards opens as one of its boards would.
var openers = map[int]struct{ best, bestExact, entropy, pool string }{
	5:  {"3+2=5", "5-1=4", "4-1=3", "4-1=3"},
	6:  {"4*7=28", "4*7=28", "4*7=28", "28/7=4"},
	7:  {"2+69=71", "5+26=31", "6+18=24", "6+18=24"},
	8:  {"54-36=18", "54-36=18", "48-32=16", "48-32=16"},
	10: {"56+4-21=39", "56+4-21=39", "75+2-31=46", "26-3+51=74"},
}

// storedOpener returns the strategy's first guess, or 0 if it has no fixed one.
func storedOpener(game dict.Game, opts Options) dict.Equation {
	switch o := openers[game.Tiles]; {
	case opts.Strategy == Random:
		return 0
	case opts.Strategy == Entropy:
		return dict.MustParse(o.entropy)
	case opts.Strategy == Pool:
		return dict.MustParse(o.pool)
	case opts.Exact:
		return dict.MustParse(o.bestExact)
	default:
		return dict.MustParse(o.best)
	}
}

func (s *Solver) whyOpener() string {
	switch {
	case s.opts.Opener != 0:
		return "the opener that was asked for"
	case s.opts.Strategy == Entropy:
		return "the opener that tells the most"
	case s.opts.Strategy == Pool:
		return "the opener that leaves the smallest expected pool"
	case s.game.Powers:
		return "the opener that splits the answers into the most pools"
	case s.game.Boards > 1:
		return "the opener that needs the fewest guesses on a single board"
	}
	return "the opener that needs the fewest guesses over all answers"
}
