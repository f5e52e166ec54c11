package browser

import (
	"io"
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/nerdle-player/nerdle/dict"
	"github.com/nerdle-player/nerdle/player"
)

// The driver must not depend on anything that only the practice site has.
func TestPageWithOtherMarkup(t *testing.T) {
	t.Parallel()
	page, err := os.ReadFile("testdata/bare.html")
	if err != nil {
		t.Fatal(err)
	}
	// A banner on another port is of another origin, but runs in the page's process.
	frame := serve(t, html(`<button title="Accept" onclick="parent.postMessage('accept', '*')"></button>
		<button onclick="parent.postMessage('reject', '*')">Reject All</button>`))
	// The main host has an empty board of the same shape, which is not ours.
	mainHost := serve(t, html(`<div class="pb-grid">`+strings.Repeat("<div>"+strings.Repeat(`<div class="keyboard-cell"></div>`, 8)+"</div>", 6)+
		`</div><script>setTimeout(() => location.replace(location.hash.slice(1)), 2400)</script>`))

	for name, query := range map[string]string{
		"plain": "", "white": "white", "repainted": "repainted", "trap": "trap", "midnight": "midnight",
		"hop": "hop=" + strings.Replace(mainHost, "127.0.0.1", "localhost", 1), "consent frame": "frame=" + frame, "consent srcdoc": "srcdoc", "consent shadow": "shadow",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := bareRig(t, "classic")
			r.solver.Exact = true
			r.opts.Addresses = []string{serve(t, func(w http.ResponseWriter, req *http.Request) {
				if event, _ := io.ReadAll(req.Body); len(event) > 0 || req.URL.Path == "/left" {
					r.note(req.URL.Path + " " + string(event))
				}
				html(string(page))(w, req)
			}) + "/?" + query}
			result, err := r.playOn(r.open())
			if err != nil || result.Outcome != player.Won || result.Answers[0] != dict.MustParse("9/6*8=12") || result.Guesses != 3 {
				t.Fatalf("got %+v, %v", result, err)
			}
			if strings.HasPrefix(name, "consent") {
				r.expect("/event consent reject")
			}
			if r.count("/left")+r.count("/event consent accept") > 0 || r.count("/event guess") > result.Guesses {
				t.Errorf("got the events %v", r.events)
			}
		})
	}
}
