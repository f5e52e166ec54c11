// Package solver chooses Nerdle guesses.
//
// Start with [New], then call [Solver.Next] with the rows on the board. The
// move is a function of the [Position] and the [Options] alone. Work is
// budgeted in steps and scored in integers, so every machine gives the same
// move, and nothing but the openers is stored.
//
// There is one grading function, [Score]. Every other question is asked by
// grading: an answer is a candidate if it would have given the grades seen,
// and a guess is good if its grades split the candidates into small pools.
package solver
