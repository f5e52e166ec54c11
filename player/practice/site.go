package practice

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/http"
	"slices"
	"sync/atomic"
	"time"

	"github.com/nerdle-player/nerdle/dict"
)

// Options set up a [Site]. The zero value is a well-behaved site on a free port.
type Options struct {
	Port int
	// Game is the one at the root address. It is classic if unset.
	Game dict.Game
	// Answers, one for each board, replace those that follow from the date.
	Answers []dict.Equation
	// Played are guesses that are on the board when a visitor first comes.
	Played []dict.Equation
	Faults []Fault
	// Seed varies the dated answers and the timing of faults.
	Seed uint64
	// Now is the site's clock. It is time.Now if unset.
	Now func() time.Time
	// Event, if set, is told what visitors do, such as "guess 48-32=16",
	// "consent reject" or "left". It may be called concurrently.
	Event func(string)
}

// A Site is a running practice site.
type Site struct {
	opts       Options
	url        string
	thirdParty string // the origin of the ads and banners
	servers    []*http.Server
	tomorrow   atomic.Bool // the midnight fault has struck
}

// Start serves a site on loopback until [Site.Close].
func Start(opts Options) (*Site, error) {
	if opts.Now == nil {
		opts.Now = time.Now
	}
	if opts.Game.Name == "" {
		opts.Game = dict.Classic()
	}
	if err := opts.Check(opts.Game); err != nil {
		return nil, err
	}
	s := &Site{opts: opts}
	own, err := net.Listen("tcp", fmt.Sprintf("127.0.0.1:%d", opts.Port))
	if err != nil {
		return nil, fmt.Errorf("serving the practice site: %w; choose another port", err)
	}
	other, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, fmt.Errorf("serving the practice site: %w", errors.Join(err, own.Close()))
	}
	// To a browser, localhost is a different site from 127.0.0.1.
	s.url = "http://" + own.Addr().String() + "/"
	s.thirdParty = fmt.Sprintf("http://localhost:%d", other.Addr().(*net.TCPAddr).Port)
	s.serve(own, s.routes())
	s.serve(other, thirdPartyRoutes())
	return s, nil
}

func (s *Site) serve(l net.Listener, h http.Handler) {
	server := &http.Server{Handler: h, ReadHeaderTimeout: time.Minute}
	s.servers = append(s.servers, server)
	go func() { _ = server.Serve(l) }() // it ends with Close
}

// Close stops the site.
func (s *Site) Close() error {
	return cmp.Or(s.servers[0].Close(), s.servers[1].Close())
}

// URL returns the address of the site's main game.
func (s *Site) URL() string { return s.url }

// Addresses returns where a game is served, in the order of the real site's.
func (s *Site) Addresses(game dict.Game) []string {
	return game.Pages(s.url + game.Name)
}

func (s *Site) has(f Fault) bool { return slices.Contains(s.opts.Faults, f) }

func (s *Site) today() dict.Day {
	day := dict.DayOf(s.opts.Now())
	if s.tomorrow.Load() {
		day++
	}
	return day
}
