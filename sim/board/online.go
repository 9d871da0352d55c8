package board

// Online is a leaderboard on a server. No method waits for the network or the disk.
type Online interface {
	// Refresh starts to fetch a board and check its replays, and gives up the one before.
	Refresh(Query)
	// Standing is the board last asked for, as far as it has come.
	Standing() Standing
}

// Standing is an online board at one moment. Its Rows never change.
type Standing struct {
	Rows    []Row
	Loading bool
	Fault   Fault
	// Refuted is how many rows were left out because their replays belie them.
	Refuted int
	// Waiting is how many of the player's scores are still to be sent.
	Waiting int
}

// Fault is why a server gave no board or took no score. It is a word fit for a text key, and "" for none.
type Fault string

// The faults.
const (
	Unreachable Fault = "unreachable"
	TimedOut    Fault = "timed_out"
	WrongKey    Fault = "wrong_key"
	Forbidden   Fault = "forbidden" // by the table's grants or policies
	Paused      Fault = "paused"
	ReadOnly    Fault = "read_only" // as a project is while it is over its quota
	NoTable     Fault = "no_table"
	ClassicOnly Fault = "classic_only" // the table lacks mode, seed and replay
	Rejected    Fault = "rejected"     // by the table's checks or triggers
	BadReply    Fault = "bad_reply"
	ServerDown  Fault = "server_down"
)
