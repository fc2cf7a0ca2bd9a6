/** The moves and the time of one game. Both stop at the end, though the player may walk on. */
export class Tally {
  isFinished = false;
  #banked: number;
  #since: number | undefined;

  constructor(
    public moves = 0,
    seconds = 0,
  ) {
    this.#banked = seconds;
  }

  get isRunning(): boolean {
    return this.#since !== undefined;
  }

  get seconds(): number {
    return this.#banked + (this.#since === undefined ? 0 : (performance.now() - this.#since) / 1000);
  }

  /** The clock runs from when the player sets off, not from when they first arrive. */
  start(): void {
    if (!this.isFinished) this.#since ??= performance.now();
  }

  count(isEnd: boolean): void {
    if (this.isFinished) return;
    this.moves++;
    if (isEnd) [this.#banked, this.#since, this.isFinished] = [this.seconds, undefined, true];
  }
}
