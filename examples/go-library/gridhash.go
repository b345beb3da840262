// Package gridhash is the library under test.
package gridhash

import "image"

// Hash has one bit for each cell of an 8×8 grid, set where its green is above the image's mean.
func Hash(picture image.Image) (bits uint64) {
	var sums, counts [64]float64
	var total float64
	size := picture.Bounds().Size()
	for y := 0; y < size.Y; y++ {
		for x := 0; x < size.X; x++ {
			_, value, _, _ := picture.At(x, y).RGBA()
			cell := y*8/size.Y*8 + x*8/size.X
			sums[cell] += float64(value)
			counts[cell]++
			total += float64(value)
		}
	}
	for cell := range sums {
		bits <<= 1
		if sums[cell] > counts[cell]*total/float64(size.X*size.Y) {
			bits |= 1
		}
	}
	return bits
}
