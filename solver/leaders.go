package solver

import (
	"cmp"
	"slices"
)

// leaders keeps the n lowest of a long run of scores. Earlier ones win ties.
type leaders struct {
	n    int
	bar  int64 // a score has to be below it to count
	kept []leader
}

type leader struct {
	index int
	score int64
}

func newLeaders(n int) *leaders { return &leaders{n: n, bar: noLimit} }

func (l *leaders) add(index int, score int64) {
	if l.kept = append(l.kept, leader{index, score}); len(l.kept) == 2*l.n {
		l.trim()
		l.bar = l.kept[l.n-1].score
	}
}

func (l *leaders) trim() {
	slices.SortFunc(l.kept, func(a, b leader) int { return cmp.Or(cmp.Compare(a.score, b.score), a.index-b.index) })
	l.kept = l.kept[:min(l.n, len(l.kept))]
}

// indexes returns those of the lowest scores, lowest first.
func (l *leaders) indexes() []int {
	l.trim()
	indexes := make([]int, len(l.kept))
	for i, kept := range l.kept {
		indexes[i] = kept.index
	}
	return indexes
}

// lowest returns the indexes of the n lowest scores, lowest first.
func lowest(scores []int64, n int) []int {
	best := newLeaders(n)
	for i, score := range scores {
		if score < best.bar {
			best.add(i, score)
		}
	}
	return best.indexes()
}
