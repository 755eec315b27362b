// Logictree turns a research paper into a patent draft in which every sentence
// can be traced to its source.
package main

import (
	"os"

	"logictree/starter"
)

func main() { os.Exit(starter.Main()) }
