package shaders

import (
	"go/ast"
	"go/parser"
	"go/types"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// shippedSources gives every shader that comes with the game, by its path in this folder.
func shippedSources(t *testing.T) map[string]*Source {
	t.Helper()
	sources := map[string]*Source{}
	for _, pattern := range []string{"*.[vf]s", "packs/*/*.[vf]s"} {
		paths, err := filepath.Glob(pattern)
		if err != nil || len(paths) == 0 {
			t.Fatal(pattern, err)
		}
		for _, path := range paths {
			pack := Pack(strings.TrimPrefix(filepath.Base(filepath.Dir(path)), "."))
			if sources[path], err = pack.Source(filepath.Base(path)); err != nil {
				t.Fatal(err)
			}
		}
	}
	return sources
}

// Mesa accepts some GLSL that other drivers refuse. glslang is the reference compiler.
func TestGlslangCompilesEveryShippedShader(t *testing.T) {
	const compiler = "glslangValidator"
	if _, err := exec.LookPath(compiler); err != nil && os.Getenv("CI") == "" {
		t.Skip(compiler + " is not installed (Debian: glslang-tools)")
	}
	dir, stages := t.TempDir(), map[string]string{".vs": ".vert", ".fs": ".frag"}
	var files []string
	for path, source := range shippedSources(t) {
		file := filepath.Join(dir, strings.ReplaceAll(filepath.ToSlash(path), "/", "-")+stages[filepath.Ext(path)])
		if err := os.WriteFile(file, []byte(source.Text), 0o600); err != nil {
			t.Fatal(err)
		}
		files = append(files, file)
	}
	if log, err := exec.Command(compiler, files...).CombinedOutput(); err != nil || strings.Contains(string(log), "WARNING") {
		t.Errorf("%v; lines count from the top, with includes expanded:\n%s", err, log)
	}
}

func TestNoShippedShaderLeansOnUndefinedResults(t *testing.T) {
	reported := map[string]bool{} // an included file is in many shaders
	for _, source := range shippedSources(t) {
		for _, l := range source.lines {
			if fault := undefinedIn(l.code); fault != "" && !reported[l.code] {
				reported[l.code] = true
				t.Errorf("%s:%d: %s", l.File, l.Line, fault)
			}
		}
	}
}

func TestUndefinedCallsAreRecognised(t *testing.T) {
	for code, undefined := range map[string]bool{
		"x = smoothstep(0.7, 0.4, f(a, b));":            true,
		"x = smoothstep(soft, -soft, edge);":            true,
		"x = smoothstep(horizon + 3.0, horizon, p.y);":  true,
		"x = f(1.0, smoothstep(taper * 0.5, 0.0, p.y))": true,
		"x = smoothstep(1.0, 1.0, y);":                  true,
		"x = pow(p.y / width, 2.0);":                    true,
		"x = smoothstep(at - soft, at + soft, x);":      false,
		"x = smoothstep(0.0, fwidth(y) + 1e-4, x);":     false,
		"x = pow(abs(sin(y)), 0.3);":                    false,
	} {
		if fault := undefinedIn(code); (fault != "") != undefined {
			t.Errorf("%s gave %q", code, fault)
		}
	}
}

var riskyCall = regexp.MustCompile(`\b(smoothstep|pow)\(`)

// undefinedIn looks in a line for the two calls whose results drivers disagree about. No compiler reports them.
func undefinedIn(code string) (fault string) {
	for _, at := range riskyCall.FindAllStringIndex(code, -1) {
		switch call := callAtStart(code[at[0]:]); {
		case call == nil:
			return "keep a smoothstep or a pow on one line, so that it can be checked"
		case calls(call, "smoothstep") && !(typicalValue(call.Args[0]) < typicalValue(call.Args[1])):
			return "smoothstep's edges must rise: write 1.0 - smoothstep(low, high, x)"
		case calls(call, "pow") && !calls(call.Args[0], "abs", "max", "clamp", "saturate"):
			return "pow's base must never be negative: put it in abs, max, clamp or saturate"
		}
	}
	return ""
}

// callAtStart reads a GLSL call as a Go expression, which it also is.
func callAtStart(code string) *ast.CallExpr {
	for end := range code {
		if code[end] != ')' {
			continue
		}
		if expression, err := parser.ParseExpr(code[:end+1]); err == nil {
			return expression.(*ast.CallExpr)
		}
	}
	return nil
}

func calls(e ast.Expr, functions ...string) bool {
	call, ok := e.(*ast.CallExpr)
	return ok && slices.Contains(functions, types.ExprString(call.Fun))
}

// typicalValue works an expression out with every variable and call taken as 1, since edges are made of widths.
func typicalValue(e ast.Expr) float64 {
	switch e := e.(type) {
	case *ast.BasicLit:
		value, _ := strconv.ParseFloat(e.Value, 64)
		return value
	case *ast.ParenExpr:
		return typicalValue(e.X)
	case *ast.UnaryExpr:
		return -typicalValue(e.X)
	case *ast.BinaryExpr:
		x, y := typicalValue(e.X), typicalValue(e.Y)
		if value, known := map[string]float64{"+": x + y, "-": x - y, "*": x * y, "/": x / y}[e.Op.String()]; known {
			return value
		}
		return math.NaN()
	}
	return 1
}
