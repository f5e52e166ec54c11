package solver

import "slices"

// With several boards, every answer has to be entered, and entering one also
// grades it on the other boards for free. So a guess need not tell apart the
// candidates that those free guesses probably will. It should spend itself on
// the others, such as 3*8=24 and 8*3=24, and it should leave some board with a
// known answer, or there is no free guess to start with.

const (
	// lookAheadGuesses is how many of the best guesses get this closer look.
	lookAheadGuesses = 250
	// lookAheadAnswers is the largest pool for which it is affordable.
	lookAheadAnswers = 200
)

// lookAhead takes the best of the guesses, and estimates their misses again
// with the free guesses taken into account.
func (t turn) lookAhead(s *scratch, fields []*field, guesses []guess, scores []int64) ([]guess, []int64) {
	if slices.ContainsFunc(fields, func(f *field) bool { return len(f.pool) > lookAheadAnswers }) {
		return guesses, scores
	}
	best := t.candidateGuesses(len(fields) * lookAheadAnswers)
	for _, i := range lowest(scores, lookAheadGuesses) {
		best = append(best, guesses[i])
	}
	scores = make([]int64, len(best))
	stuck := slices.Repeat([]int64{unit}, len(best)) // the chance that no board is settled
	for _, f := range fields {
		s.loadPool(f.pool)
		confusion := confusion(s, f, fields)
		for i := range best {
			misses, unsettled := confused(s.grade(&best[i]), f.pool, confusion)
			scores[i] += misses - f.chance(best[i].eq)
			stuck[i] = stuck[i] * unsettled / unit
		}
	}
	for i := range scores {
		scores[i] += stuck[i] / 2 // then the next guess is a toss-up at best
	}
	return best, scores
}

// confusion returns, at [i][j] for j < i, the chance that the answers of all
// the other boards get the same grades from candidates i and j of f, whose pool
// is loaded.
func confusion(s *scratch, f *field, fields []*field) [][]int64 {
	chances := make([][]int64, len(f.pool))
	for i := range chances {
		chances[i] = slices.Repeat([]int64{unit}, i)
	}
	for _, other := range fields {
		if other == f {
			continue
		}
		same := make([]int64, len(f.pool)*len(f.pool))
		for _, a := range other.pool {
			codes := s.grade(new(newGuess(a.eq)))
			for i, c := range codes {
				for j, earlier := range codes[:i] {
					if c == earlier {
						same[i*len(codes)+j]++
					}
				}
			}
		}
		for i, row := range chances {
			for j := range row {
				row[j] = row[j] * same[i*len(f.pool)+j] / int64(len(other.pool))
			}
		}
	}
	return chances
}

// confused returns two chances for a guess that got the given codes from p:
// that the answer will cost a miss even after the free guesses, and that it is
// not yet known before them.
func confused(codes []code, p pool, confusion [][]int64) (misses, unsettled int64) {
	var rivalled [lookAheadAnswers]int64
	for i, c := range codes {
		apart := int64(unit) // from every candidate that would be tried before it
		for j, earlier := range codes[:i] {
			if c == earlier && p[i].class != p[j].class {
				apart = apart * (unit - confusion[i][j]) / unit
				rivalled[i], rivalled[j] = unit, unit
			}
		}
		misses += unit - apart
	}
	for _, r := range rivalled[:len(p)] {
		unsettled += r
	}
	return misses / int64(len(p)), unsettled / int64(len(p))
}
