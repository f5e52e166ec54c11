package history

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/nerdle-player/nerdle/player"
)

// PracticeSite is the site of games on the practice site.
const PracticeSite = "practice"

// maxRows is more than any board has.
const maxRows = 100

// parse reads a record. It passes over fields that it does not know, which a
// later version may have added, and checks all that its readers rely on.
func parse(line []byte) (player.Result, error) {
	var r player.Result
	if err := json.Unmarshal(line, &r); err != nil {
		if _, ok := errors.AsType[*json.SyntaxError](err); ok {
			return r, fmt.Errorf("it is cut short or is not JSON (%w)", err)
		}
		return r, err
	}
	tidy := func(name string) string { return strings.ToLower(strings.TrimSpace(name)) }
	r.Game, r.Outcome, r.Site = tidy(r.Game), player.Outcome(tidy(string(r.Outcome))), strings.TrimSpace(r.Site)
	switch {
	case r.Version < 1 || r.Game == "" || r.Date == 0:
		return r, errors.New("it lacks a version, a game or a date")
	case !r.Finished() && r.Outcome != player.Failed:
		return r, fmt.Errorf("its outcome is %.20q, not won, lost or error", r.Outcome)
	case r.Guesses < 0 || r.Guesses > maxRows || r.Outcome == player.Won && r.Guesses == 0 && len(r.Rounds) == 0:
		return r, fmt.Errorf("it has %d guesses", r.Guesses)
	}
	for i, round := range r.Rounds {
		for _, grade := range round.Grades {
			if grade.Len() != 0 && grade.Len() != round.Guess.Len() {
				return r, fmt.Errorf("round %d has %d tiles and %d colours", i+1, round.Guess.Len(), grade.Len())
			}
		}
	}
	return r, nil
}
