package practice

import (
	"embed"
	"encoding/json"
	"html/template"
	"io"
	"net/http"
	"net/url"
	"strings"
	"sync"

	"github.com/nerdle-player/nerdle/dict"
)

//go:embed site
var files embed.FS

var pages = sync.OnceValue(func() *template.Template {
	return template.Must(template.ParseFS(files, "site/*.html"))
})

// A page is what the HTML tells the game's script.
type page struct {
	Game       string   `json:"game"`
	Boards     int      `json:"boards"`
	Tiles      int      `json:"tiles"`
	Rows       int      `json:"rows"`
	Powers     bool     `json:"powers"`
	Subdomain  bool     `json:"subdomain"` // the real game is off the main host
	Puzzle     string   `json:"puzzle"`    // where to fetch it
	Games      []string `json:"games"`
	Faults     []Fault  `json:"faults"`
	Seed       uint32   `json:"seed"`
	ThirdParty string   `json:"thirdParty"`

	StalledScript, StalledImage bool `json:"-"`
}

func (s *Site) routes() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /site/", http.FileServerFS(files))
	mux.HandleFunc("GET /puzzle", s.servePuzzle)
	mux.HandleFunc("POST /event", s.serveEvent)
	mux.HandleFunc("GET /away", func(w http.ResponseWriter, _ *http.Request) { render(w, "away.html", page{}) })
	mux.HandleFunc("GET /more", func(w http.ResponseWriter, _ *http.Request) {
		s.event("left")
		render(w, "more.html", page{Games: dict.Names()})
	})
	mux.HandleFunc("GET /", s.serveGame)
	return mux
}

func thirdPartyRoutes() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /stalled/", func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() })
	mux.HandleFunc("GET /consent", func(w http.ResponseWriter, _ *http.Request) { render(w, "consent.html", page{}) })
	return mux
}

func render(w http.ResponseWriter, name string, p page) {
	_ = pages().ExecuteTemplate(w, name, p) // it fails only if the visitor has gone
}

// serveGame serves /GAME/, /GAME/game and /GAME/YYYYMMDD. The main game also
// goes without its name.
func (s *Site) serveGame(w http.ResponseWriter, r *http.Request) {
	name, rest, _ := strings.Cut(r.URL.Path[1:], "/")
	game, err := dict.Lookup(name)
	if err != nil {
		game, rest = s.opts.Game, r.URL.Path[1:]
	}
	date := ""
	if len(rest) == len("20060102") {
		date = rest
	} else if rest != "" && rest != "game" {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	switch {
	case s.has("http-error"):
		http.Error(w, "Service unavailable", http.StatusServiceUnavailable)
	case s.has("challenge"):
		w.WriteHeader(http.StatusForbidden)
		render(w, "challenge.html", page{})
	case s.has("second-address") && r.URL.Path == game.Pages("/" + game.Name)[0]:
		render(w, "more.html", page{Games: dict.Names()})
	default:
		render(w, "game.html", page{
			Game: game.Name, Boards: game.Boards, Tiles: game.Tiles, Rows: game.Rows, Powers: game.Powers,
			Subdomain: game.Name != dict.Classic().Name,
			Puzzle:    "/puzzle?" + url.Values{"game": {game.Name}, "date": {date}}.Encode(),
			Games:     dict.Names(), Faults: s.opts.Faults, Seed: uint32(s.opts.Seed), ThirdParty: s.thirdParty,
			StalledScript: s.has("stalled-script"), StalledImage: s.has("stalled-image"),
		})
	}
}

func (s *Site) servePuzzle(w http.ResponseWriter, r *http.Request) {
	game, err := dict.Lookup(r.FormValue("game"))
	if err != nil || s.has("no-board") {
		http.NotFound(w, r)
		return
	}
	// Like the real site, it serves today's puzzle for a date that it does not know.
	day, err := dict.ParseDay(r.FormValue("date"))
	past := err == nil && game.First <= day && day <= s.today()
	if !past {
		day = s.today()
	}
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(s.setup(game, day, past)) // it fails only if the visitor has gone
}

func (s *Site) serveEvent(_ http.ResponseWriter, r *http.Request) {
	const maxEvent = 100
	if text, err := io.ReadAll(io.LimitReader(r.Body, maxEvent)); err == nil {
		s.event(string(text))
	}
}

func (s *Site) event(text string) {
	if text == "midnight" && s.has("midnight") {
		s.tomorrow.Store(true)
	}
	if s.opts.Event != nil {
		s.opts.Event(text)
	}
}
