package notify

import (
	"bytes"
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"time"
)

const (
	attempts = 3
	maxDelay = 30 * time.Second
	maxReply = 1 << 10
)

type request struct {
	method string
	url    *url.URL
	header http.Header
	body   []byte
	check  func(reply string) (again bool, err error) // if set, judges a 2xx reply
}

// client follows only the redirects that keep the method and the body.
var client = &http.Client{CheckRedirect: func(next *http.Request, via []*http.Request) error {
	if next.Method != via[0].Method || len(via) > attempts {
		return http.ErrUseLastResponse
	}
	next.Header.Del("Referer") // it would be the secret
	return nil
}}

// deliver makes a request, and repeats it after a failure that may pass.
func (n Notifier) deliver(ctx context.Context, r request) error {
	delay := cmp.Or(n.firstDelay, time.Second)
	for attempt := 1; ; attempt, delay = attempt+1, 2*delay {
		again, asked, err := n.attempt(ctx, r)
		if !again || attempt == attempts || asked > maxDelay {
			return err
		}
		select {
		case <-ctx.Done():
			return err
		case <-time.After(max(delay, asked)):
		}
	}
}

// attempt returns whether to try again, and any wait that the server asked for.
func (n Notifier) attempt(ctx context.Context, r request) (again bool, wait time.Duration, err error) {
	ctx, cancel := context.WithTimeout(ctx, n.Timeout)
	defer cancel()
	req, err := http.NewRequestWithContext(ctx, r.method, r.url.String(), bytes.NewReader(r.body))
	if err != nil {
		return false, 0, errors.New("the address is not valid")
	}
	req.Header = r.header.Clone()
	resp, err := client.Do(req)
	if err != nil {
		return true, 0, discreet(err)
	}
	defer resp.Body.Close()
	reply, _ := io.ReadAll(io.LimitReader(resp.Body, maxReply)) // the status has come, and that is what counts
	switch status := resp.StatusCode; {
	case status/100 != 2:
		if seconds, err := strconv.ParseFloat(resp.Header.Get("Retry-After"), 64); err == nil && seconds > 0 {
			wait = time.Duration(min(seconds, 1e6) * float64(time.Second))
		}
		again = status/100 == 5 || status == http.StatusTooManyRequests || status == http.StatusRequestTimeout
		return again, wait, fmt.Errorf("it answered HTTP %d %s", status, http.StatusText(status))
	case r.check != nil:
		again, err = r.check(string(reply))
	}
	return again, 0, err
}

// discreet returns the cause of a failed request. The client's own errors quote
// the URL or the server's reply, so only those of the layers below are kept.
func discreet(err error) error {
	if errors.Is(err, context.DeadlineExceeded) {
		return errors.New("it did not answer in time")
	}
	if network, ok := errors.AsType[*net.OpError](err); ok {
		return network
	}
	if certificate, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		return certificate
	}
	return errors.New("it gave no valid HTTP answer")
}
