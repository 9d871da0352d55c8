package relic

import (
	"math"
	"reflect"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"mergekeep/assets/model"
	"mergekeep/assets/rules"
	"mergekeep/sim/defense"
)

func TestEveryBuiltinRelicAndSpellHasAModelThatFitsItsSlot(t *testing.T) {
	set, err := rules.OfSeason("siege", 2)
	if err != nil {
		t.Fatal(err)
	}
	if len(builders) != len(set.Defense.Relics) {
		t.Errorf("%d models for %d relics", len(builders), len(set.Defense.Relics))
	}
	for _, relic := range set.Defense.Relics {
		if builders[relic.ID] == nil {
			t.Errorf("%s has no model", relic.ID)
		}
		checkMesh(t, relic.ID, Mesh(relic.ID))
	}
	for spell := range defense.Spell(defense.SpellCount) {
		checkMesh(t, spell.String(), Spell(spell.String()))
	}
}

func TestAPlayersOwnRelicsGetAmuletsThatDiffer(t *testing.T) {
	for _, id := range []string{"", "lucky_coin", "행운의 동전"} {
		checkMesh(t, id, Mesh(id))
	}
	if reflect.DeepEqual(Mesh("lucky_coin"), Mesh("cursed_coin")) {
		t.Error("two ids have one amulet")
	}
}

// checkMesh holds a mesh to what its users count on. The reveal draws three at once, in software too.
func checkMesh(t *testing.T, name string, mesh model.Mesh) {
	t.Helper()
	const mostTriangles = 12_500
	low, high := mesh.Bounds(mgl32.Ident4())
	size := high.Sub(low)
	if centred := low.Add(high).Len() < 0.001; !centred || math.Abs(float64(max(size[0], size[1])-Size)) > 0.001 {
		t.Errorf("%q runs from %v to %v", name, low, high)
	}
	if min(size[0], size[1]) < 0.55*Size || size[2] < 0.1*Size || size[2] > 1.1*Size {
		t.Errorf("%q is too slim, flat or deep: %v", name, size)
	}
	if triangles := len(mesh.Indices) / 3; triangles > mostTriangles {
		t.Errorf("%q has %d triangles", name, triangles)
	}
	for _, v := range mesh.Vertices {
		if whole := math.Abs(float64(v.Normal.Len())-1) < 0.01 && v.Position.Len() < Size; !whole {
			t.Fatalf("%q has the vertex %+v", name, v)
		}
	}
}
