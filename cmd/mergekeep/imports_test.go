package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const (
	simTree    = "mergekeep/sim"
	sceneTree  = "mergekeep/scene"
	gfxPackage = "mergekeep/scene/internal/gfx"
	screenTree = "mergekeep/scene/internal/screen"
	viewTree   = "mergekeep/scene/internal/view"
)

// pureLibrary is all of the standard library that sim may import: none of it
// needs a clock, a file or the network. Add to it only what keeps that true.
var pureLibrary = []string{
	"bufio", "bytes", "cmp", "compress", "crypto/sha256", "encoding", "errors", "fmt", "hash", "io", "iter",
	"math", "reflect", "slices", "sort", "strconv", "strings", "unicode", "unsafe",
}

// source is one of the module's packages, without its tests, type-checked.
type source struct {
	ImportPath, Dir, Export    string
	GoFiles, CgoFiles, Imports []string

	files []*ast.File
	info  types.Info
}

func within(path string, trees ...string) bool {
	return slices.ContainsFunc(trees, func(tree string) bool { return path == tree || strings.HasPrefix(path, tree+"/") })
}

func isGL(path string) bool { return within(path, "github.com/go-gl/gl", "github.com/go-gl/glfw") }

// screenOf gives the name of the screen that a package belongs to, if any.
func screenOf(path string) string {
	rest, ok := strings.CutPrefix(path, screenTree+"/")
	if !ok {
		return ""
	}
	name, _, _ := strings.Cut(rest, "/")
	return name
}

func importFault(from, to string) string {
	switch {
	case within(from, simTree) && !within(to, simTree) && (!within(to, pureLibrary...) || within(to, "math/rand", "io/fs", "io/ioutil")):
		return "sim imports only itself and pure parts of the standard library"
	case isGL(to) && from != gfxPackage:
		return "only gfx imports GLFW or OpenGL"
	case within(from, viewTree) && (to == "time" || within(to, screenTree)):
		return "a view reads no clock and knows no screen"
	case screenOf(from) != "" && screenOf(to) != "" && screenOf(from) != screenOf(to):
		return "screens do not import each other"
	case within(from, "mergekeep/assets", "mergekeep/shaders") && within(to, sceneTree):
		return "assets and shaders do not import scene"
	}
	return ""
}

func (s *source) codeFault(node ast.Node) string {
	switch {
	case within(s.ImportPath, simTree):
		return s.simFault(node)
	case within(s.ImportPath, viewTree) && s.names(node, gfxPackage, "Input", "Window"):
		return "a view reads no input"
	case within(s.ImportPath, viewTree, screenTree) && s.writesRun(node):
		return "a run changes only by a command"
	case s.ImportPath == gfxPackage && s.exportsGL(node):
		return "no GL type leaves gfx"
	}
	return ""
}

func (s *source) simFault(node ast.Node) string {
	if loop, ok := node.(*ast.RangeStmt); ok {
		if _, isMap := s.info.TypeOf(loop.X).Underlying().(*types.Map); isMap {
			return "sim never ranges over a map"
		}
	}
	if expr, ok := node.(ast.Expr); ok && s.info.TypeOf(expr) != nil {
		if basic, ok := s.info.TypeOf(expr).Underlying().(*types.Basic); ok && basic.Info()&(types.IsFloat|types.IsComplex) != 0 {
			return "sim has no floating point"
		}
	}
	return ""
}

// names reports whether node is an identifier for one of a package's names.
func (s *source) names(node ast.Node, path string, names ...string) bool {
	id, _ := node.(*ast.Ident)
	object, isType := s.info.Uses[id].(*types.TypeName)
	return isType && object.Pkg() != nil && object.Pkg().Path() == path && slices.Contains(names, object.Name())
}

// writesRun reports whether node assigns to something inside a defense.Game.
func (s *source) writesRun(node ast.Node) bool {
	switch statement := node.(type) {
	case *ast.AssignStmt:
		return slices.ContainsFunc(statement.Lhs, s.insideGame)
	case *ast.IncDecStmt:
		return s.insideGame(statement.X)
	}
	return false
}

func (s *source) insideGame(expr ast.Expr) bool {
	switch e := expr.(type) {
	case *ast.SelectorExpr:
		return strings.HasSuffix(fmt.Sprint(s.info.TypeOf(e.X)), simTree+"/defense.Game") || s.insideGame(e.X)
	case *ast.IndexExpr:
		return s.insideGame(e.X)
	case *ast.CallExpr:
		return s.insideGame(e.Fun)
	}
	return false
}

