package markup

import (
	"bytes"
	"image"
	"image/draw"
	_ "image/gif"  // a figure's format
	_ "image/jpeg" // a figure's format
	"image/png"

	_ "golang.org/x/image/tiff" // a figure's format
)

// maxPicturePixels is the most that drawings.pdf takes.
const maxPicturePixels = 40_000_000

// asPNG returns a picture as an opaque 8-bit PNG, which every writer can embed,
// or nil if it is too large or of a kind that cannot be decoded.
func asPNG(data []byte) []byte {
	size, _, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil || size.Width*size.Height > maxPicturePixels {
		return nil
	}
	picture, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil
	}
	flat := image.NewRGBA(picture.Bounds())
	draw.Draw(flat, flat.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(flat, flat.Rect, picture, flat.Rect.Min, draw.Over)
	var out bytes.Buffer
	if (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&out, flat) != nil {
		return nil
	}
	return out.Bytes()
}

// isFigureSized tells a figure with no caption from an icon.
func isFigureSized(picture []byte) bool {
	size, err := png.DecodeConfig(bytes.NewReader(picture))
	return err == nil && min(size.Width, size.Height) >= 150
}
