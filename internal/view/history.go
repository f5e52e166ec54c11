package view

import (
	"encoding/csv"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"github.com/nerdle-player/nerdle/dict"
	"github.com/nerdle-player/nerdle/internal/history"
	"github.com/nerdle-player/nerdle/player"
)

// History prints a line for each record.
func History(w io.Writer, records []player.Result) error {
	rows := [][]string{{"DATE", "GAME", "PUZZLE", "RESULT", "SITE", "ANSWER OR ERROR"}}
	for _, r := range records {
		puzzle, detail := "", strings.TrimSpace(joinEquations(r.Answers, " "))
		if r.Puzzle != 0 {
			puzzle = strconv.Itoa(r.Puzzle)
		}
		if !r.Finished() {
			detail = r.Error
		}
		rows = append(rows, []string{r.Date.String(), r.Game, puzzle, verdict(r), r.Site, detail})
	}
	return printTable(w, rows)
}

// HistoryCSV prints the records for a spreadsheet.
func HistoryCSV(w io.Writer, records []player.Result) error {
	rows := [][]string{{"date", "game", "puzzle", "site", "outcome", "already_played", "guesses", "answers", "rounds", "grades", "started_at", "duration_ms", "error"}}
	for _, r := range records {
		var guesses []dict.Equation
		var grades []string
		for _, round := range r.Rounds {
			boards := make([]string, len(round.Grades))
			for i, grade := range round.Grades {
				boards[i] = grade.String()
			}
			guesses, grades = append(guesses, round.Guess), append(grades, strings.Join(boards, ","))
		}
		rows = append(rows, []string{
			r.Date.String(), asText(r.Game), strconv.Itoa(r.Puzzle), asText(r.Site), string(r.Outcome),
			strconv.FormatBool(r.AlreadyPlayed), strconv.Itoa(r.Guesses),
			asText(joinEquations(r.Answers, " ")), asText(joinEquations(guesses, " ")), strings.Join(grades, " "),
			r.StartedAt.UTC().Format(time.RFC3339), strconv.FormatInt(r.DurationMS, 10), asText(r.Error),
		})
	}
	return csv.NewWriter(w).WriteAll(rows)
}

// asText keeps a spreadsheet from taking a cell for a formula. An equation that
// starts with a digit is text already, since its = rules out numbers and dates.
func asText(cell string) string {
	if cell = strings.TrimSpace(Plain(cell)); cell != "" && strings.ContainsRune("=+-@", rune(cell[0])) {
		return "'" + cell
	}
	return cell
}

// Stats prints the figures of each game.
func Stats(w io.Writer, all []history.Stats) error {
	var parts []string
	for _, s := range all {
		text := fmt.Sprintf("%s\n  played %s, won %s (%.1f%%)", Plain(s.Game), grouped(s.Played), grouped(s.Won), 100*s.WinRate)
		if s.Won > 0 {
			text += fmt.Sprintf(", mean %.2f guesses", s.Mean)
		}
		parts = append(parts, text+fmt.Sprintf("\n  streak %d, best streak %d, missed days %d, errors %d\n%s", s.Streak, s.BestStreak, s.Missed, s.Errors, histogram(s.Histogram)))
	}
	_, err := io.WriteString(w, strings.Join(parts, "\n"))
	return err
}
