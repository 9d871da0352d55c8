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
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/natefinch/atomic"

	"mergekeep/sim/board"
)

const (
	outboxVersion  = 1
	maxQueuedBytes = maxReplayText + 4<<10 // bytes
	maxQueued      = 500
)

// outbox is the folder of scores that are still to be sent, a file for each. Only the holder of
// the data folder's lock may use it.
type outbox string

// queuedScore is one file of the outbox.
type queuedScore struct {
	Version int    `json:"version"`
	Score   posted `json:"score"`
	// Attempt is set from just before an insert until its outcome is known.
	Attempt *attempt `json:"attempt,omitempty"`
	// Refusal says why the score was set aside. The first release left it out.
	Refusal string `json:"refusal,omitempty"`
}

// attempt makes a lost reply harmless: if the table has more rows like the score than it had
// before the insert, the insert happened.
type attempt struct {
	Table string `json:"table"`
	Alike int    `json:"twins"`
}

var errNewer = errors.New("it is from a newer Mergekeep")

var errOutboxFull = fmt.Errorf("%d scores already wait to be sent", maxQueued)

// The endings of the outbox's files.
const (
	waiting  = ".json"
	rejected = ".rejected"
	damaged  = ".damaged"
)

// paths lists the scores that wait, oldest first.
func (o outbox) paths() []string { return o.endingIn(waiting) }

func (o outbox) endingIn(ending string) (paths []string) {
	entries, _ := os.ReadDir(string(o)) // a missing folder is an empty one
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) == ending {
			paths = append(paths, filepath.Join(string(o), entry.Name()))
		}
	}
	return paths
}

// add queues a score, unless that very one waits already.
func (o outbox) add(s posted, now time.Time) error {
	digest := sha256.Sum256(append([]byte(s.Name), s.Replay...))
	ending, queued := fmt.Sprintf("-%x%s", digest[:8], waiting), o.paths()
	switch {
	case slices.ContainsFunc(queued, func(path string) bool { return strings.HasSuffix(path, ending) }):
		return nil
	case len(queued) >= maxQueued:
		return fmt.Errorf("%s: %w", o, errOutboxFull)
	}
	if err := os.MkdirAll(string(o), 0o700); err != nil {
		return err
	}
	name := fmt.Sprintf("%019d%s", now.UnixNano(), ending)
	return queuedScore{Version: outboxVersion, Score: s.postable()}.write(filepath.Join(string(o), name))
}

// retryUnexplained queues again each score that was set aside with no reason given. The first release
// did that on refusals that pass, too.
func (o outbox) retryUnexplained() {
	for _, path := range o.endingIn(rejected) {
		if l, err := readQueued(path); err == nil && l.Refusal == "" {
			_ = os.Rename(path, strings.TrimSuffix(path, rejected)) // The next start tries again.
		}
	}
}

func (l queuedScore) write(path string) error {
	text, err := json.Marshal(l)
	if err != nil {
		return err
	}
	return atomic.WriteFile(path, bytes.NewReader(text))
}

func readQueued(path string) (l queuedScore, err error) {
	file, err := os.Open(path)
	if err != nil {
		return l, err
	}
	defer file.Close()
	err = json.NewDecoder(io.LimitReader(file, maxQueuedBytes)).Decode(&l)
	switch {
	case l.Version > outboxVersion:
		return l, errNewer
	case err == nil && (l.Version < 1 || l.Score.Mode == ""):
		return l, errors.New("it holds no score")
	}
	return l, err
}

// flush sends the queued scores in order, and gives the first thing that went wrong.
func (o outbox) flush(ctx context.Context, c *Client) (first error) {
	for _, path := range o.paths() {
		refusal, err := deliver(ctx, c, path)
		if err != nil {
			return err
		}
		first = cmp.Or(first, refusal)
	}
	return first
}

// deliver sends one file. A refusal concerns that score alone. After an err no other may be sent, since
// an insert's outcome may be unknown, and another row like it would spoil the count.
func deliver(ctx context.Context, c *Client, path string) (refusal, err error) {
	l, err := readQueued(path)
	_, unreadable := errors.AsType[*fs.PathError](err)
	switch {
	case errors.Is(err, errNewer):
		return nil, nil
	case unreadable: // for now, perhaps: another program may hold it
		return err, nil
	case err != nil:
		return fmt.Errorf("%s is damaged, and has been set aside: %w", path, err), os.Rename(path, path+damaged)
	}
	alike, classicOnly, err := c.countAlike(ctx, l.Score)
	switch {
	case FaultOf(err) == board.ClassicOnly: // The table has no place for it.
		return nil, os.Remove(path)
	case isFinal(err):
		return err, l.setAside(path, err)
	case err != nil:
		return nil, err
	case l.Attempt != nil && l.Attempt.Table == c.table && alike > l.Attempt.Alike:
		return nil, os.Remove(path)
	}
	l.Attempt = &attempt{c.table, alike}
	if err := l.write(path); err != nil {
		return nil, err
	}
	err = c.insert(ctx, l.Score, classicOnly)
	switch fault := FaultOf(err); {
	case err == nil:
		return nil, os.Remove(path)
	case isFinal(err):
		return err, l.setAside(path, err)
	// A policy or a trigger may be against this row alone, and the API may not know of new columns yet.
	case fault == board.Forbidden, fault == board.Rejected, fault == board.ClassicOnly, fault == board.ReadOnly:
		l.Attempt = nil
		return err, l.write(path)
	}
	return nil, err
}

func (l queuedScore) setAside(path string, refusal error) error {
	l.Attempt, l.Refusal = nil, refusal.Error()
	if err := l.write(path); err != nil {
		return err
	}
	return os.Rename(path, path+rejected)
}
