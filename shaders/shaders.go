// Package shaders holds the GLSL of every pass and look.toml, and expands includes. It makes no GL calls.
package shaders

import (
	"embed"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"
)

// Builtin is the game's own shaders and look.toml.
//
//go:embed *.vs *.fs *.glsl look.toml
var Builtin embed.FS

var includeLine = regexp.MustCompile(`^\s*#include\s+"([^"]+)"`)

// Source reads a shader and replaces each #include "file" line with that file. #line directives
// keep the driver's line numbers true; source number 0 is the shader, and includes count from 1.
func Source(files fs.FS, name string) (string, error) {
	e := expander{files: files}
	err := e.expand([]string{name})
	return e.out.String(), err
}

type expander struct {
	files   fs.FS
	out     strings.Builder
	sources int
}

// expand writes the last file of a chain of includes.
func (e *expander) expand(chain []string) error {
	name, source := chain[len(chain)-1], e.sources
	e.sources++
	text, err := fs.ReadFile(e.files, name)
	if err != nil {
		return err
	}
	for i, line := range strings.Split(string(text), "\n") {
		include := includeLine.FindStringSubmatch(line)
		if include == nil {
			fmt.Fprintln(&e.out, line)
			continue
		}
		if slices.Contains(chain, include[1]) {
			return fmt.Errorf("%s:%d: %s includes itself", name, i+1, include[1])
		}
		fmt.Fprintf(&e.out, "#line 1 %d\n", e.sources)
		if err := e.expand(append(chain, include[1])); err != nil {
			return fmt.Errorf("%s:%d: %w", name, i+1, err)
		}
		fmt.Fprintf(&e.out, "#line %d %d\n", i+2, source)
	}
	return nil
}
