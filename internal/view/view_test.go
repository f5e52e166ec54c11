package view

import (
	"bytes"
	"encoding/csv"
	"encoding/xml"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"strings"
	"testing"
	"time"

	"github.com/rs/zerolog"

	"github.com/nerdle-player/nerdle/dict"
	"github.com/nerdle-player/nerdle/player"
	"github.com/nerdle-player/nerdle/solver/study"
)

const hostile = "=cmd()\x1b]0;owned\a\u009b2J\n<script>"

func TestTextStaysTextOnATerminal(t *testing.T) {
	var out bytes.Buffer
	log := zerolog.New(Console(Terminal(&out), time.TimeOnly))
	log.Warn().Str("game", hostile).Str("cause", hostile).Strs("requests", []string{hostile}).Msg(hostile)
	if err := History(&out, []player.Result{{Game: hostile, Site: hostile, Error: hostile}}); err != nil {
		t.Fatal(err)
	}
	if got := out.String(); strings.ContainsAny(got, "\x1b\a\u009b") || strings.Count(got, "\n") != 3 {
		t.Errorf("got %q", got)
	}
}

func TestARoundReadsWithAndWithoutColour(t *testing.T) {
	var colored, plain bytes.Buffer
	log := zerolog.New(zerolog.MultiLevelWriter(Console(&colored, ""), Console(Terminal(&plain), "")))
	log.Info().Str("game", "classic").Int("round", 1).Str("guess", "49-37=12").Strs("grades", []string{"BBGPPPPB"}).
		Ints("candidates_before", []int{17723}).Ints("candidates_after", []int{50}).Int("duration_ms", 12).Msg("round")
	if !strings.HasSuffix(plain.String(), "INF classic: round 1  49-37=12 BBGPPPPB 17723 → 50  (12 ms)\n") || !strings.Contains(colored.String(), "48;2;57;136;116m-") {
		t.Errorf("got %q and %q", &plain, &colored)
	}
}

func TestCSVHoldsNoFormula(t *testing.T) {
	var out bytes.Buffer
	r := player.Result{Game: "@x", Site: " +x", Error: hostile, Answers: []dict.Equation{dict.MustParse("1/2*4=2")}, Rounds: []player.Round{{Guess: dict.MustParse("=1+2-345")}}}
	if err := HistoryCSV(&out, []player.Result{r}); err != nil {
		t.Fatal(err)
	}
	rows, err := csv.NewReader(&out).ReadAll()
	if err != nil || rows[1][1] != "'@x" || rows[1][3] != "'+x" || rows[1][7] != "1/2*4=2" || rows[1][8] != "'=1+2-345" || rows[1][12][0] != '\'' {
		t.Errorf("got %q, %v", rows, err)
	}
}

func TestChartsAreWellFormed(t *testing.T) {
	report := study.Report{Game: "<classic>", Strategy: "best", Games: 10_000, Worst: 3, Lost: 1, Histogram: map[int]int{2: 2499, 3: 7500}}
	for want, chart := range map[string][]byte{"75 lost": BenchChart("exact", []study.Report{report}), "100% 17,723": DictChart(dict.Classic().Stats())} {
		var svg struct {
			Texts []string `xml:"text"`
		}
		err := xml.Unmarshal(chart, &svg)
		for word := range strings.FieldsSeq(want) {
			if err != nil || !strings.Contains(strings.Join(svg.Texts, " "), word) {
				t.Errorf("the chart lacks %q: %v, %v", word, svg.Texts, err)
			}
		}
	}
}

func TestAnimationKeepsOnlyChanges(t *testing.T) {
	var a Animation
	canvas := image.NewRGBA(image.Rect(0, 0, animationWidth, 100))
	green := color.RGBA{0x39, 0x88, 0x74, 0xFF}
	for _, paint := range []struct {
		area  image.Rectangle
		color color.Color
	}{{canvas.Rect, color.White}, {image.Rect(10, 10, 20, 20), green}, {}} {
		draw.Draw(canvas, paint.area, image.NewUniform(paint.color), image.Point{}, draw.Src)
		var shot bytes.Buffer
		if err := png.Encode(&shot, canvas); err != nil {
			t.Fatal(err)
		}
		a.Add(shot.Bytes(), time.Second)
	}
	var out bytes.Buffer
	if err := a.Write(&out); err != nil {
		t.Fatal(err)
	}
	g, err := gif.DecodeAll(&out)
	if err != nil || len(g.Image) != 2 || g.Delay[1] != 200 || g.Image[1].Rect != image.Rect(10, 10, 20, 20) || g.Image[1].At(15, 15) != green {
		t.Errorf("got %+v, %v", g, err)
	}
}
