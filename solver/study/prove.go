package study

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/nerdle-player/nerdle/dict"
	"github.com/nerdle-player/nerdle/solver"
)

// A Proof says that, guessing only from the answer list and winning every
// answer within the game's rows, no play takes fewer than Total guesses over
// all answers.
type Proof struct {
	Game    string          `json:"game"`
	Rule    string          `json:"rule"`
	Wide    bool            `json:"wide"` // guesses after the first came from the wide list
	Opener  dict.Equation   `json:"opener"`
	Total   int             `json:"total"`
	Mean    float64         `json:"mean"`
	Ties    []dict.Equation `json:"ties"` // other openers with the same total
	Openers int             `json:"openers"`
	Resumed int             `json:"resumed"` // openers settled by an earlier run
}

// A verdict settles one opener: its total, or a lower bound that was above the
// best total at the time. The journal of a proof has a line for each, such as
// "54-36=18 = 52226;" or "1+1+8=10 >= 52290;". The semicolon shows that the
// line was written to its end.
type verdict struct {
	total int
	exact bool
}

// Provable returns an error unless [Prove] can cover game.
func Provable(game dict.Game) error {
	if game.Boards > 1 || game.Powers || game.Given != dict.NotGiven {
		return fmt.Errorf("the opener of %s cannot be proved; classic, midi, mini and micro can", game.Name)
	}
	return nil
}

// Prove finds the best opener for [solver.Best] by going through every answer,
// starting with the opener of s. It reads the journal, skips the openers that
// an earlier run with the same game and rule settled, and appends the rest.
func Prove(ctx context.Context, s *solver.Solver, journal io.ReadWriter, progress Progress) (Proof, error) {
	game := s.Game()
	if err := Provable(game); err != nil {
		return Proof{}, err
	}
	first, err := s.Next(solver.Position{})
	if err != nil {
		return Proof{}, err
	}
	p := prover{solver: s, journal: journal, best: math.MaxInt32}
	if err := p.resume(); err != nil {
		return Proof{}, err
	}
	proof := Proof{Game: game.Name, Rule: Rule(s.Options().Exact), Wide: s.Options().Wide, Openers: len(game.Answers()), Ties: []dict.Equation{}}
	todo := slices.DeleteFunc(slices.Clone(game.Answers()), p.settled)
	proof.Resumed = proof.Openers - len(todo)
	// A scattered order makes the pace even, and so the time left right.
	const scatter = 0x9e3779b97f4a7c15
	slices.SortFunc(todo, func(a, b dict.Equation) int { return cmp.Compare(a*scatter, b*scatter) })

	advance := progress.counter(proof.Resumed, proof.Openers)
	if err := p.settle(first.Guess); err != nil {
		return Proof{}, err
	}
	err = forEach(ctx, len(todo), shared(func(i int) error {
		defer advance(1)
		return p.settle(todo[i])
	}))
	if err != nil {
		return Proof{}, err
	}

	for e, v := range p.verdicts {
		if v.exact && v.total == p.best {
			proof.Ties = append(proof.Ties, e)
		}
	}
	slices.Sort(proof.Ties)
	i := max(0, slices.Index(proof.Ties, first.Guess))
	proof.Opener = proof.Ties[i]
	proof.Ties = slices.Delete(proof.Ties, i, i+1)
	proof.Total, proof.Mean = p.best, float64(p.best)/float64(proof.Openers)
	return proof, nil
}

// Rule names the rule for winning: "exact" or "commutative".
func Rule(exact bool) string {
	if exact {
		return "exact"
	}
	return "commutative"
}

type prover struct {
	solver *solver.Solver

	mu       sync.Mutex
	journal  io.ReadWriter
	verdicts map[dict.Equation]verdict
	best     int
}

// resume reads the journal. A damaged line only means that its opener is done
// again.
func (p *prover) resume() error {
	text, err := io.ReadAll(p.journal)
	if err == nil && len(text) > 0 && text[len(text)-1] != '\n' {
		_, err = io.WriteString(p.journal, "\n")
	}
	if err != nil {
		return fmt.Errorf("opening the journal of the proof: %w", err)
	}
	p.verdicts = map[dict.Equation]verdict{}
	for line := range strings.Lines(string(text)) {
		var opener, relation string
		var total int
		if _, err := fmt.Sscanf(line, "%s %s %d;", &opener, &relation, &total); err != nil {
			continue
		}
		if e, err := dict.Parse(opener); err == nil {
			p.note(e, verdict{total, relation == "="})
		}
	}
	return nil
}

func (p *prover) note(opener dict.Equation, v verdict) {
	p.verdicts[opener] = v
	if v.exact {
		p.best = min(p.best, v.total)
	}
}

func (p *prover) settled(opener dict.Equation) bool {
	v := p.verdicts[opener]
	return v.exact || v.total > p.best
}

func (p *prover) settle(opener dict.Equation) error {
	p.mu.Lock()
	settled, limit := p.settled(opener), p.best
	p.mu.Unlock()
	if settled {
		return nil
	}
	total := p.solver.Total(opener, limit)

	p.mu.Lock()
	defer p.mu.Unlock()
	p.note(opener, verdict{total, total <= limit})
	relation := ">="
	if total <= limit {
		relation = "="
	}
	if _, err := fmt.Fprintf(p.journal, "%s %s %d;\n", opener, relation, total); err != nil {
		return fmt.Errorf("writing the journal of the proof: %w", err)
	}
	return nil
}
