package quarry

// Refusal is why a command cannot be applied. It is the only error that Apply gives.
type Refusal uint8

// The refusals, after Allowed, which is the lack of one.
const (
	Allowed Refusal = iota
	BadCommand
	RunOver
	Blocked
	HoldSpent
	NoSuchChest
)

// Error gives the reason in English.
func (r Refusal) Error() string {
	return [...]string{
		Allowed:     "allowed",
		BadCommand:  "not a valid command",
		RunOver:     "the run is over",
		Blocked:     "the stone has no room there",
		HoldSpent:   "a stone must set before the next hold",
		NoSuchChest: "no such chest",
	}[r]
}
