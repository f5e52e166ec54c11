// Package study does the work that takes a whole answer list: it plays every
// answer, ranks the openers, and proves which opener is best.
//
// Start with [Bench], which measures a solver. [Rank] and [RankByMean] order
// the openers, and [Prove] goes through all of them. Each uses every core,
// stops when its context is done, and gives the same result on any number of
// cores.
package study
