// Package practice serves Tally, a playable equation game with the markup and
// habits of the real Nerdle site, on loopback.
//
// Start with [Start], and open [Site.URL] in a browser or give
// [Site.Addresses] to a driver. The page grades in its own JavaScript, so it
// and the solver check each other. Each [Fault] makes it misbehave in one way.
package practice
