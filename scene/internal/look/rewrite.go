package look

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"mergekeep/assets/tomlfile"
	"mergekeep/shaders"
)

// Rewrite gives a look.toml with one of the Controls set to a value, and all else as it was.
func Rewrite(text []byte, c shaders.Control, v shaders.Value) ([]byte, error) {
	if _, err := tomlfile.Parse(shaders.LookFile, text); err != nil {
		return nil, err
	}
	e := editor{text: text, key: c.Name, value: Format(c.Kind, v), newline: "\n"}
	if bytes.Contains(text, []byte("\r\n")) {
		e.newline = "\r\n"
	}
	// TOML lets a table be written in three ways, and each rules out some ways of adding to it.
	for _, edited := range e.candidates() {
		if _, err := tomlfile.Parse(shaders.LookFile, edited); err == nil {
			return edited, nil
		}
	}
	return nil, fmt.Errorf("%s: there is no place to write %s", shaders.LookFile, c.Name)
}

// Format writes a value in TOML, whose numbers and switches are spelt as GLSL's are.
func Format(kind shaders.Kind, v shaders.Value) string {
	if kind == shaders.RGB {
		return strconv.Quote(Hex(v))
	}
	return kind.Format(v)
}

// Hex writes a colour as #RRGGBB.
func Hex(v shaders.Value) string {
	channel := func(i int) int { return int(min(max(v[i], 0), 1)*255 + 0.5) }
	return fmt.Sprintf("#%02X%02X%02X", channel(0), channel(1), channel(2))
}

type editor struct {
	text                []byte
	key, value, newline string
	// Ways to write the value: in its own place or its own table, or as a dotted key of an outer table.
	direct, dotted [][]byte
}

// candidates lists the texts that may hold the value, the tidiest first.
func (e *editor) candidates() [][]byte {
	var parser unstable.Parser
	parser.Reset(e.text)
	table := ""
	for parser.NextExpression() {
		node := parser.Expression()
		if node.Kind == unstable.KeyValue {
			e.visitPair(table, node)
			continue
		}
		name, end := keyOf("", node)
		table = name + "."
		if rest, inside := strings.CutPrefix(e.key, table); inside {
			lineEnd := end + bytes.IndexAny(append(slices.Clip(e.text[end:]), '\n'), "\r\n")
			edited := e.splice(lineEnd, lineEnd, e.newline+rest+" = "+e.value)
			if strings.Contains(rest, ".") {
				e.dotted = append(e.dotted, edited)
			} else {
				e.direct = append(e.direct, edited)
			}
		}
	}
	dot, end := strings.LastIndexByte(e.key, '.'), len(e.text)
	newTable := e.splice(end, end, e.newline+"["+e.key[:dot]+"]"+e.newline+e.key[dot+1:]+" = "+e.value+e.newline)
	return slices.Concat(e.direct, [][]byte{newTable}, e.dotted, [][]byte{e.splice(0, 0, e.key+" = "+e.value+e.newline)})
}

func (e *editor) visitPair(table string, pair *unstable.Node) {
	key, keyEnd := keyOf(table, pair)
	start := len(e.text) - len(bytes.TrimLeft(e.text[keyEnd:], " \t="))
	if key == e.key {
		e.direct = slices.Insert(e.direct, 0, e.splice(start, int(pair.Raw.Offset+pair.Raw.Length), e.value))
	}
	if rest, inside := strings.CutPrefix(e.key, key+"."); inside && pair.Value().Kind == unstable.InlineTable {
		e.direct = append(e.direct, e.splice(start+1, start+1, " "+rest+" = "+e.value+","))
		for children := pair.Value().Children(); children.Next(); {
			if child := children.Node(); child.Kind == unstable.KeyValue {
				e.visitPair(key+".", child)
			}
		}
	}
}

// keyOf gives a node's dotted key after a prefix, and the offset at which it ends.
func keyOf(prefix string, node *unstable.Node) (key string, end int) {
	var parts []string
	for keys := node.Key(); keys.Next(); {
		part := keys.Node()
		parts, end = append(parts, string(part.Data)), int(part.Raw.Offset+part.Raw.Length)
	}
	return prefix + strings.Join(parts, "."), end
}

func (e *editor) splice(from, to int, insert string) []byte {
	return slices.Concat(e.text[:from], []byte(insert), e.text[to:])
}
