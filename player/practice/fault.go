package practice

import (
	"fmt"
	"slices"
	"strings"
)

// A Fault is the name of a switch that makes the site misbehave. Any mix may
// be on. [Faults] lists them.
type Fault string

// FaultInfo describes a [Fault].
type FaultInfo struct {
	Fault Fault
	Does  string
	Fatal bool // no player can win through it
}

var faults = []FaultInfo{
	{"consent-early", "a consent banner from the start", false},
	{"consent-late", "a consent banner a moment after the board", false},
	{"consent-mid", "a consent banner after the first guess", false},
	{"consent-frame", "the banner is a cross-site iframe that takes the focus", false},
	{"consent-no-reject", "the banner has only an Accept button", false},
	{"dialogs", "dialogs open at any moment and swallow keys; some ignore Escape", false},
	{"alerts", "alert() at any moment", false},
	{"exit-buttons", "a focused link or button that leads off the page", false},
	{"stalled-script", "a synchronous third-party script never loads", false},
	{"stalled-image", "a third-party image never loads", false},
	{"late-board", "the board appears late", false},
	{"second-address", "the first address has no board", false},
	{"dropped-keys", "one key in six is lost", false},
	{"click-to-focus", "keys are ignored until the board is clicked", false},
	{"dead-keyboard", "only the on-screen keys work", false},
	{"half-typed", "a row is left half typed, with its cursor in the middle", false},
	{"slow-reveal", "tiles are revealed one by one", false},
	{"transition", "tiles fade to their colours", false},
	{"no-labels", "tiles have no labels", false},
	{"dark", "dark mode", false},
	{"color-blind", "colour-blind mode", false},
	{"reload-early", "the page reloads just after loading", false},
	{"reload-mid", "the page reloads in the middle of the second row", false},
	{"win-redirect", "a win leaves the page and comes back, in classic too", false},
	{"midnight", "midnight passes after the first guess; a finished game reloads at once", false},
	{"begun", "someone has played a row already", false},
	{"won", "the game is already won", false},
	{"commutative-off", "only the answer itself wins", false},
	{"reject", "one true equation is rejected", false},
	{"stale-toast", "a rejection toast stays over good guesses", false},
	{"outside-list", "the answer starts with a zero, so it is not on the list", false},
	{"keep-grading", "a solved board goes on being graded", false},
	{"pre-typed", "the first row comes typed but not submitted", false},
	{"lost", "the game is already lost", true},
	{"http-error", "every address answers 503", true},
	{"challenge", "a challenge page stands in for the game", true},
	{"no-board", "the puzzle cannot be fetched", true},
	{"unknown-colors", "graded tiles have no labels and new colours", true},
	{"unknown-symbol", "graded tiles show a symbol that no game has", true},
	{"contradiction", "the grades fit no equation", true},
}

// Faults lists every fault.
func Faults() []FaultInfo { return slices.Clone(faults) }

// ParseFault finds a fault by its name, in either letter case.
func ParseFault(name string) (Fault, error) {
	names := make([]string, len(faults))
	for i, info := range faults {
		if names[i] = string(info.Fault); strings.EqualFold(name, names[i]) {
			return info.Fault, nil
		}
	}
	return "", fmt.Errorf("unknown fault %.40q; the faults are %s", name, strings.Join(names, ", "))
}
