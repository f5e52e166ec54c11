package solver

import (
	"cmp"
	"slices"
	"sync"

	"github.com/nerdle-player/nerdle/dict"
	"github.com/nerdle-player/nerdle/internal/memo"
)

// A guessList holds the equations that a strategy may choose from, besides
// the candidates themselves.
type guessList struct {
	guesses []guess // sorted
	classes func() map[dict.Class][]dict.Equation
}

type listKey struct {
	tiles int
	wide  bool
}

var guessLists memo.Map[listKey, *guessList]

// maxiGuesses is the size of the sample that stands in for maxi's list.
const maxiGuesses = 12_000

func guessListFor(game dict.Game, wide bool) *guessList {
	return guessLists.Get(listKey{game.Tiles, wide && !game.Powers}, func() *guessList {
		switch {
		case game.Powers:
			return newGuessList(sample(game.Answers(), maxiGuesses))
		case wide:
			return newGuessList(game.Wide())
		}
		return newGuessList(game.Answers())
	})
}

func newGuessList(equations []dict.Equation) *guessList {
	list := &guessList{guesses: make([]guess, len(equations))}
	for i, e := range equations {
		list.guesses[i] = newGuess(e)
	}
	list.classes = sync.OnceValue(func() map[dict.Class][]dict.Equation {
		classes := map[dict.Class][]dict.Equation{}
		for _, e := range equations {
			class := e.Class()
			classes[class] = append(classes[class], e)
		}
		return classes
	})
	return list
}

// sample returns at most n evenly spaced elements of list.
func sample[T any](list []T, n int) []T {
	if len(list) <= n {
		return list
	}
	picked := make([]T, n)
	for i := range picked {
		picked[i] = list[i*len(list)/n]
	}
	return picked
}

// A field is one board's candidates, and the guesses that may be played at them.
type field struct {
	pool    pool
	guesses []guess
	refused []dict.Equation
	winners [][]dict.Equation        // for each class, the guesses that win it
	winner  map[dict.Equation]uint32 // the reverse
	sizes   []int64                  // of each class
}

// newField sorts candidates into classes. Under the exact rule each is alone
// in its own.
func newField(candidates []dict.Equation, list *guessList, refused []dict.Equation, exact bool) *field {
	f := &field{
		pool:    make(pool, len(candidates)),
		guesses: list.guesses,
		refused: refused,
		winner:  make(map[dict.Equation]uint32, len(candidates)),
	}
	add := func(e dict.Equation, class uint32) {
		if _, known := f.winner[e]; !known && !slices.Contains(refused, e) {
			f.winner[e], f.winners[class] = class, append(f.winners[class], e)
		}
	}
	numbers := map[dict.Class]uint32{}
	for i, e := range candidates {
		number := uint32(len(f.winners))
		if exact {
			f.winners = append(f.winners, nil)
		} else if class := e.Class(); numbers[class] != 0 {
			number = numbers[class] - 1
		} else {
			numbers[class], f.winners = number+1, append(f.winners, nil)
			for _, mate := range list.classes()[class] {
				add(mate, number)
			}
		}
		add(e, number)
		f.pool[i] = answer{e, number}
	}
	f.sizes = make([]int64, len(f.winners))
	for _, a := range f.pool {
		f.sizes[a.class]++
	}
	slices.SortStableFunc(f.pool, func(a, b answer) int { return cmp.Compare(a.class, b.class) })
	return f
}

// chance returns how likely a guess is to win at once, in units.
func (f *field) chance(guess dict.Equation) int64 {
	if class, wins := f.winner[guess]; wins {
		return f.sizes[class] * unit / int64(len(f.pool))
	}
	return 0
}