// exportsGL reports whether node declares an exported name whose type mentions GLFW or OpenGL.
func (s *source) exportsGL(node ast.Node) bool {
	id, _ := node.(*ast.Ident)
	object := s.info.Defs[id]
	if object == nil || !object.Exported() {
		return false
	}
	found := false
	types.TypeString(types.Unalias(object.Type()), func(p *types.Package) string {
		found = found || isGL(p.Path())
		return ""
	})
	return found
}

func (s *source) typeCheck(t *testing.T, fset *token.FileSet, imports types.Importer) {
	t.Helper()
	s.info = types.Info{Types: map[ast.Expr]types.TypeAndValue{}, Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{}}
	if _, err := (&types.Config{Importer: imports, FakeImportC: true}).Check(s.ImportPath, fset, s.files, &s.info); err != nil {
		t.Fatal(err)
	}
}

func (s *source) faults(fset *token.FileSet) []string {
	var faults []string
	for _, to := range s.Imports {
		if fault := importFault(s.ImportPath, to); fault != "" {
			faults = append(faults, fmt.Sprintf("%s imports %s: %s", s.ImportPath, to, fault))
		}
	}
	for _, file := range s.files {
		ast.Inspect(file, func(node ast.Node) bool {
			fault := s.codeFault(node)
			if fault != "" {
				faults = append(faults, fmt.Sprintf("%s: %s", fset.Position(node.Pos()), fault))
			}
			return fault == ""
		})
	}
	return faults
}

// listModule gives the module's packages, and an importer for all that they use.
func listModule(t *testing.T, fset *token.FileSet) ([]*source, types.Importer) {
	t.Helper()
	list := exec.Command("go", "list", "-deps", "-export", "-json=ImportPath,Dir,Export,GoFiles,CgoFiles,Imports", "mergekeep/...")
	list.Stderr = os.Stderr
	listing, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	var own []*source
	exports := map[string]string{}
	for decoder := json.NewDecoder(bytes.NewReader(listing)); decoder.More(); {
		s := new(source)
		if err := decoder.Decode(s); err != nil {
			t.Fatal(err)
		}
		if exports[s.ImportPath] = s.Export; within(s.ImportPath, "mergekeep") {
			own = append(own, s)
		}
	}
	return own, importer.ForCompiler(fset, "gc", func(path string) (io.ReadCloser, error) { return os.Open(exports[path]) })
}

func TestTheArchitectureHolds(t *testing.T) {
	fset := token.NewFileSet()
	packages, imports := listModule(t, fset)

	t.Run("in the module", func(t *testing.T) {
		for _, s := range packages {
			for _, name := range slices.Concat(s.GoFiles, s.CgoFiles) {
				file, err := parser.ParseFile(fset, filepath.Join(s.Dir, name), nil, 0)
				if err != nil {
					t.Fatal(err)
				}
				s.files = append(s.files, file)
			}
			if within(s.ImportPath, simTree, viewTree, screenTree, gfxPackage) {
				s.typeCheck(t, fset, imports)
			}
			for _, fault := range s.faults(fset) {
				t.Error(fault)
			}
		}
	})

	t.Run("and each breach would be seen", func(t *testing.T) {
		const glfw = "github.com/go-gl/glfw/v3.3/glfw"
		for _, c := range []struct{ path, imports, code, want string }{
			{simTree + "/x", "time", "", "pure parts"},
			{simTree + "/x", "math/rand/v2", "", "pure parts"},
			{simTree + "/x", "mergekeep/assets/rules", "", "only itself"},
			{simTree + "/x", "", "var half = 0.5", "no floating point"},
			{simTree + "/x", "", "func f(m map[int]int) { for range m {} }", "ranges over a map"},
			{sceneTree, glfw, "", "only gfx"},
			{gfxPackage, glfw, "type Key = glfw.Key", "leaves gfx"},
			{viewTree + "/x", "time", "", "no clock"},
			{viewTree + "/x", gfxPackage, "func f(*gfx.Input) {}", "no input"},
			{screenTree + "/x", simTree + "/defense", "func f(g *defense.Game) { g.Field[0].Level++ }", "only by a command"},
			{screenTree + "/x", screenTree + "/y", "", "each other"},
			{"mergekeep/assets/x", gfxPackage, "", "do not import scene"},
		} {
			s, text := source{ImportPath: c.path}, "package x\n"
			if c.imports != "" {
				s.Imports, text = []string{c.imports}, text+fmt.Sprintf("import %q\n", c.imports)
			}
			if c.code != "" {
				file, err := parser.ParseFile(fset, "x.go", text+c.code, 0)
				if err != nil {
					t.Fatal(err)
				}
				s.files = []*ast.File{file}
				s.typeCheck(t, fset, imports)
			}
			if got := strings.Join(s.faults(fset), "\n"); !strings.Contains(got, c.want) {
				t.Errorf("%+v gave %q", c, got)
			}
		}
	})
}
