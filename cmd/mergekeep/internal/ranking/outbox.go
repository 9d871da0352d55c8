package ranking

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"github.com/natefinch/atomic"

	"mergekeep/sim/board"
)

const (
	letterVersion = 1
	maxLetter     = maxReplayText + 4<<10 // bytes
	maxLetters    = 500
)

// outbox is the folder of scores that are still to be sent, a file for each. Only the holder of
// the data folder's lock may use it.
type outbox string

// letter is one file of the outbox.
type letter struct {
	Version int    `json:"version"`
	Score   posted `json:"score"`
	// Attempt is set from just before an insert until its outcome is known.
	Attempt *attempt `json:"attempt,omitempty"`
}

// attempt makes a lost reply harmless: if the table has more of the score's twins than it had
// before the insert, the insert happened.
type attempt struct {
	Table string `json:"table"`
	Twins int    `json:"twins"`
}

var errNewer = errors.New("it is from a newer Mergekeep")

// paths lists the letters, oldest first.
func (o outbox) paths() []string {
	entries, _ := os.ReadDir(string(o)) // a missing folder is an empty one
	var paths []string
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) == ".json" {
			paths = append(paths, filepath.Join(string(o), entry.Name()))
		}
	}
	return paths
}

func (o outbox) add(s posted, now time.Time) error {
	if len(o.paths()) >= maxLetters {
		return fmt.Errorf("%d scores already wait in %s", maxLetters, o)
	}
	if err := os.MkdirAll(string(o), 0o700); err != nil {
		return err
	}
	digest := sha256.Sum256(s.Replay) // tells two scores apart where the clock is coarse
	name := fmt.Sprintf("%019d-%x.json", now.UnixNano(), digest[:4])
	return letter{Version: letterVersion, Score: s.postable()}.write(filepath.Join(string(o), name))
}

func (l letter) write(path string) error {
	text, err := json.Marshal(l)
	if err != nil {
		return err
	}
	return atomic.WriteFile(path, bytes.NewReader(text))
}

func readLetter(path string) (l letter, err error) {
	file, err := os.Open(path)
	if err != nil {
		return l, err
	}
	defer file.Close()
	err = json.NewDecoder(io.LimitReader(file, maxLetter)).Decode(&l)
	switch {
	case l.Version > letterVersion:
		return l, errNewer
	case err == nil && (l.Version < 1 || l.Score.Mode == ""):
		return l, errors.New("it holds no score")
	}
	return l, err
}

// flush sends the letters in order. It stops at a fault that may have left an insert's outcome
// unknown, so that no other twin is added before that one has been counted again.
func (o outbox) flush(ctx context.Context, c *Client) error {
	var first error
	for _, path := range o.paths() {
		l, err := readLetter(path)
		if errors.Is(err, errNewer) {
			continue
		}
		if err != nil {
			first = cmp.Or(first, fmt.Errorf("%s is damaged, and has been set aside: %w", path, err))
			if err := os.Rename(path, path+".damaged"); err != nil {
				return err
			}
			continue
		}
		refusal := l.send(ctx, c, path)
		switch fault := FaultOf(refusal); {
		case refusal == nil:
			err = os.Remove(path)
		case fault == board.ClassicOnly: // the table has no place for it
			refusal, err = nil, os.Remove(path)
		case fault == board.Rejected:
			err = os.Rename(path, path+".rejected")
		case fault == board.Forbidden: // a policy may be against this row alone
			l.Attempt = nil
			err = l.write(path)
		default:
			err = refusal
		}
		if err != nil {
			return err
		}
		first = cmp.Or(first, refusal)
	}
	return first
}

func (l letter) send(ctx context.Context, c *Client, path string) error {
	twins, classicOnly, err := c.twins(ctx, l.Score)
	if err != nil {
		return err
	}
	if l.Attempt != nil && l.Attempt.Table == c.table && twins > l.Attempt.Twins {
		return nil
	}
	l.Attempt = &attempt{c.table, twins}
	if err := l.write(path); err != nil {
		return err
	}
	return c.insert(ctx, l.Score, classicOnly)
}
