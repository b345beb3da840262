// The wrapper for hashproof: it reads one path a line, and answers with one hash a line.
package main

import (
	"bufio"
	"fmt"
	"image"
	_ "image/jpeg"
	_ "image/png"
	"log"
	"os"

	"example.com/gridhash"
)

func main() {
	for paths := bufio.NewScanner(os.Stdin); paths.Scan(); {
		file, err := os.Open(paths.Text())
		if err != nil {
			log.Fatal(err)
		}
		picture, _, err := image.Decode(file)
		file.Close()
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("%016x\n", gridhash.Hash(picture))
	}
}
