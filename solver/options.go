package solver

import (
	"fmt"
	"strings"

	"github.com/nerdle-player/nerdle/dict"
)

// A Strategy is a way to choose a guess. Remaining ties go to the first guess
// in sorted order.
type Strategy string

// The strategies.
const (
	Best    Strategy = "best"    // the fewest guesses that it can find, among all answers
	Entropy Strategy = "entropy" // the most information, among all answers; on a tie, a candidate
	Pool    Strategy = "pool"    // the smallest expected pool, among the candidates
	Random  Strategy = "random"  // any candidate, from the seed
)

// Strategies returns every strategy, strongest first.
func Strategies() []Strategy { return []Strategy{Best, Entropy, Pool, Random} }

// ParseStrategy finds a strategy by its name, in either letter case.
func ParseStrategy(name string) (Strategy, error) {
	for _, s := range Strategies() {
		if strings.EqualFold(name, string(s)) {
			return s, nil
		}
	}
	return "", fmt.Errorf("unknown strategy %.40q; use best, entropy, pool or random", name)
}

// Options say how a [Solver] plays. The zero value is the strongest play on
// the site's default settings.
type Options struct {
	Strategy Strategy      // Best if empty
	Opener   dict.Equation // the first guess, in place of the strategy's own
	Exact    bool          // only the answer itself wins, not a rearrangement
	Wide     bool          // wide guesses may be played too
	Seed     uint64        // for Random
}
