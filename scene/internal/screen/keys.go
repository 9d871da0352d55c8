package screen

import (
	"slices"
	"strings"

	"mergekeep/scene/internal/gfx"
)

// Action is something that a key does. Its name is stored in the settings, and its label is the text "key.NAME".
type Action struct {
	Name    string
	Default gfx.Key
	Scope   Scope
}

// Scope is where an action's key is in use. A key may serve one action in each mode.
type Scope uint8

// The scopes.
const (
	InDefense Scope = iota
	InQuarry
	Everywhere
)

// The actions that can be rebound.
var (
	KeySummon     = Action{"summon", 'S', InDefense}
	KeyDeploy     = Action{"deploy", 'D', InDefense}
	KeyMergeAll   = Action{"merge_all", 'A', InDefense}
	KeyBench      = Action{"bench", gfx.KeyTab, InDefense}
	KeyUpgrades   = Action{"upgrades", 'U', InDefense}
	KeyRewards    = Action{"rewards", 'C', InDefense}
	KeyNextTower  = Action{"next_tower", 'N', InDefense}
	KeyBuyPower   = Action{"buy_power", 'Q', InDefense}
	KeyBuySpeed   = Action{"buy_speed", 'W', InDefense}
	KeyBuyRange   = Action{"buy_range", 'E', InDefense}
	KeyAmount     = Action{"amount", 'X', InDefense}
	KeyAutoSpend  = Action{"auto_spend", 'T', InDefense}
	KeyReturn     = Action{"return", 'B', InDefense}
	KeyDiscard    = Action{"discard", gfx.KeyDelete, InDefense}
	KeySpeed      = Action{"speed", 'F', InDefense}
	KeyPause      = Action{"pause", 'P', Everywhere}
	KeyClip       = Action{"clip", 'V', Everywhere}
	KeyScreenshot = Action{"screenshot", gfx.KeyF12, Everywhere}
	KeyMute       = Action{"mute", 'M', Everywhere}
	KeyFullscreen = Action{"fullscreen", gfx.KeyF11, Everywhere}

	KeyBarrage = Action{"barrage", '1', InDefense}
	KeyFrost   = Action{"frost", '2', InDefense}
	KeyRepair  = Action{"repair", '3', InDefense}
	// KeyOtherAttribute is held during a merge, and not pressed.
	KeyOtherAttribute = Action{"other_attribute", gfx.KeyShift, InDefense}

	KeyMoveLeft     = Action{"move_left", gfx.KeyLeft, InQuarry}
	KeyMoveRight    = Action{"move_right", gfx.KeyRight, InQuarry}
	KeySoftDrop     = Action{"soft_drop", gfx.KeyDown, InQuarry}
	KeyHardDrop     = Action{"hard_drop", gfx.KeySpace, InQuarry}
	KeyTurnRight    = Action{"turn_right", gfx.KeyUp, InQuarry}
	KeyTurnRightToo = Action{"turn_right_too", 'X', InQuarry}
	KeyTurnLeft     = Action{"turn_left", 'Z', InQuarry}
	KeyTurnLeftToo  = Action{"turn_left_too", 'Q', InQuarry}
	KeyHold         = Action{"hold", 'C', InQuarry}
	KeyOpenChest    = Action{"open_chest", 'E', InQuarry}
)

// Actions lists them in the order that the settings show.
func Actions() []Action {
	return []Action{
		KeySummon, KeyDeploy, KeyMergeAll, KeyBench, KeyUpgrades, KeyRewards,
		KeyNextTower, KeyBuyPower, KeyBuySpeed, KeyBuyRange, KeyAmount, KeyAutoSpend, KeyReturn, KeyDiscard,
		KeySpeed, KeyBarrage, KeyFrost, KeyRepair, KeyOtherAttribute,
		KeyMoveLeft, KeyMoveRight, KeySoftDrop, KeyHardDrop, KeyTurnRight, KeyTurnRightToo, KeyTurnLeft, KeyTurnLeftToo, KeyHold, KeyOpenChest,
		KeyPause, KeyClip, KeyScreenshot, KeyMute, KeyFullscreen,
	}
}

// Key is the key that the player has for an action. It has none if its default is a key that the player chose
// for another action, as happens when a release adds an action.
func (ctx *Context) Key(action Action) gfx.Key {
	if name, rebound := ctx.Settings.Keys[action.Name]; rebound {
		if key, ok := gfx.KeyNamed(name); ok {
			return key
		}
	}
	for other, name := range ctx.Settings.Keys {
		if strings.EqualFold(name, action.Default.Name()) && competes(action, other) {
			return 0
		}
	}
	return action.Default
}

// competes reports whether the action of a name can be in use at the same time as another.
func competes(action Action, name string) bool {
	return slices.ContainsFunc(Actions(), func(a Action) bool { return a.Name == name && a != action && a.Scope == action.Scope })
}

// IsBound reports whether an action of a scope, or one that is used everywhere, has a key.
func (ctx *Context) IsBound(key gfx.Key, scope Scope) bool {
	return slices.ContainsFunc(Actions(), func(a Action) bool { return (a.Scope == scope || a.Scope == Everywhere) && ctx.Key(a) == key })
}
