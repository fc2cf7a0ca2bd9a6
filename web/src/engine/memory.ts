// The garbage collector frees a maze that is not freed by hand, but only if it knows how much the maze
// weighs, and only between tasks.

/** A task ends after mazes of this many bytes, or a loop of `await`s would be one task for ever. */
const BYTES_A_TASK = 2 ** 22;
const LEAST_BYTES = 2 ** 10;

const ballast = new WeakMap<object, ArrayBuffer>();
let bytesInTask = 0;

/**
 * Gives a handle the weight of its maze. Nothing writes to the buffer, so a large one takes no pages.
 * A small maze needs none: its objects in JavaScript weigh about as much.
 */
export function weigh(handle: object, bytes: number): void {
  if (bytes > LEAST_BYTES) ballast.set(handle, new ArrayBuffer(bytes));
  bytesInTask += bytes + LEAST_BYTES;
}

/** A maze that was freed by hand leaves the collector nothing to do. */
export function unweigh(bytes: number): void {
  bytesInTask = Math.max(0, bytesInTask - bytes - LEAST_BYTES);
}

export function isCollectorDue(): boolean {
  return bytesInTask >= BYTES_A_TASK;
}

export async function letCollectorRun(): Promise<void> {
  bytesInTask = 0;
  await new Promise((resume) => setTimeout(resume));
}
