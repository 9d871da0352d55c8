package ranking

import (
	"context"
	"errors"
	"path/filepath"
	"sync"
	"time"

	"mergekeep/sim/board"
	"mergekeep/sim/replay"
)

// The wait before the outbox is tried again doubles from the first to the last.
const (
	firstRetry = 30 * time.Second
	lastRetry  = 10 * time.Minute
)

// Service is the online leaderboard of a running game. It works in the background: only Queue and Close wait.
type Service struct {
	client *Client
	outbox outbox
	report func(error)
	ctx    context.Context
	stop   context.CancelFunc
	wake   chan struct{}

	workers sync.WaitGroup
	sending sync.Mutex  // held for a whole flush
	fault   board.Fault // the latest flush's; guarded by sending

	mu       sync.Mutex
	standing board.Standing
	abandon  context.CancelFunc // ends the latest Refresh
}

// Start sends whatever waits in a data folder, which the caller must hold until Close. Report hears,
// from another goroutine, why a score was not sent; a fault that lasts is reported once.
func Start(client *Client, dataDir string, report func(error)) *Service {
	s := &Service{
		client: client, outbox: outbox(filepath.Join(dataDir, "outbox")), report: report,
		wake: make(chan struct{}, 1), abandon: func() {},
	}
	s.ctx, s.stop = context.WithCancel(context.Background())
	s.outbox.retryUnexplained()
	s.workers.Go(s.keepSending)
	return s
}

// Close drops any request under way. What has not been sent waits on disk.
func (s *Service) Close() {
	s.stop()
	s.workers.Wait()
}

// Queue writes a finished run to the outbox before it returns, and has it sent. It fails only if the
// disk does, so the caller should try again; a run that can never be queued is reported instead.
func (s *Service) Queue(run *replay.Replay) error {
	score, err := scoreOf(run)
	if err != nil {
		s.report(err)
		return nil
	}
	if err := s.outbox.add(score, time.Now()); errors.Is(err, errOutboxFull) {
		s.report(err)
	} else if err != nil {
		return err
	}
	select {
	case s.wake <- struct{}{}:
	default:
	}
	return nil
}

func (s *Service) keepSending() {
	for wait := firstRetry; ; wait = min(2*wait, lastRetry) {
		s.flush(s.ctx)
		select {
		case <-s.ctx.Done():
			return
		case <-s.wake:
			wait = firstRetry / 2
		case <-time.After(wait):
		}
	}
}

// flush sends what waits, unless it is no longer wanted when its turn comes. Only Close interrupts it.
func (s *Service) flush(wanted context.Context) {
	s.sending.Lock()
	defer s.sending.Unlock()
	if wanted.Err() != nil {
		return
	}
	s.countWaiting()
	err := s.outbox.flush(s.ctx, s.client)
	s.countWaiting()
	fault := FaultOf(err)
	if err != nil && s.ctx.Err() == nil && (fault == "" || fault != s.fault) {
		s.report(err)
	}
	s.fault = fault
}

func (s *Service) countWaiting() {
	count := len(s.outbox.paths())
	s.update(s.ctx, func(st *board.Standing) { st.Waiting = count })
}

// Standing gives the board last asked for, as far as it has come.
func (s *Service) Standing() board.Standing {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.standing
}

// Refresh starts to fetch a board and check its replays, and gives up the one before.
func (s *Service) Refresh(q board.Query) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.abandon()
	ctx, abandon := context.WithCancel(s.ctx)
	s.abandon, s.standing = abandon, board.Standing{Loading: true, Waiting: s.standing.Waiting}
	s.workers.Go(func() {
		s.flush(ctx) // so that the board has the player's own scores
		_ = s.client.watch(ctx, q, func(latest board.Standing) {
			s.update(ctx, func(st *board.Standing) {
				latest.Waiting = st.Waiting
				*st = latest
			})
		}) // its fault is in the standing
	})
}

// update changes the standing, unless the work that asks for it has been given up.
func (s *Service) update(ctx context.Context, change func(*board.Standing)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if ctx.Err() == nil {
		change(&s.standing)
	}
}
