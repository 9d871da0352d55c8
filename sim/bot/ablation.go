package bot

// Ablation is a part of the game that the expert does without, to measure what that part is worth.
// It plays the same in every other way. All but Chests apply only on roads.
type Ablation string

// The ablations. The zero Ablation is none.
const (
	Chests    Ablation = "chests"    // it never opens one
	Merges    Ablation = "merges"    // it never merges towers
	Placement Ablation = "placement" // it puts towers at random places
	Choice    Ablation = "choice"    // it takes a random relic
	Spells    Ablation = "spells"    // it never casts one
	Items     Ablation = "items"     // it never equips one
)

// Ablations lists them all.
var Ablations = []Ablation{Chests, Merges, Placement, Choice, Spells, Items}
