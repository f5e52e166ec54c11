// Package notify tells a webhook how a run went, and pings a heartbeat.
//
// Both addresses are secrets, so no error from here holds more of one than its
// host. No message holds an equation.
package notify

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/nerdle-player/nerdle/player"
)

// A Notifier sends to whichever of its addresses are set.
type Notifier struct {
	Webhook   *url.URL
	Format    string // "auto", "slack", "discord", "ntfy" or "json"
	When      string // "always", "failure" or "never"
	Heartbeat *url.URL
	Timeout   time.Duration // of one attempt

	firstDelay time.Duration // a second, except in tests
}

// Send posts one message about the results of a run and any trouble besides,
// if the user wants it.
func (n Notifier) Send(ctx context.Context, results []player.Result, trouble error) error {
	failed := trouble != nil || slices.ContainsFunc(results, func(r player.Result) bool { return r.Outcome != player.Won })
	if n.Webhook == nil || len(results) == 0 || n.When == "never" || n.When == "failure" && !failed {
		return nil
	}
	format := n.Format
	if format == "auto" {
		format = formatOf(n.Webhook)
	}
	header, body := message{results, trouble}.encode(format)
	if err := n.deliver(ctx, request{http.MethodPost, n.Webhook, header, body, nil}); err != nil {
		return fmt.Errorf("the webhook at %s: %w; check notify.webhook and notify.format", n.Webhook.Host, err)
	}
	return nil
}

func formatOf(u *url.URL) string {
	for domain, format := range map[string]string{"slack.com": "slack", "discord.com": "discord", "discordapp.com": "discord", "ntfy.sh": "ntfy"} {
		if strings.HasSuffix("."+strings.ToLower(u.Hostname()), "."+domain) {
			return format
		}
	}
	return "json"
}

// Ping tells the heartbeat that a run took place, and whether it failed.
func (n Notifier) Ping(ctx context.Context, failed bool) error {
	if n.Heartbeat == nil {
		return nil
	}
	address := n.Heartbeat
	if failed {
		address = address.JoinPath("fail")
	}
	// healthchecks.io gives these two refusals with the status 200.
	check := func(body string) (again bool, err error) {
		switch strings.TrimSpace(body) {
		case "OK (not found)":
			return false, errors.New("the check was not found")
		case "OK (rate limited)":
			return true, errors.New("the ping was rate limited")
		}
		return false, nil
	}
	if err := n.deliver(ctx, request{http.MethodGet, address, http.Header{}, nil, check}); err != nil {
		return fmt.Errorf("the heartbeat at %s: %w; check notify.heartbeat", address.Host, err)
	}
	return nil
}
