package browser

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/nerdle-player/nerdle/dict"
	"github.com/nerdle-player/nerdle/player"
	"github.com/nerdle-player/nerdle/solver"
)

// A view is a snapshot whose boards have been read.
type view struct {
	*snapshot
	player.State
	board int // the first that is unsolved
	typed row // its current row
}

func (v *view) played() int { return v.Position().Played() }

// A cell names a row of a board to js/page.js.
type cell struct {
	Board int `json:"board"`
	Row   int `json:"row"`
}

func (v *view) current() cell { return cell{v.board, v.played()} }

// view reads the boards of s, which must have the game's shape.
func (r reader) view(s *snapshot) (*view, error) {
	v := &view{snapshot: s, board: -1}
	for i, rows := range s.Boards {
		board, next, err := r.board(rows)
		if err != nil {
			if len(s.Boards) > 1 {
				err = fmt.Errorf("board %d, %w", i+1, err)
			}
			return nil, err
		}
		if v.board < 0 && !board.Won() {
			v.board, v.typed = i, next
		}
		v.State.Boards, v.Rows = append(v.State.Boards, board), max(v.Rows, len(rows))
	}
	for i, board := range v.State.Boards {
		if !board.Won() && len(board) < v.played() {
			return nil, fmt.Errorf("board %d has %d graded rows, and another has %d", i+1, len(board), v.played())
		}
	}
	if !slices.Contains(v.typed.symbols[:len(s.Boards[0][0])], 0) {
		v.Typed = v.typed.equation()
	}
	return v, nil
}

// extends reports whether v has every row that an earlier view had.
func (v *view) extends(earlier *view) bool {
	return slices.EqualFunc(v.State.Boards, earlier.State.Boards, func(now, then solver.Board) bool {
		return len(now) >= len(then) && slices.Equal(now[:len(then)], then)
	})
}

func (v *view) sameRows(w *view) bool { return v.played() == w.played() && v.extends(w) }

var puzzleNumber = regexp.MustCompile(`#\s*(\d{1,2},\d{3}|\d{1,5})\b`)

// number returns the puzzle's number in the header, or 0.
func (s *snapshot) number() int {
	match := puzzleNumber.FindStringSubmatch(s.Header)
	if match == nil {
		return 0
	}
	n, _ := strconv.Atoi(strings.ReplaceAll(match[1], ",", "")) // it is all digits
	return n
}

// checkShape returns an error if the boards of s, of which there is at least
// one, are not those of game. The height of a board is not known for every
// game, so it counts only where it is that of another.
func (s *snapshot) checkShape(game dict.Game) error {
	boards, rows, tiles := len(s.Boards), 0, 0
	for _, board := range s.Boards {
		if len(board) == 0 || slices.ContainsFunc(board, func(row []tile) bool { return len(row) == 0 }) {
			return errors.New("a board has no rows of tiles; check site.selectors with \"nerdle doctor\"")
		}
		rows = max(rows, len(board))
		for _, row := range board {
			if tiles = cmp.Or(tiles, len(row)); len(row) != tiles {
				return fmt.Errorf("the board has rows of %d and of %d tiles; check site.selectors with \"nerdle doctor\"", tiles, len(row))
			}
		}
	}
	var like, exactly []string
	for _, other := range dict.Games() {
		if other.Boards == boards && other.Tiles == tiles {
			if like = append(like, other.Name); other.Rows == rows {
				exactly = append(exactly, other.Name)
			}
		}
	}
	if exactly != nil {
		like = exactly
	}
	if slices.Contains(like, game.Name) {
		return nil
	}
	shapes := fmt.Sprintf("the page has %d × %d × %d (boards × tiles × rows), and %s has %d × %d × %d", boards, tiles, rows, game.Name, game.Boards, game.Tiles, game.Rows)
	if like == nil {
		return fmt.Errorf("%s; it looks like no known game, so check the address and site.selectors", shapes)
	}
	return fmt.Errorf("%s; it looks like %s, so run \"nerdle play %s\" or check the address", shapes, strings.Join(like, " or "), like[0])
}
