package view

import (
	"bytes"
	"cmp"
	"errors"
	"image"
	"image/color"
	"image/gif"
	"image/png"
	"io"
	"maps"
	"slices"
	"time"

	"golang.org/x/image/draw"
)

// An Animation collects screenshots and makes a GIF of them.
type Animation struct {
	shots [][]byte
	holds []time.Duration
}

const (
	animationWidth = 840
	transparent    = 0 // the palette index of a pixel that has not changed
)

// Add appends a PNG image, to be shown for the given time.
func (a *Animation) Add(png []byte, hold time.Duration) {
	a.shots, a.holds = append(a.shots, png), append(a.holds, hold)
}

// Empty reports whether there is nothing to show.
func (a *Animation) Empty() bool { return len(a.shots) == 0 }

// Write encodes the GIF. Each frame holds only the pixels that changed, with a
// palette of its own, which keeps it both small and sharp.
func (a *Animation) Write(w io.Writer) error {
	if a.Empty() {
		return errors.New("the animation has no frames")
	}
	var out gif.GIF
	var previous *image.RGBA
	for i, shot := range a.shots {
		source, err := png.Decode(bytes.NewReader(shot))
		if err != nil {
			return err
		}
		size := source.Bounds().Size()
		bounds := image.Rect(0, 0, animationWidth, size.Y*animationWidth/size.X)
		if previous != nil {
			bounds = previous.Rect // even if the window was resized
		}
		frame := image.NewRGBA(bounds)
		draw.BiLinear.Scale(frame, bounds, source, source.Bounds(), draw.Src, nil)
		if change := difference(previous, frame); change != nil {
			out.Image, out.Delay = append(out.Image, change), append(out.Delay, 0)
		}
		out.Delay[len(out.Delay)-1] += int(a.holds[i] / (10 * time.Millisecond))
		previous = frame
	}
	return gif.EncodeAll(w, &out)
}

// difference returns the pixels of frame that differ from previous, or nil if
// none does.
func difference(previous, frame *image.RGBA) *image.Paletted {
	var changed []image.Point
	var bounds image.Rectangle
	counts := map[color.RGBA]int{}
	for y := range frame.Rect.Dy() {
		for x := range frame.Rect.Dx() {
			if c := frame.RGBAAt(x, y); previous == nil || c != previous.RGBAAt(x, y) {
				changed, bounds = append(changed, image.Pt(x, y)), bounds.Union(image.Rect(x, y, x+1, y+1))
				counts[c]++
			}
		}
	}
	if changed == nil {
		return nil
	}
	common := slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int {
		return cmp.Or(counts[b]-counts[a], bytes.Compare([]byte{a.R, a.G, a.B}, []byte{b.R, b.G, b.B}))
	})
	// Near twins share an entry, which leaves room for the rare colours of text.
	palette := color.Palette{transparent: color.Transparent}
	index, twins := map[color.RGBA]uint8{}, map[color.RGBA]bool{}
	for _, c := range common {
		if coarse := (color.RGBA{R: c.R >> 3, G: c.G >> 3, B: c.B >> 3}); len(palette) < 256 && (!twins[coarse] || len(palette) < 32) {
			palette, twins[coarse] = append(palette, c), true
		}
		index[c] = uint8(1 + palette[1:].Index(c))
	}
	out := image.NewPaletted(bounds, palette)
	for _, p := range changed {
		out.SetColorIndex(p.X, p.Y, index[frame.RGBAAt(p.X, p.Y)])
	}
	return out
}
