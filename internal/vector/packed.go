package vector

import (
	"encoding/base64"
	"encoding/binary"
)

// Packed is a vector that is stored as its bytes, which is exact and several
// times smaller and faster than decimals.
type Packed []float32

// MarshalText returns the vector as little-endian floats in base64.
func (p Packed) MarshalText() ([]byte, error) {
	raw, err := binary.Append(nil, binary.LittleEndian, []float32(p))
	return base64.StdEncoding.AppendEncode(nil, raw), err
}

// UnmarshalText reverses MarshalText.
func (p *Packed) UnmarshalText(text []byte) error {
	raw, err := base64.StdEncoding.AppendDecode(nil, text)
	if err != nil {
		return err
	}
	*p = make(Packed, len(raw)/4)
	_, err = binary.Decode(raw, binary.LittleEndian, []float32(*p))
	return err
}

// Pack returns vectors in the form that is stored.
func Pack(vectors [][]float32) []Packed {
	packed := make([]Packed, len(vectors))
	for i, v := range vectors {
		packed[i] = v
	}
	return packed
}

// Unpack reverses Pack.
func Unpack(packed []Packed) [][]float32 {
	vectors := make([][]float32, len(packed))
	for i, p := range packed {
		vectors[i] = p
	}
	return vectors
}
