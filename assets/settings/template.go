package settings

import _ "embed" // for the template

//go:embed template.toml
var template string

// Template is a new settings file: the defaults, with comments.
func Template() []byte { return []byte(template) }
