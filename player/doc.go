// Package player plays a game of Nerdle to its end.
//
// Start with [Player.Play]. It needs a [solver.Solver] and a [Game], which is
// anything that shows a board and takes a guess. Package browser has the Game
// that drives a real page, and package practice has a site to try it on.
//
// The board is the only state. Each round reads it, stops if it is won or
// full, asks the solver and submits. So a resumed game, a given first row and
// a finished puzzle need no code of their own, and "won" is reported only when
// every board shows a green row.
package player
