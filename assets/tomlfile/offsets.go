package tomlfile

import (
	"fmt"

	"github.com/pelletier/go-toml/v2/unstable"
)

// maxPath is longer than any real key. It keeps the index of an absurdly
// nested file small.
const maxPath = 200

// keyOffsets finds the byte at which each key of a valid document first stands.
func keyOffsets(text []byte) map[string]int {
	index := keyIndex{offsets: map[string]int{}, rows: map[string]int{}}
	var parser unstable.Parser
	parser.Reset(text)
	table := ""
	for parser.NextExpression() {
		if node := parser.Expression(); node.Kind == unstable.KeyValue {
			index.addValue(index.addKey(table, node), node.Value())
		} else {
			table = index.addKey("", node)
		}
	}
	return index.offsets
}

type keyIndex struct {
	offsets map[string]int
	rows    map[string]int // how many [[tables]] each list has so far
}

// addKey notes each part of a node's dotted key, and gives its whole path.
func (x keyIndex) addKey(path string, node *unstable.Node) string {
	for parts := node.Key(); parts.Next() && len(path) < maxPath; {
		offset := int(parts.Node().Raw.Offset)
		path = child(path, string(parts.Node().Data))
		x.note(path, offset)
		if node.Kind == unstable.ArrayTable && parts.IsLast() {
			x.rows[path]++
		}
		if rows := x.rows[path]; rows > 0 {
			path = entry(path, rows-1)
			x.note(path, offset)
		}
	}
	return path
}

func (x keyIndex) addValue(path string, value *unstable.Node) {
	if len(path) >= maxPath {
		return
	}
	if value.Raw.Offset > 0 {
		x.note(path, int(value.Raw.Offset))
	}
	for i, children := 0, value.Children(); children.Next(); i++ {
		if node := children.Node(); node.Kind == unstable.KeyValue {
			x.addValue(x.addKey(path, node), node.Value())
		} else {
			x.addValue(entry(path, i), node)
		}
	}
}

func (x keyIndex) note(path string, offset int) {
	if _, seen := x.offsets[path]; !seen {
		x.offsets[path] = offset
	}
}

func child(path, key string) string {
	if path == "" {
		return key
	}
	return path + "." + key
}

func entry(path string, index int) string { return fmt.Sprintf("%s[%d]", path, index+1) }
