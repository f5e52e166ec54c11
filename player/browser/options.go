package browser

import (
	"fmt"
	"regexp"
	"time"

	"github.com/rs/zerolog"

	"github.com/nerdle-player/nerdle/dict"
)

// Options say how a [Game] is opened and played.
type Options struct {
	// Browser is the path of the program, as [Find] returns it.
	Browser string
	// Flags are added to its command line, each as --name or --name=value.
	Flags []string
	// Profile is the folder of a lasting profile. If it is empty, a throwaway
	// one is used.
	Profile string
	// Headed opens a window.
	Headed bool

	// Addresses are tried in order until one shows a board.
	Addresses []string
	// Past, if set, is the day of a past puzzle to open beside those addresses.
	Past dict.Day
	// Site describes the page. It is [DefaultSite] if unset.
	Site *Site
	// BoardWait is how long one address gets to show a board. It is
	// [DefaultBoardWait] if unset.
	BoardWait time.Duration
	// AcceptConsent allows pressing Accept on a banner that has no way to reject.
	AcceptConsent bool

	// Pace is the pause after each key, for a person who is watching.
	Pace time.Duration
	// Frame, if set, gets a PNG image of each step, and how long to show it.
	Frame func(png []byte, hold time.Duration)
	Log   zerolog.Logger
}

// DefaultBoardWait is the default of [Options.BoardWait].
const DefaultBoardWait = 15 * time.Second

// LoopbackOnly is a browser flag that makes every other host unreachable.
const LoopbackOnly = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1"

// Addresses returns the real site's addresses for today's puzzle of game.
func Addresses(game dict.Game) []string {
	var addresses []string
	for _, host := range game.Hosts {
		addresses = append(addresses, game.Pages("https://"+host)...)
	}
	return addresses
}

// A Site is all that the driver assumes about the page's markup.
type Site struct {
	Selectors Selectors
	Colors    Colors
	Buttons   Buttons
}

// Selectors are the CSS selectors of the parts of the page.
type Selectors struct {
	Board  string `json:"board"` // its children are the rows
	Tile   string `json:"tile"`  // within a row
	Key    string `json:"key"`   // on-screen keys, told apart by their labels
	Header string `json:"header"`
	Dialog string `json:"dialog"`
	Toast  string `json:"toast"`
}

// Colors are the backgrounds that a tile can have in each state. They are
// used when a tile has no label.
type Colors struct{ Correct, Present, Absent, Blank []RGB }

// An RGB is a colour, as 0xRRGGBB.
type RGB uint32

func (c RGB) String() string { return fmt.Sprintf("#%06X", uint32(c)) }

// Buttons match the text, title or label of buttons, in lower case.
type Buttons struct {
	Reject *regexp.Regexp // on a consent banner
	Accept *regexp.Regexp // on a consent banner
	Close  *regexp.Regexp // on any other dialog
}

// DefaultSite describes nerdlegame.com.
func DefaultSite() Site {
	return Site{
		Selectors{
			Board:  ".pb-grid",
			Tile:   ".keyboard-cell",
			Key:    "button[aria-label]",
			Header: ".main-nav",
			Dialog: "[role=dialog], [role=alertdialog], dialog[open]",
			Toast:  "div.fixed.bg-rose-200",
		},
		Colors{
			Correct: []RGB{0x398874, 0x66FF66},
			Present: []RGB{0x820458, 0xDD77FF},
			Absent:  []RGB{0x161803, 0xFFFFFF},
			Blank:   []RGB{0xF1F3F9, 0x989484, 0xFFFFFF},
		},
		Buttons{
			Reject: regexp.MustCompile(`^(i )?(reject|decline|deny|refuse|disagree)( all| optional| non-essential| additional)?( cookies| (and|&) close)?$` +
				`|(necessary|essential|required).* only|only .*(necessary|essential|required)` +
				`|^((use|accept|allow) )?(strictly )?(necessary|essential)( cookies)?$` +
				`|(do not|don.t) (consent|accept|agree)|without (accepting|agreeing)|^no,? thanks$`),
			Accept: regexp.MustCompile(`^(yes,? )?(i )?(accept|agree|allow|consent|ok|got it)\b`),
			Close:  regexp.MustCompile(`^(play now|close|home|dismiss|skip|ok|got it|no,? thanks|not now|maybe later|×|✕|x)$`),
		},
	}
}
