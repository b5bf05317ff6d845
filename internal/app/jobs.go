package app

import (
	"context"
	"fmt"
	"runtime/debug"
	"sync"
)

// A job runs off the loop, and so must leave the App's state alone. What it
// returns is then run on the loop. A disk job may return nil.
type (
	job     func(ctx context.Context) (then func())
	diskJob func() (then func())
)

// jobs runs slow work in the background.
type jobs struct {
	wake    func()
	running sync.WaitGroup
	// diskDone is closed once the last disk job queued is done.
	diskDone chan struct{}

	mutex sync.Mutex
	inbox []func()
}

// task is the place of one job that can be called off. The zero task is idle.
type task struct{ cancel context.CancelFunc }

func (t *task) busy() bool { return t.cancel != nil }

// stop calls the job off: its result is never delivered.
func (t *task) stop() {
	if t.busy() {
		t.cancel()
		t.cancel = nil
	}
}

func newJobs(wake func()) *jobs {
	j := &jobs{wake: wake, diskDone: make(chan struct{})}
	close(j.diskDone)
	return j
}

// start runs a job in the place of whatever the task was doing.
func (j *jobs) start(t *task, work job) {
	t.stop()
	ctx, cancel := context.WithCancel(context.Background())
	t.cancel = cancel
	j.spawn(func() {
		then := work(ctx)
		j.post(func() {
			if ctx.Err() == nil {
				t.stop()
				then()
			}
		})
	})
}

// onDisk runs a job after all earlier disk jobs, so that a read sees what was written.
func (j *jobs) onDisk(work diskJob) {
	earlier, done := j.diskDone, make(chan struct{})
	j.diskDone = done
	j.spawn(func() {
		defer close(done)
		<-earlier
		if then := work(); then != nil {
			j.post(then)
		}
	})
}

// spawn moves a panic to the loop, whose deferred calls save the game and restore the terminal.
func (j *jobs) spawn(work func()) {
	j.running.Go(func() {
		defer func() {
			if cause := recover(); cause != nil {
				report := fmt.Sprintf("%v\n\n%s", cause, debug.Stack())
				j.post(func() { panic(report) })
			}
		}()
		work()
	})
}

func (j *jobs) finishDisk() { <-j.diskDone }

func (j *jobs) post(then func()) {
	j.mutex.Lock()
	j.inbox = append(j.inbox, then)
	j.mutex.Unlock()
	j.wake()
}

// deliver runs the results that have come in, and reports whether there were any.
func (j *jobs) deliver() bool {
	j.mutex.Lock()
	inbox := j.inbox
	j.inbox = nil
	j.mutex.Unlock()
	for _, then := range inbox {
		then()
	}
	return len(inbox) > 0
}

// write queues a change to the data folder. If it fails the player is told, and play goes on.
func (a *App) write(change func() error) {
	a.jobs.onDisk(func() func() {
		if err := change(); err != nil {
			return func() { a.reportUnsaved(err) }
		}
		return nil
	})
}
