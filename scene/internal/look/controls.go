package look

import (
	"cmp"
	"fmt"
	"reflect"
	"strings"

	"mergekeep/scene/internal/gfx"
	"mergekeep/shaders"
)

// Controls lists every number, colour and switch, each named by its dotted key.
func (l *Look) Controls() []shaders.Control {
	var controls []shaders.Control
	eachField(reflect.ValueOf(l).Elem(), "", func(key string, field any, bounds string) {
		c := shaders.Control{Key: shaders.Key{File: shaders.LookFile, Name: key}}
		switch field := field.(type) {
		case *float32:
			c.Kind, c.Value[0] = shaders.Float, *field
			_, _ = fmt.Sscanf(bounds, "%g,%g", &c.Low, &c.High) // decoding has proved the tag
		case *gfx.Color:
			c.Kind, c.Value = shaders.RGB, shaders.Value{field.R, field.G, field.B}
		case *bool:
			if c.Kind = shaders.Bool; *field {
				c.Value[0] = 1
			}
		default:
			return
		}
		controls = append(controls, c)
	})
	return controls
}

// Tune sets the value of one of the Controls.
func (l *Look) Tune(name string, v shaders.Value) {
	eachField(reflect.ValueOf(l).Elem(), "", func(key string, field any, _ string) {
		if key != name {
			return
		}
		switch field := field.(type) {
		case *float32:
			*field = v[0]
		case *gfx.Color:
			*field = gfx.Color{R: v[0], G: v[1], B: v[2], A: 1}
		case *bool:
			*field = v[0] != 0
		}
	})
}

// eachField visits a pointer to each value under a table, with its key and its range tag.
func eachField(table reflect.Value, prefix string, visit func(key string, field any, bounds string)) {
	for i := range table.NumField() {
		field, value := table.Type().Field(i), table.Field(i)
		key := prefix + cmp.Or(field.Tag.Get("toml"), strings.ToLower(field.Name))
		if value.Kind() == reflect.Struct && field.Type != reflect.TypeFor[gfx.Color]() {
			eachField(value, key+".", visit)
		} else {
			visit(key, value.Addr().Interface(), field.Tag.Get("range"))
		}
	}
}
