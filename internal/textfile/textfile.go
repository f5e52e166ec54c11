// Package textfile reads text in the encodings that editors save it in.
package textfile

import (
	"bufio"
	"bytes"
	"io"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

// Encoding tells from the first bytes of a file how it is encoded. It returns
// the size of its byte-order mark, and nil for UTF-8.
func Encoding(head []byte) (enc encoding.Encoding, mark int) {
	little := unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	big := unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	switch {
	case bytes.HasPrefix(head, []byte("\xEF\xBB\xBF")):
		return nil, 3
	case bytes.HasPrefix(head, []byte("\xFF\xFE")):
		return little, 2
	case bytes.HasPrefix(head, []byte("\xFE\xFF")):
		return big, 2
	case len(head) < HeadSize:
	// With no mark, UTF-16 shows by the zero beside each ASCII character.
	case head[0] != 0 && head[1] == 0 && head[2] != 0 && head[3] == 0:
		return little, 0
	case head[0] == 0 && head[1] != 0 && head[2] == 0 && head[3] != 0:
		return big, 0
	}
	return nil, 0
}

// HeadSize is how many bytes [Encoding] needs.
const HeadSize = 4

// NewReader returns the text of r as UTF-8, with no byte-order mark, and with
// every line ending in a line feed alone.
func NewReader(r io.Reader) io.Reader {
	buffered := bufio.NewReader(r)
	_, _ = buffered.Peek(1) // an error comes again with the next read
	head, _ := buffered.Peek(min(HeadSize, buffered.Buffered()))
	enc, mark := Encoding(head)
	_, _ = buffered.Discard(mark) // those bytes are in the buffer
	if enc == nil {
		return &lineFeeds{r: buffered}
	}
	return &lineFeeds{r: enc.NewDecoder().Reader(buffered)}
}

// lineFeeds turns CR LF, and a lone CR, into LF.
type lineFeeds struct {
	r       io.Reader
	afterCR bool
}

func (l *lineFeeds) Read(p []byte) (int, error) {
	n, err := l.r.Read(p)
	if !l.afterCR && bytes.IndexByte(p[:n], '\r') < 0 {
		return n, err
	}
	kept := p[:0]
	for _, c := range p[:n] {
		switch {
		case c == '\r':
			kept = append(kept, '\n')
		case c != '\n' || !l.afterCR:
			kept = append(kept, c)
		}
		l.afterCR = c == '\r'
	}
	return len(kept), err
}
