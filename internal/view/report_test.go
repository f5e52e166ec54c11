package view

import (
	"bytes"
	"context"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"github.com/nerdle-player/nerdle/dict"
	"github.com/nerdle-player/nerdle/internal/history"
	"github.com/nerdle-player/nerdle/player"
	"github.com/nerdle-player/nerdle/player/browser"
	"github.com/nerdle-player/nerdle/solver"
	"github.com/nerdle-player/nerdle/solver/study"
)

func win(day dict.Day, text string) player.Result {
	answer := dict.MustParse(text)
	r := player.NewResult(dict.Classic(), "http://127.0.0.1/"+strings.Repeat("long", 40), day.Time())
	r.Outcome, r.Guesses, r.Answers = player.Won, 1, []dict.Equation{answer}
	r.Rounds = []player.Round{{Guess: answer, Grades: []solver.Grade{solver.Score(answer, answer)}}}
	return r
}

func TestReportInABrowser(t *testing.T) {
	today := dict.DayOf(time.Date(2026, 12, 25, 0, 0, 0, 0, time.UTC))
	failed := player.NewResult(dict.Classic(), `"><img src=/injected>`, (today - 2).Time())
	failed.Error = `</p><img src=/injected><script>document.title = "owned"</script>`
	var page bytes.Buffer
	err := Report{
		Today:    today,
		Games:    history.Summarize([]player.Result{win(today-400, "11+11=22"), failed, win(today-1, "12+35=47"), win(today, "9/6*8=12")}, today),
		Expected: map[string]study.Report{"classic": {Games: 4, Mean: 2.75, Histogram: map[int]int{2: 1, 3: 3}}},
	}.Write(&page)
	if err != nil {
		t.Fatal(err)
	}
	var requests atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		requests.Add(1)
		_, _ = w.Write(page.Bytes())
	}))
	defer server.Close()

	path, err := browser.Find(os.Getenv("NERDLE_BROWSER"), false)
	if err != nil {
		t.Fatal(err)
	}
	name, rules, _ := strings.Cut(browser.LoopbackOnly[2:], "=")
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	ctx, stop := chromedp.NewExecAllocator(ctx, append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.Flag(name, rules))...)
	defer stop()
	ctx, _ = chromedp.NewContext(ctx)
	if err := chromedp.Do(ctx, chromedp.EmulateViewport(340, 700), chromedp.Navigate(server.URL)); err != nil {
		t.Fatal(err)
	}
	defer func() { _ = chromedp.Cancel(ctx) }()
	holds := func(condition string) {
		t.Helper()
		if ok, err := chromedp.Run(ctx, chromedp.Evaluate[bool](condition)); !ok || err != nil {
			t.Errorf("not so: %s (%v)", condition, err)
		}
	}

	holds(`document.documentElement.scrollWidth <= 340`)
	holds(`document.querySelectorAll("img, script").length === 0 && document.body.innerText.includes("<img src=/injected>")`)
	holds(`document.querySelectorAll(".calendar .won").length === 3 && document.querySelectorAll(".calendar .missed").length === 397`)
	holds(`document.body.innerText.includes("75.0%") && document.body.innerText.includes("12+35=47") && !document.body.innerText.includes("9/6*8=12")`)
	if err := chromedp.Do(ctx, chromedp.Click(chromedp.CSS(".spoiler summary"))); err != nil {
		t.Fatal(err)
	}
	holds(`document.body.innerText.includes("9/6*8=12")`)
	for scheme, paper := range map[string]string{"light": "> 200", "dark": "< 50"} {
		if _, err := chromedp.Call(ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}}); err != nil {
			t.Fatal(err)
		}
		holds(`getComputedStyle(document.body).backgroundColor.match(/\d+/)[0] ` + paper)
	}
	if requests.Load() != 1 {
		t.Errorf("the page made %d requests", requests.Load())
	}
}
