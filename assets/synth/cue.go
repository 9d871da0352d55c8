// Package synth makes every sound and all the music of the game; there are no
// audio files. Cues go into a Mixer and samples come out, the same ones for a
// speaker as for a file.
package synth

// The mixer's output format.
const (
	SampleRate = 48000
	Channels   = 2
)

// Sound names an effect. Each comment says what Cue.Step means for it, if anything.
type Sound uint8

// The reveal's sounds, the field's and Quarry's, then those of traits, bosses, reactions, spells and relics.
// A new sound goes last, since a sound's number seeds how its repeats vary.
const (
	Shiver       Sound = iota // the subject rattles while it waits
	Jump                      // Step: the tier it leaves
	Land                      // Step: the tier it lands in
	UpgradeChord              // Step: the tier reached
	Charge                    // Step: tier; lasts Cue.Length
	Burst                     // Step: tier
	CardWhoosh                // Step: the card's place in the hand, from 0
	CardPop                   // Step: the card's place in the hand, from 0
	NewBadge                  // NEW! is stamped on a card
	CountTick                 // Step: rung of a rising run, from 0
	CoinChime                 // Step: rung of a rising run, from 0
	GemChime                  // Step: rung of a rising run, from 0
	Fanfare                   // Step: tier
	HeroStage                 // the curtain comes down for a Legendary
	LetterSlam                // Step: the letter's place in the title, from 0
	MedalRing                 // Step: tier

	Shot          // Step: kind.Attribute
	Impact        // Step: kind.Attribute
	Critical      // played over the Impact
	Kill          // an ordinary enemy dies
	Jackpot       // a kill pays many times over
	Summon        // Step: stars, 1 to 5
	Merge         // Step: the new level
	Place         // a tower is put down
	PickUp        // a drag begins
	Discard       // a tower or item is thrown away
	Equip         // an item goes into a slot
	ItemDrop      // an enemy leaves an item
	UpgradeBought // Step: rung of a rising run, from 0
	Refusal       // a command is refused
	Click         // a button is pressed
	WaveStart     // a wave begins
	BossHorn      // a boss enters
	BossDeath     // a boss dies
	ChestDrop     // a chest hits the ground
	CastleHit     // an enemy strikes the gate
	CastleWarning // the castle is about to fall; sounds every 2 s at most
	Victory       // the last boss is beaten
	GameOver      // the castle falls

	StoneShift // a stone moves aside or down
	StoneTurn  // a stone turns
	StoneHold  // a stone is put by
	StoneSet   // a stone comes to rest
	StoneSlam  // a hard drop lands
	RowsBurst  // Step: rows, 1 to 3
	FourRows   // four rows burst at once
	LevelUp    // the stones will fall faster

	ArmourClank  // armour cuts a hit
	ShieldBlock  // Step: hits that the shield will still stop
	ShieldBreak  // a shield stops its last hit
	Split        // a monster falls into pieces
	FadeOut      // a monster fades out of reach
	FadeIn       // it comes back
	Stampede     // a hurt monster charges
	MonsterHeal  // a monster heals its neighbours
	HealStolen   // the castle gets that healing instead
	Wings        // a flier enters
	Swarm        // a swarm enters
	Dash         // a very fast monster enters
	MonsterBurst // a monster bursts as it dies
	TowerStun    // a tower is stunned
	NewSpecies   // Step: the species' number, which chooses its cry

	BossWarning // counts down to a boss's move for Cue.Length
	Swallow     // a boss swallows a tower
	ClubBlow    // a boss's club lands
	GroundFire  // a boss sets the ground alight
	TakeFlight  // a boss takes flight and calls for help
	Release     // a boss spits a tower out
	SecondPhase // a boss is enraged

	Steam    // Fire hits the wet
	Shatter  // Power hits the stunned
	Wildfire // Bomb hits the burning
	Bounce   // Ball goes on between the wet

	Barrage    // the guns fire
	Shell      // Step: shells still to come
	Frost      // the ground freezes
	Repair     // the castle is mended
	SpellReady // Step: the spell's number, from 0

	// Each sound of a relic plays the motif of Cue.Relic.

	RelicDeal  // Step: rarity
	RelicHover // Step: rarity
	RelicTaken // Step: rarity

	// These are a relic acting. Step is its depth in a chain of relics, from 1.

	RelicStrike // it hurts
	RelicFlame  // it sets alight
	RelicWave   // it soaks or pushes
	RelicBind   // it stuns
	RelicBlade  // it executes, or strips armour
	RelicHaste  // it makes towers fire, or recharges spells
	RelicBoon   // it mends, strengthens or gives
	RelicGold   // it earns gold
	RelicLoss   // it loses gold

	soundCount = iota
)

// String gives the sound's name, such as "upgrade-chord".
func (s Sound) String() string { return recipes[s].name }

// Cue asks for one sound. A value out of range counts as the nearest one in range.
type Cue struct {
	Sound  Sound
	At     float64 // seconds from the start; Mixer.Play ignores it
	Step   int     // tier, attribute or rung: see each Sound
	Seed   uint32  // varies repeats; an event's id serves well
	Pan    float32 // -1 left to 1 right
	Length float32 // seconds that a Charge or a BossWarning lasts; 0 means 1
	Stop   bool    // fades out whatever is playing of Sound, and starts nothing
	Relic  string  // the id of the relic, for a relic's sounds
}

// Track is a choice of music.
type Track uint8

// The tracks. A piece keeps its place while it is ducked.
const (
	NoMusic           Track = iota
	TitleMusic              // calm; ignores danger
	FieldMusic              // the meadow's theme, which gains layers as danger rises; SetBattle follows a whole run
	DuckedMusic             // the battle or QuarryMusic that is playing, or else FieldMusic, quiet and muffled under a reveal or a pause
	QuarryMusic             // gains layers as the stack rises
	DuckedQuarryMusic       // QuarryMusic, ducked whatever played before
)
