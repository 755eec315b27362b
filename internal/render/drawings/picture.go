package drawings

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"strconv"

	"codeberg.org/go-pdf/fpdf"
)

const maxMegapixels = 40

var (
	errNoPicture    = errors.New("its picture is missing or is not a whole PNG")
	errLargePicture = fmt.Errorf("its picture has over %d megapixels", maxMegapixels)
)

// decode decodes a PNG, within the limit on size.
func decode(file []byte) (image.Image, error) {
	if size, err := png.DecodeConfig(bytes.NewReader(file)); err == nil && size.Width*size.Height > maxMegapixels*1e6 {
		return nil, errLargePicture
	}
	picture, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		return nil, errNoPicture
	}
	return picture, nil
}

// paste draws a picture as large as fits, and returns where it ends.
func (s *sheets) paste(picture image.Image) (bottom float64) {
	// fpdf orders pictures by width, and equal ones by chance. A white column
	// more keeps the file the same from run to run.
	size := picture.Bounds().Size()
	for s.pictureWidths[size.X] {
		size.X++
	}
	s.pictureWidths[size.X] = true

	var file bytes.Buffer
	s.pdf.SetError((&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, greyOnWhite(picture, size)))

	name, options := strconv.Itoa(size.X), fpdf.ImageOptions{ImageType: "png"}
	s.pdf.RegisterImageOptionsReader(name, options, &file)
	scale := min(figureWidth/float64(size.X), figureHeight/float64(size.Y))
	frame := s.frame(float64(size.X)*scale, float64(size.Y)*scale)
	s.pdf.ImageOptions(name, frame.x, frame.y, frame.w, frame.h, false, options, 0, "")
	return frame.bottom()
}

// greyOnWhite takes out colour, which needs a petition under 37 CFR 1.84(a)(2).
// It goes by way of RGBA, the only model into which package draw is fast.
func greyOnWhite(picture image.Image, size image.Point) *image.Gray {
	paper := image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(paper, paper.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(paper, paper.Rect, picture, picture.Bounds().Min, draw.Over)
	grey := image.NewGray(paper.Rect)
	for i := range grey.Pix {
		rgb := paper.Pix[4*i:]
		grey.Pix[i] = uint8((299*int(rgb[0]) + 587*int(rgb[1]) + 114*int(rgb[2])) / 1000)
	}
	return grey
}
