// Package fonts embeds the game's typefaces. Each is under the SIL Open Font License, kept beside it.
package fonts

import _ "embed" // for the font files

var (
	//go:embed LilitaOne-Regular.ttf
	lilitaOne []byte
	//go:embed Jua-Regular.ttf
	jua []byte
	//go:embed NanumGothicBold.ttf
	nanumGothic []byte
)

// Chain lists the TrueType files in the order in which a character is looked for: Latin, then the
// common Hangul syllables, then all the others and Cyrillic.
func Chain() [][]byte { return [][]byte{lilitaOne, jua, nanumGothic} }
