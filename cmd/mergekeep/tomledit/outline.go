package tomledit

import (
	"bytes"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
)

// An outline knows where things stand in a valid file, so that one
// value can be changed without writing the rest again.
type outline struct {
	text    []byte
	pairs   map[path]pair
	endOf   map[string]int  // the end of a table's header or last pair; the top level is ""
	dotted  map[string]bool // tables written as table.key = value
	newline string
}

type path struct{ table, key string }

// A pair is the offsets of a key = value.
type pair struct{ start, value, end int }

func outlineOf(text []byte) outline {
	o := outline{text: text, pairs: map[path]pair{}, endOf: map[string]int{}, dotted: map[string]bool{}, newline: "\n"}
	if bytes.Contains(text, []byte("\r\n")) {
		o.newline = "\r\n"
	}
	var parser unstable.Parser
	parser.Reset(text)
	header := ""
	for parser.NextExpression() {
		node := parser.Expression()
		at, keyEnd := path{}, 0
		for parts := node.Key(); parts.Next(); {
			at = path{dottedName(at.table, at.key), string(parts.Node().Data)}
			keyEnd = int(parts.Node().Raw.Offset + parts.Node().Raw.Length)
		}
		if node.Kind != unstable.KeyValue {
			header = dottedName(at.table, at.key)
			o.endOf[header] = keyEnd
			continue
		}
		if at.table = dottedName(header, at.table); header == "" && at.table != "" {
			o.dotted[at.table] = true
		}
		value := len(text) - len(bytes.TrimLeft(text[keyEnd:], " \t="))
		o.pairs[at] = pair{int(node.Raw.Offset), value, int(node.Raw.Offset + node.Raw.Length)}
		o.endOf[header] = o.pairs[at].end
	}
	return o
}

func dottedName(outer, inner string) string { return strings.Trim(outer+"."+inner, ".") }

// set gives the text with a key set to a value, or removed if the value is nil.
func (o outline) set(tableName, key string, value any) []byte {
	if _, inline := o.pairs[path{"", tableName}]; inline {
		var file table
		_ = toml.Unmarshal(o.text, &file) // the text is valid
		values, isTable := file[tableName].(table)
		if !isTable {
			values = table{}
		}
		if values[key] = value; value == nil {
			delete(values, key)
		}
		return o.set("", tableName, values)
	}
	old, present := o.pairs[path{tableName, key}]
	switch {
	case present && value == nil:
		return o.remove(old)
	case present:
		return o.splice(old.value, old.end, strings.TrimPrefix(assignment("v", value), "v = "))
	case value == nil:
		return o.text
	case o.dotted[tableName]:
		return o.addLine("", tableName+"."+assignment(key, value))
	}
	return o.addLine(tableName, assignment(key, value))
}

// remove takes out a pair, and its line too unless a comment is on it.
func (o outline) remove(p pair) []byte {
	if end := o.lineEnd(p.end); len(bytes.TrimSpace(o.text[p.end:end])) == 0 {
		return o.splice(bytes.LastIndexByte(o.text[:p.start], '\n')+1, end, "")
	}
	return o.splice(p.start, p.end, "")
}

func (o outline) addLine(tableName, line string) []byte {
	at := 0
	if end, exists := o.endOf[tableName]; exists {
		at = o.lineEnd(end)
	} else if tableName != "" {
		at, line = len(o.text), o.newline+"["+tableName+"]"+o.newline+line
	}
	if at > 0 && o.text[at-1] != '\n' {
		line = o.newline + line
	}
	return o.splice(at, at, line+o.newline)
}

// lineEnd is the offset just past the line that holds an offset.
func (o outline) lineEnd(offset int) int {
	if length := bytes.IndexByte(o.text[offset:], '\n'); length >= 0 {
		return offset + length + 1
	}
	return len(o.text)
}

func (o outline) splice(from, to int, insert string) []byte {
	return slices.Concat(o.text[:from], []byte(insert), o.text[to:])
}

// assignment writes key = value on one line.
func assignment(key string, value any) string {
	var line strings.Builder
	_ = toml.NewEncoder(&line).SetTablesInline(true).Encode(table{key: value}) // decoded values always encode
	return strings.TrimSpace(line.String())
}
