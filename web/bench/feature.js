// Prints the least seconds that each job of benches/features/table.py takes in Node.
import { readFileSync } from "node:fs";
import { generate, load } from "hedgerow";

function toOptions(words) {
  const toKey = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
  const pairs = words.split(" ").flatMap((word) => (word ? [word.split("=")] : []));
  const options = Object.fromEntries(pairs.map(([name, value]) => [toKey(name), value]));
  return options.mask ? { ...options, mask: readFileSync(options.mask) } : options;
}

for (const jobs = process.argv.slice(2); jobs.length;) {
  const [action, argument, ...words] = jobs.splice(0, 4);
  const [recipe, style] = words.map(toOptions);
  const uses = {
    solve: (maze) => maze.search({ method: argument }),
    stats: (maze) => maze.stats(),
    compare: (maze) => maze.compare(),
    write: (maze) => maze.export(argument, style),
  };
  let least = Infinity;
  // The first run compiles the modules.
  for (let run = 0, spent = 0; run < 3 || spent < 50; run++) {
    const start = performance.now();
    const maze = await (action === "read" ? load(readFileSync(argument)) : generate(recipe));
    await uses[action]?.(maze);
    maze.free();
    const taken = performance.now() - start;
    [least, spent] = [Math.min(least, taken), run && spent + taken];
  }
  console.log(least / 1000);
}
