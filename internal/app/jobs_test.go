package app

import (
	"fmt"
	"strings"
	"testing"
)

func TestAPanicInTheBackgroundComesOutOnTheLoop(t *testing.T) {
	j := newJobs(func() {})
	j.onDisk(func() func() { panic("a bug") })
	j.running.Wait()
	j.finishDisk()
	defer func() {
		if report := fmt.Sprint(recover()); !strings.Contains(report, "a bug") || !strings.Contains(report, "jobs_test.go") {
			t.Errorf("the loop got %q", report)
		}
	}()
	j.deliver()
}
