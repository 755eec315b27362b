package review

import (
	"encoding/base64"
	"html/template"

	"logictree/internal/draft"
	"logictree/internal/render/drawings"
)

// figure is a drawing, as SVG or as a picture. It has neither if its picture
// is missing.
type figure struct {
	draft.Drawing
	SVG template.HTML
	PNG template.URL
}

func figures(all []draft.Drawing, pictures draft.Pictures) []figure {
	shown := make([]figure, len(all))
	for i, d := range all {
		shown[i] = figure{Drawing: d, SVG: template.HTML(drawings.SVG(d))} // it escapes the labels
		if png := pictures[d.Picture]; len(png) > 0 {
			shown[i].PNG = template.URL("data:image/png;base64," + base64.StdEncoding.EncodeToString(png))
		}
	}
	return shown
}
