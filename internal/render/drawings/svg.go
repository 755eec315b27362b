package drawings

import (
	"fmt"
	"html"
	"strings"

	"logictree/internal/draft"
)

// SVG returns a block diagram or flowchart as an element to put in an HTML
// page, drawn in the colour of the text around it. It has no "FIG." caption.
// An informal figure is a picture, and gives "".
func SVG(d draft.Drawing) string {
	if d.Kind == draft.Informal {
		return ""
	}
	f := layOut(d)
	var out strings.Builder
	fmt.Fprintf(&out, `<svg viewBox="0 0 %g %.1f" role="img" aria-label="FIG. %d">`, figureWidth, f.height, d.Number)

	fmt.Fprintf(&out, `<g fill="none" stroke="currentColor" stroke-width="%g">`, strokeWidth)
	for _, r := range f.boxes {
		fmt.Fprintf(&out, `<rect x="%.1f" y="%.1f" width="%.1f" height="%.1f"/>`, r.x, r.y, r.w, r.h)
	}
	for _, link := range f.links {
		fmt.Fprintf(&out, `<polyline points="%s"/>`, coordinates(link))
	}
	for _, lead := range f.leads {
		fmt.Fprintf(&out, `<path d="M%s C%s"/>`, coordinates(lead[:1]), coordinates(lead[1:]))
	}

	// Labels are measured in DejaVu Sans, which is wider than the usual stand-ins.
	out.WriteString(`</g><g fill="currentColor" font-family="DejaVu Sans, Arial, sans-serif" text-anchor="middle">`)
	for _, arrow := range f.arrows {
		fmt.Fprintf(&out, `<polygon points="%s"/>`, coordinates(arrow[:]))
	}
	for _, t := range f.texts {
		fmt.Fprintf(&out, `<text x="%.1f" y="%.1f" font-size="%g">%s</text>`, t.at.x, t.at.y, t.size, html.EscapeString(t.words))
	}
	out.WriteString(`</g></svg>`)
	return out.String()
}

func coordinates(points []point) string {
	pairs := make([]string, len(points))
	for i, p := range points {
		pairs[i] = fmt.Sprintf("%.1f,%.1f", p.x, p.y)
	}
	return strings.Join(pairs, " ")
}
