package solver

import (
	"fmt"
	"math/rand/v2"
	"sync"

	"github.com/nerdle-player/nerdle/dict"
)

// A Puzzle is what a site sets: an answer for each board, and in some games
// the first row. A [Solver] never sees one; it is for whoever plays the site's
// part.
type Puzzle struct {
	Answers []dict.Equation
	Given   dict.Equation // or 0
}

// Deal returns a random puzzle of game. Its answers are all different.
func Deal(game dict.Game, rng *rand.Rand) Puzzle {
	list := game.Answers()
	for {
		var answers []dict.Equation
		for len(answers) < game.Boards {
			answers = append(answers, without([]dict.Equation{list[rng.IntN(len(list))]}, answers)...)
		}
		if p, err := NewPuzzle(game, answers, rng); err == nil {
			return p
		}
	}
}

// NewPuzzle returns the puzzle of game that has the given answers. Any given
// row is random: for speed another answer, and for instant a shuffle with one
// green tile that no other answer fits.
func NewPuzzle(game dict.Game, answers []dict.Equation, rng *rand.Rand) (Puzzle, error) {
	if len(answers) != game.Boards {
		return Puzzle{}, fmt.Errorf("%s takes one answer for each board, which is %d, and got %d", game.Name, game.Boards, len(answers))
	}
	p := Puzzle{Answers: answers}
	switch game.Given {
	case dict.GivenAnswer:
		for list := game.Answers(); p.Given == 0 || game.Wins(p.Given, answers[0]); {
			p.Given = list[rng.IntN(len(list))]
		}
	case dict.GivenShuffle:
		if p.Given = clue(answers[0], rng); p.Given == 0 {
			return Puzzle{}, fmt.Errorf("%s cannot be set in %s, since no shuffle with one green tile tells it from the other answers; choose another", answers[0], game.Name)
		}
	case dict.NotGiven:
	}
	return p, nil
}

// anagrams groups the classic answers by their tiles.
var anagrams = sync.OnceValue(func() map[dict.Equation][]dict.Equation {
	groups := map[dict.Equation][]dict.Equation{}
	for _, e := range dict.Classic().Answers() {
		groups[e.Sorted()] = append(groups[e.Sorted()], e)
	}
	return groups
})

// clue returns a shuffle of answer that gives it away, or 0 if it finds none.
func clue(answer dict.Equation, rng *rand.Rand) dict.Equation {
	const tries = 20_000
	tiles := answer.Symbols()
	rivals := without(anagrams()[answer.Sorted()], []dict.Equation{answer})
	for range tries {
		rng.Shuffle(len(tiles), func(i, j int) { tiles[i], tiles[j] = tiles[j], tiles[i] })
		shuffle := dict.Of(tiles)
		row := Row{shuffle, Score(shuffle, answer)}
		if row.Grade.count(Green) == 1 && len(fitting(rivals, Board{row})) == 0 {
			return shuffle
		}
	}
	return 0
}

// Judge returns the grade of guess on each board, as the site gives it. Unless
// exact is set, a rearranged answer is all green.
func (p Puzzle) Judge(game dict.Game, guess dict.Equation, exact bool) []Grade {
	grades := make([]Grade, len(p.Answers))
	for i, answer := range p.Answers {
		grades[i] = Score(guess, answer)
		if !exact && grades[i].count(Black) == 0 && game.Wins(guess, answer) {
			grades[i] = Score(answer, answer)
		}
	}
	return grades
}
