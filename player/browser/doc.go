// Package browser plays Nerdle in Chrome, Chromium or Edge.
//
// Start with [New], which returns a [player.Game], and call [Game.Close] when
// done. [Find] locates a browser, [DefaultSite] says what is assumed of the
// page, and [Game.Inspect] checks those assumptions without making a guess.
//
// The driver takes one snapshot of the page per poll and interprets it in Go.
// A tile that it cannot read is an error, never a guess. It knows only what the
// page shows: it reads no storage, script or response body, does not disguise
// itself, and stops at a challenge page.
package browser
