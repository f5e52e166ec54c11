// Package hint helps a person who is playing by hand. It reads rows as people
// type or paste them, and says what to guess next.
package hint

import (
	"errors"
	"fmt"
	"strings"

	"github.com/nerdle-player/nerdle/dict"
	"github.com/nerdle-player/nerdle/solver"
)

const maxRow = 2 << 10 // bytes; four boards of emoji take a tenth of that

// ParseRows reads the rows of a command line. A row that was not quoted can be
// spread over several arguments.
func ParseRows(game dict.Game, args []string) (solver.Position, error) {
	var p solver.Position
	for len(args) > 0 {
		// The row is the shortest run of arguments that makes one. A second colon
		// or = belongs to the next.
		var next solver.Position
		var err error
		n := 0
		for n < len(args) {
			text := strings.Join(args[:n+1], " ")
			if n > 0 && (strings.Count(text, ":") > 1 || strings.Count(text, "=") > 1) {
				break
			}
			n++
			if next, err = addRow(game, p, 0, text); err == nil {
				break
			}
		}
		if err != nil {
			return p, fmt.Errorf("row %d: %w", p.Played()+1, err)
		}
		p, args = next, args[n:]
	}
	return p, nil
}

// addRow returns p with one more row. The text is a guess and its colours, or
// only the colours of the suggested guess, if there is one.
func addRow(game dict.Game, p solver.Position, suggested dict.Equation, text string) (solver.Position, error) {
	if len(text) > maxRow {
		return p, fmt.Errorf("the row is longer than %d bytes; write it as GUESS:COLOURS", maxRow)
	}
	if p.Won() {
		return p, errors.New("the rows before it solve the puzzle; leave it out")
	}
	guess, colors := suggested, text
	if strings.ContainsAny(text, ":=") || suggested == 0 {
		var guessText string
		var err error
		guessText, colors = cutRow(game, text)
		if guess, err = parseGuess(game, guessText); err != nil {
			return p, err
		}
	}
	grades, err := parseGrades(game, p, colors)
	if err != nil {
		return p, err
	}
	return p.After(guess, grades), nil
}

// cutRow parts a guess from its colours: at a colon, or else after as many
// tiles as a row has.
func cutRow(game dict.Game, text string) (guess, colors string) {
	if guess, colors, ok := strings.Cut(text, ":"); ok {
		return guess, colors
	}
	for i := range text {
		if e, err := dict.Parse(text[:i]); err == nil && e.Len() == game.Tiles {
			return text[:i], text[i:]
		}
	}
	return text, ""
}

func parseGuess(game dict.Game, text string) (dict.Equation, error) {
	guess, err := dict.Parse(text)
	if err != nil || guess.Len() == game.Tiles {
		return guess, err
	}
	remedy := "check it"
	if other, err := dict.ForEquation(guess); err == nil {
		remedy = fmt.Sprintf("check it, or name the game, as in \"nerdle hint %s\"", other.Name)
	}
	return 0, fmt.Errorf("%s has %d tiles, and %s has %d; %s", guess, guess.Len(), game.Name, game.Tiles, remedy)
}

// parseGrades returns a grade for each board. The colours of a solved board
// may be given, left empty, written as a dash, or left out altogether.
func parseGrades(game dict.Game, p solver.Position, text string) ([]solver.Grade, error) {
	var open []int
	for i := range game.Boards {
		if i >= len(p.Boards) || !p.Boards[i].Won() {
			open = append(open, i)
		}
	}
	parts := strings.Split(strings.NewReplacer(";", ",", "|", ",", "/", ",", "-", "").Replace(text), ",")
	if words := strings.Fields(text); len(parts) == 1 && len(open) > 1 && (len(words) == len(open) || len(words) == game.Boards) {
		parts = words
	}
	if len(parts) != len(open) && len(parts) != game.Boards {
		return nil, fmt.Errorf("there are colours for %d of %d boards; give each board's, with commas between", len(parts), game.Boards)
	}
	grades := make([]solver.Grade, game.Boards)
	for n, board := range open {
		if len(parts) == game.Boards {
			n = board
		}
		grade, err := solver.ParseGrade(parts[n])
		if err != nil {
			return nil, err
		}
		if grade.Len() != game.Tiles {
			return nil, fmt.Errorf("there are %d colours for %d tiles; write the row as GUESS:COLOURS, with G, P or B for each tile", grade.Len(), game.Tiles)
		}
		grades[board] = grade
	}
	return grades, nil
}
