package app

// Settle waits until no background work is left, and takes its results in.
func (a *App) Settle() {
	for a.jobs.running.Wait(); a.jobs.deliver(); a.jobs.running.Wait() {
		a.page = nil
	}
}
