package hint

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/nerdle-player/nerdle/dict"
	"github.com/nerdle-player/nerdle/internal/textfile"
	"github.com/nerdle-player/nerdle/solver"
)

// A Dialogue suggests guesses and takes their colours, a line at a time.
type Dialogue struct {
	Solver *solver.Solver
	Show   func(Advice) error
	// Talk gets the prompts and the complaints.
	Talk io.Writer

	positions []solver.Position // the last is the current one
	guess     dict.Equation     // that bare colours belong to
	slip      error             // why nothing fits the current position
}

const help = `Type the colours that the guess got, such as GPBBBGPB (G green, P purple, B black).
If you played another guess, type it first: 12+35=47 GPBBBGPB. Also: undo, quit.`

// Run talks until the puzzle is solved or the input ends. If no equation fits
// the rows at that point, it returns that error.
func (d *Dialogue) Run(ctx context.Context, in io.Reader) error {
	d.positions = []solver.Position{{}}
	if fmt.Fprintln(d.Talk, help); d.Solver.Game().Boards > 1 {
		fmt.Fprintln(d.Talk, "Put commas between the colours of the boards.")
	}
	if err := d.advise(); err != nil {
		return err
	}
	lines, readErr := readLines(ctx, in)
	for !d.current().Won() {
		fmt.Fprint(d.Talk, d.prompt())
		select {
		case <-ctx.Done():
			fmt.Fprintln(d.Talk)
			return context.Cause(ctx)
		case line, ok := <-lines:
			if word := strings.ToLower(strings.TrimSpace(line)); !ok || word == "quit" || word == "q" || word == "exit" {
				if fmt.Fprintln(d.Talk); !ok {
					return errors.Join(*readErr, d.slip)
				}
				return d.slip
			}
			if err := d.take(line); err != nil {
				return err
			}
		}
	}
	return nil
}

// readLines reads in the background, so that a signal can end the wait. The
// error is valid once the channel is closed.
func readLines(ctx context.Context, in io.Reader) (<-chan string, *error) {
	lines, err := make(chan string), new(error)
	go func() {
		defer close(lines)
		scanner := bufio.NewScanner(textfile.NewReader(in))
		for scanner.Scan() {
			select {
			case lines <- scanner.Text():
			case <-ctx.Done():
				return
			}
		}
		if scanner.Err() != nil {
			*err = fmt.Errorf("reading the rows: %w; give one short row on each line", scanner.Err())
		}
	}()
	return lines, err
}

func (d *Dialogue) current() solver.Position { return d.positions[len(d.positions)-1] }

func (d *Dialogue) prompt() string {
	switch {
	case d.slip != nil:
		return "undo> "
	case d.guess == 0:
		return "the given row and its colours> "
	}
	return fmt.Sprintf("colours of %s> ", d.guess)
}

func (d *Dialogue) take(line string) error {
	game := d.Solver.Game()
	switch strings.ToLower(strings.TrimSpace(line)) {
	case "":
		return nil
	case "help", "?":
		fmt.Fprintln(d.Talk, help)
		return nil
	case "undo", "u", "back":
		if len(d.positions) == 1 {
			fmt.Fprintln(d.Talk, "There is nothing to undo.")
			return nil
		}
		d.positions = d.positions[:len(d.positions)-1]
		return d.advise()
	}
	if d.slip != nil {
		return d.advise() // which says again what is wrong
	}
	if guess, err := parseGuess(game, line); err == nil && strings.Contains(line, "=") {
		d.guess = guess // its colours follow on the next line
		return nil
	}
	next, err := addRow(game, d.current(), d.guess, line)
	if err != nil {
		fmt.Fprintf(d.Talk, "Not taken: %v.\n", err)
		return nil
	}
	d.positions = append(d.positions, next)
	return d.advise()
}

func (d *Dialogue) advise() error {
	d.guess, d.slip = 0, nil
	if d.current().Played() < d.Solver.Game().GivenRows() {
		return nil
	}
	advice, err := Advise(d.Solver, d.current())
	if err != nil {
		d.slip = err
		fmt.Fprintf(d.Talk, "Sorry: %v. Type undo to take back the last row.\n", err)
		return nil
	}
	d.guess = advice.Guess
	return d.Show(advice)
}
