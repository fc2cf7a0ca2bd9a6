/** Typing and sliding make many changes, of which only the last is worth the work. */
const SETTLE_MS = 80;

/** Work of which only the latest matters: starting again cancels what is under way. */
export class Task {
  isBusy = $state(false);
  error = $state.raw<Error>();
  #stop: AbortController | undefined;
  #latest: Promise<void> | undefined;

  run(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    this.#stop?.abort();
    this.#stop = new AbortController();
    this.isBusy = true;
    return (this.#latest = this.#attend(work, this.#stop.signal));
  }

  /** As `run`, after a pause in the changes. */
  runSoon(work: (signal: AbortSignal) => Promise<void>, pause = SETTLE_MS): Promise<void> {
    return this.run(async (signal) => {
      await new Promise((resume) => setTimeout(resume, pause));
      if (!signal.aborted) await work(signal);
    });
  }

  /** Waits until nothing is under way. */
  async settled(): Promise<void> {
    while (this.isBusy) await this.#latest;
  }

  /** Stops the work, and leaves `reason` as its error. */
  cancel(reason?: string): void {
    this.#stop?.abort();
    [this.isBusy, this.error] = [false, reason ? new Error(reason) : undefined];
  }

  async #attend(work: (signal: AbortSignal) => Promise<void>, signal: AbortSignal): Promise<void> {
    try {
      await work(signal);
      if (!signal.aborted) this.error = undefined;
    } catch (error) {
      if (!signal.aborted) this.error = error as Error;
    } finally {
      if (!signal.aborted) this.isBusy = false;
    }
  }
}
