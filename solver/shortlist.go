package solver

import (
	"slices"

	"github.com/nerdle-player/nerdle/dict"
	"github.com/nerdle-player/nerdle/internal/memo"
)

// Maxi has too many answers to grade each as a guess. But a grade is made of
// terms, and what a term tells by itself is quick to measure. The guesses whose
// terms tell the most in sum are the ones worth grading.

const (
	shortlistGuesses = 3000
	shortlistAnswers = 400 // the sample on which terms are measured
)

// A termIndex holds the terms of every answer of a game.
type termIndex struct {
	byAnswer [][dict.MaxTiles]term
	distinct []term
}

var termIndexes memo.Map[int, *termIndex]

func termIndexFor(game dict.Game) *termIndex {
	return termIndexes.Get(game.Tiles, func() *termIndex {
		index := &termIndex{byAnswer: make([][dict.MaxTiles]term, len(game.Answers()))}
		var seen [termLimit]bool
		for i, e := range game.Answers() {
			index.byAnswer[i] = newGuess(e).terms
			for _, t := range index.byAnswer[i] {
				if !seen[t] {
					seen[t], index.distinct = true, append(index.distinct, t)
				}
			}
		}
		return index
	})
}

// shortlist returns the answers of game that promise most as guesses against
// the candidates.
func shortlist(s *scratch, game dict.Game, candidates []dict.Equation) []guess {
	index := termIndexFor(game)
	s.load(sample(candidates, shortlistAnswers))
	var left [1 << 16]int32 // the disorder that each term leaves, less that of no term
	var nothing int64
	for _, t := range slices.Concat([]term{0}, index.distinct) {
		var sum int64
		for _, size := range s.pools(&guess{terms: [dict.MaxTiles]term{t}}) {
			sum += disorder(size)
		}
		if t == 0 {
			nothing = sum
		}
		left[t] = int32((sum - nothing) / shortlistAnswers / 16)
	}
	best := newLeaders(shortlistGuesses)
	for i := range index.byAnswer {
		t := &index.byAnswer[i]
		score := int64(left[t[0]] + left[t[1]] + left[t[2]] + left[t[3]] + left[t[4]] + left[t[5]] + left[t[6]] + left[t[7]] + left[t[8]] + left[t[9]])
		if score < best.bar {
			best.add(i, score)
		}
	}
	answers := game.Answers()
	var guesses []guess
	for _, i := range slices.Sorted(slices.Values(best.indexes())) {
		guesses = append(guesses, guess{answers[i], index.byAnswer[i]})
	}
	return guesses
}
