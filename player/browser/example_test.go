package browser_test

import (
	"context"
	"fmt"
	"log"

	"github.com/nerdle-player/nerdle/dict"
	"github.com/nerdle-player/nerdle/player"
	"github.com/nerdle-player/nerdle/player/browser"
	"github.com/nerdle-player/nerdle/player/practice"
	"github.com/nerdle-player/nerdle/solver"
)

// This plays a game on the practice site, in a real browser.
func Example() {
	game := dict.Classic()
	s, err := solver.New(game, solver.Options{})
	if err != nil {
		log.Fatal(err)
	}
	path, err := browser.Find("", false)
	if err != nil {
		log.Fatal(err)
	}
	site, err := practice.Start(practice.Options{Answers: []dict.Equation{dict.MustParse("9/6*8=12")}})
	if err != nil {
		log.Fatal(err)
	}
	defer site.Close()

	page := browser.New(game, browser.Options{Browser: path, Addresses: site.Addresses(game), Flags: []string{browser.LoopbackOnly}})
	defer page.Close()
	result, err := player.Player{Solver: s}.Play(context.Background(), page)
	fmt.Println(result.Outcome, result.Answers, err)
	// Output: won [9/6*8=12] <nil>
}
