package drafttest

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"

	"logictree/internal/draft"
)

const picture = "figures/fig-3.png"

func drawings() []draft.Drawing {
	return []draft.Drawing{
		{
			Number: 1, Kind: draft.BlockDiagram, Numeral: 100,
			Boxes: []draft.Box{
				{Numeral: 102, Label: "heater needle"},
				{Numeral: 104, Label: "thermistor"},
				{Numeral: 106, Label: "controller"},
				{Numeral: 108, Label: "radio"},
			},
			Links: []draft.Link{{From: 102, To: 106}, {From: 104, To: 106}, {From: 106, To: 108}},
		},
		{
			Number: 2, Kind: draft.Flowchart, Numeral: 200,
			Boxes: []draft.Box{
				{Numeral: 202, Label: "Warm the soil with the heater needle"},
				{Numeral: 204, Label: "Record the temperature rise at the thermistor"},
				{Numeral: 206, Label: "Compute the water content θ from the peak ΔTₘ of the temperature rise"},
			},
		},
		{Number: 3, Kind: draft.Informal, Picture: picture, Label: "Figure 2"},
	}
}

// plot returns a PNG of a heat pulse's curve between two axes.
func plot() []byte {
	const width, height, margin = 480, 320, 20
	img := image.NewPaletted(image.Rect(0, 0, width, height), color.Palette{color.White, color.Black})
	for y := margin; y <= height-margin; y++ {
		img.SetColorIndex(margin, y, 1)
	}
	for x := margin; x <= width-margin; x++ {
		img.SetColorIndex(x, height-margin, 1)
		t := float64(x-margin) / 110
		for thickness := range 6 {
			img.SetColorIndex(x, height-margin-int(650*t*math.Exp(-t))-thickness, 1)
		}
	}
	var file bytes.Buffer
	_ = png.Encode(&file, img) // a buffer takes every write
	return file.Bytes()
}
