package screen

import "mergekeep/scene/internal/gfx"

// Action is something that a key does. Its name is stored in the settings, and its label is the text "key.NAME".
type Action struct {
	Name    string
	Default gfx.Key
}

// The actions that can be rebound.
var (
	KeySummon     = Action{"summon", 'S'}
	KeyDeploy     = Action{"deploy", 'D'}
	KeyMergeAll   = Action{"merge_all", 'A'}
	KeyBench      = Action{"bench", gfx.KeyTab}
	KeyUpgrades   = Action{"upgrades", 'U'}
	KeyRewards    = Action{"rewards", 'C'}
	KeyNextTower  = Action{"next_tower", 'N'}
	KeyBuyPower   = Action{"buy_power", 'Q'}
	KeyBuySpeed   = Action{"buy_speed", 'W'}
	KeyBuyRange   = Action{"buy_range", 'E'}
	KeyAmount     = Action{"amount", 'X'}
	KeyAutoSpend  = Action{"auto_spend", 'T'}
	KeyReturn     = Action{"return", 'B'}
	KeyDiscard    = Action{"discard", gfx.KeyDelete}
	KeySpeed      = Action{"speed", 'F'}
	KeyPause      = Action{"pause", 'P'}
	KeyClip       = Action{"clip", 'V'}
	KeyScreenshot = Action{"screenshot", gfx.KeyF12}
	KeyMute       = Action{"mute", 'M'}
	KeyFullscreen = Action{"fullscreen", gfx.KeyF11}
)

// Actions lists them in the order that the settings show.
func Actions() []Action {
	return []Action{
		KeySummon, KeyDeploy, KeyMergeAll, KeyBench, KeyUpgrades, KeyRewards,
		KeyNextTower, KeyBuyPower, KeyBuySpeed, KeyBuyRange, KeyAmount, KeyAutoSpend, KeyReturn, KeyDiscard,
		KeySpeed, KeyPause, KeyClip, KeyScreenshot, KeyMute, KeyFullscreen,
	}
}

// Key is the key that the player has for an action.
func (ctx *Context) Key(action Action) gfx.Key {
	if name, rebound := ctx.Settings.Keys[action.Name]; rebound {
		if key, ok := gfx.KeyNamed(name); ok {
			return key
		}
	}
	return action.Default
}
