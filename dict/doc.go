// Package dict knows the rules of Nerdle: which games there are, which
// equations can be their answers, and when one equation counts as another.
//
// Start with [Lookup], which finds a [Game]. [Game.Answers] generates its
// answer list with exact arithmetic, and [Game.Check] says which rule an
// equation breaks. No list is stored. Everything is safe for concurrent use.
package dict
