package browser

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/nerdle-player/nerdle/dict"
	"github.com/nerdle-player/nerdle/player/practice"
)

var (
	soakGames = flag.Int("soak.games", 10, "how many games TestSoak plays")
	soakSeed  = flag.Uint64("soak.seed", 1, "the seed of their answers and faults")
)

// TestSoak plays each of the games in turn, with random answers and a random
// mix of faults. It checks every report, and TestMain checks for leaks.
func TestSoak(t *testing.T) {
	t.Parallel()
	games := dict.Games()
	for i := range *soakGames {
		rng := rand.New(rand.NewPCG(*soakSeed, uint64(i)))
		game := games[i%len(games)]
		opts := practice.Options{Seed: rng.Uint64(), Now: fixedDay}
		for _, info := range practice.Faults() {
			if odds := 6; !info.Fatal && rng.IntN(odds) == 0 && (info.Fault != "won" || rng.IntN(odds) == 0) {
				opts.Faults = append(opts.Faults, info.Fault)
			}
		}
		harms := map[int]func(*Game){0: crashTab, 1: killBrowser}
		kind, row := rng.IntN(12), 1+rng.IntN(3)
		t.Run(fmt.Sprint(i, "-", game.Name), func(t *testing.T) {
			t.Parallel()
			t.Log(opts.Faults)
			r := newRig(t, game.Name, opts)
			r.before = func(g *Game, next int) {
				if harm := harms[kind]; harm != nil && next == row {
					delete(harms, kind)
					harm(g)
				}
			}
			r.win()
		})
	}
}
