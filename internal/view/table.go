package view

import (
	"bufio"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// printTable prints rows with their columns aligned.
func printTable(w io.Writer, rows [][]string) error {
	var widths []int
	for _, row := range rows {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], utf8.RuneCountInString(cell))
		}
	}
	out := bufio.NewWriter(w)
	for _, row := range rows {
		var line strings.Builder
		for i, cell := range row {
			fmt.Fprintf(&line, "%-*s  ", widths[i], Plain(cell))
		}
		fmt.Fprintln(out, strings.TrimRight(line.String(), " "))
	}
	return out.Flush()
}

// histogram returns a bar for each number of guesses, up to the largest.
func histogram(counts map[int]int) string {
	if len(counts) == 0 {
		return ""
	}
	const width = 40
	most, total := slices.Max(slices.Collect(maps.Values(counts))), sum(counts)
	var b strings.Builder
	for guesses := 1; guesses <= largestKey(counts); guesses++ {
		n := counts[guesses]
		bar := strings.Repeat("█", (n*width+most/2)/most)
		if bar == "" && n > 0 {
			bar = "▏"
		}
		line := fmt.Sprintf("%4d  %*s  %5.1f%%  %s", guesses, len(grouped(most)), grouped(n), percent(n, total), bar)
		b.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	return b.String()
}

func largestKey(counts map[int]int) (largest int) {
	for key := range counts {
		largest = max(largest, key)
	}
	return largest
}

func sum(counts map[int]int) (total int) {
	for _, n := range counts {
		total += n
	}
	return total
}

func percent(n, total int) float64 { return 100 * float64(n) / float64(max(1, total)) }

// grouped returns n with commas between its thousands.
func grouped(n int) string {
	text := strconv.Itoa(n)
	for i := len(text) - 3; i > 0; i -= 3 {
		text = text[:i] + "," + text[i:]
	}
	return text
}
