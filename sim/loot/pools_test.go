package loot_test

import (
	"testing"

	"mergekeep/sim/kind"
	"mergekeep/sim/loot"
)

func TestChestsDealOnlyWhatThePoolsList(t *testing.T) {
	pools := loot.Pools{Attributes: []kind.Attribute{kind.Wall}, Items: []kind.Item{kind.Scope}}
	roller := loot.NewRoller(1)
	for range 100 {
		chest := roller.RollFrom(pools, loot.Standard(), loot.Spoils{SummonLevel: 1})
		if chest.Card.Attribute != kind.Wall || chest.Items[0].Kind != kind.Scope {
			t.Fatalf("got %+v", chest)
		}
	}
}
