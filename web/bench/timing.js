// Times work, and prints the rows of a table, as benches/src/lib.rs does for Rust's.
const IS_SMOKE_TEST = "BENCH_SMOKE" in process.env;
const UNITS = { s: 1, ms: 1e-3, µs: 1e-6, ns: 1e-9 };

/** A large side or count, which a smoke test cuts to a sixteenth, though not below 16. */
export const scaled = (size) => (IS_SMOKE_TEST ? Math.max(size >> 4, Math.min(size, 16)) : size);

/** The least seconds of `work(n)` for n = 0, 1, …, over at least three runs and `duration` milliseconds. */
export async function seconds(work, duration = 250) {
  let [least, batch, runs] = [Infinity, 1, 0];
  for (let round = 0, began = performance.now(); round < 3 || performance.now() - began < duration; round++) {
    const start = performance.now();
    for (let nth = 0; nth < batch; nth++) await work(runs++);
    const taken = (performance.now() - start) / 1000;
    least = Math.min(least, taken / batch);
    if (taken < 0.002) batch *= 4;
    if (IS_SMOKE_TEST) break;
  }
  return least;
}

function time(seconds) {
  const [name, unit] = Object.entries(UNITS).find(([, unit]) => seconds >= unit);
  return `${(seconds / unit).toFixed(seconds < 10 * unit ? 2 : seconds < 100 * unit ? 1 : 0)} ${name}`;
}

export function table(title) {
  console.log(`\n### ${title}\n\n| | Hedgerow | against | result | target | |\n|---|--:|---|--:|--:|---|`);
}

/** Prints the columns that `measure` gives, or that it failed. */
export async function row(what, measure) {
  const columns = await measure().catch((error) => {
    console.error(error);
    return ["", "", "", "", "**failed**"];
  });
  console.log(`| ${what} | ${columns.join(" | ")} |`);
}

const verdict = (isMet) => (isMet ? "met" : "**missed**");

export function faster(ours, peer, theirs, target) {
  const [ratio, against] = [theirs / ours, `${peer}, ${time(theirs)}`];
  return [time(ours), against, `${ratio.toFixed(2)}×`, `${target.toFixed(2)}×`, verdict(ratio >= target)];
}

export function within(ours, base, theirs, limit) {
  const [ratio, against] = [ours / theirs, `${base}, ${time(theirs)}`];
  return [time(ours), against, `${ratio.toFixed(2)}×`, `at most ${limit}×`, verdict(ratio <= limit)];
}

export function atMost(value, limit, unit) {
  return ["", "", `${value.toFixed(0)} ${unit}`, `at most ${limit} ${unit}`, verdict(value <= limit)];
}
