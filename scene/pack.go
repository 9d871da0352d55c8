package scene

import (
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"strings"

	"mergekeep/scene/internal/look"
	"mergekeep/scene/internal/paint"
	"mergekeep/shaders"
)

// PackVersion is the newest format of shader pack that this release reads.
const PackVersion = look.Version

// CheckPack compiles and validates a pack. Its error has a line of the form "file:line: message" for
// each fault. It also names the shaders that the game would ignore, such as one with a misspelt name.
func (r *Renderer) CheckPack(pack shaders.Pack) (ignored []string, err error) {
	canvas := r.easel.Canvas
	if err := wear(canvas, pack); err != nil {
		return nil, err
	}
	for _, name := range pack.Names() {
		switch path.Ext(name) {
		case ".fs", ".vs", ".glsl", ".frag", ".vert":
			if !shaders.Editable(name) && !canvas.Passes.Uses(name) {
				ignored = append(ignored, name)
			}
		}
	}
	return ignored, nil
}

// wear dresses a canvas in a pack. With an error, it wears as much of it as is sound.
func wear(canvas *paint.Canvas, pack shaders.Pack) error {
	if pack == canvas.Pack() {
		return nil
	}
	faults := canvas.Wear(pack)
	return errors.Join(pack.Exists(), packError(pack, faults...))
}

// packBeats gives the lengths of a reveal's beats in a pack. It needs no display.
func packBeats(pack shaders.Pack) (look.Beats, error) {
	worn, fault := look.Load(pack)
	if fault != nil {
		return look.Beats{}, packError(pack, fault)
	}
	return worn.Beats, nil
}

func packError(pack shaders.Pack, faults ...*shaders.Fault) error {
	if len(faults) == 0 {
		return nil
	}
	lines := []string{fmt.Sprintf("the pack %s needs fixing:", pack.Title())}
	for _, fault := range faults {
		located := *fault
		located.File = filepath.Join(string(pack), fault.File)
		lines = append(lines, located.Error())
		if fault.Text != "" {
			lines = append(lines, "    "+fault.Text)
		}
	}
	return errors.New(strings.Join(lines, "\n"))
}

// followPack wears the pack that the settings name. A faulty one must not end the game.
func (a *app) followPack() {
	pack := shaders.Pack(a.ctx.Settings.Pack)
	if pack == a.ctx.Pack() {
		return
	}
	a.ctx.Wear("") // or a faulty pass would stay as the last pack had it
	if wear(a.ctx.Canvas, pack) != nil {
		a.Notify(a.ctx.T("pack.faulty", pack.Title()))
	}
}
