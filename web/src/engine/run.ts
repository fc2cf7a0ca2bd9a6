// Runs jobs in workers on a page, and in place anywhere else.
import { HedgerowError } from "../error.js";
import { awaitInstance, withInstance, type Instance, type ModuleName } from "./instances.js";
import { JOBS, perform, type JobInput, type JobName, type JobResult, type Request } from "./jobs.js";
import { isCollectorDue, letCollectorRun } from "./memory.js";
import { compile, ready } from "./modules.js";
import type { Reply } from "./worker.js";

/** Past this, the time that the faster module saves is worth its download. */
const MANY_CELLS = 250_000;
/** The full module has all that the core has. */
const FULL = "full" as "core";
const MOST_WORKERS = 3;
/** An idle worker ends after this long, which gives its memory back. */
const IDLE_MS = 2000;

export const usesWorkers = typeof document !== "undefined" && typeof Worker !== "undefined";

const idle = new Map<Worker, ReturnType<typeof setTimeout>>();
const waiting: (() => void)[] = [];
let busy = 0;
let workerUrl: string | undefined;

async function takeWorker(): Promise<Worker> {
  for (const [worker, timer] of idle) {
    clearTimeout(timer);
    idle.delete(worker);
    return worker;
  }
  const { default: source } = await import("../generated/worker.js");
  workerUrl ??= URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  return new Worker(workerUrl, { name: "hedgerow" });
}

function rest(worker: Worker): void {
  const end = (): void => {
    idle.delete(worker);
    worker.terminate();
  };
  idle.set(worker, setTimeout(end, IDLE_MS));
}

async function ask(request: Request, signal?: AbortSignal): Promise<Reply> {
  signal?.throwIfAborted();
  const worker = await takeWorker();
  let abort = (): void => {};
  try {
    const reply = await new Promise<Reply>((resolve, reject) => {
      signal?.throwIfAborted();
      signal?.addEventListener("abort", (abort = () => reject(signal.reason)));
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = () =>
        reject(new Error("the worker did not start; allow `worker-src blob:` on this page"));
      worker.postMessage(request);
    });
    rest(worker);
    return reply;
  } catch (error) {
    // Nothing else interrupts WebAssembly.
    worker.terminate();
    throw error;
  } finally {
    worker.onmessage = worker.onerror = null;
    signal?.removeEventListener("abort", abort);
  }
}

/**
 * Runs `work` here, on a module that holds mazes. Only a page has reason to prefer the small one, and it turns
 * to the other for what that leaves out.
 */
export function withMazes<Result>(work: (core: Instance<"core">) => Result): Result | Promise<Result> {
  if (usesWorkers) {
    return onModule("core", work).catch((error) => {
      if (error instanceof HedgerowError && error.kind === "unsupported") return onModule(FULL, work);
      throw error;
    });
  }
  if (isCollectorDue()) return letCollectorRun().then(() => onModule(FULL, work));
  const module = ready.get(FULL);
  return module ? withInstance(FULL, module, work) : onModule(FULL, work);
}

/** Runs `work` here, once the module has arrived. */
export async function onModule<Name extends ModuleName, Result>(
  name: Name,
  work: (instance: Instance<Name>) => Result,
): Promise<Result> {
  const module = await compile(name);
  if (usesWorkers) await awaitInstance(name, module);
  return withInstance(name, module, work);
}

/** `cells` is about how many the job works through, or `Infinity` if it needs the full module. */
export async function run<Name extends JobName>(
  job: Name,
  input: JobInput<Name>,
  signal?: AbortSignal,
  cells = 0,
): Promise<JobResult<Name>> {
  const { needs } = JOBS[job];
  const moduleName = needs === "core" && (!usesWorkers || cells > MANY_CELLS) ? "full" : needs;
  const request = { job, input, moduleName, module: await compile(moduleName) };
  signal?.throwIfAborted();
  if (!usesWorkers) return perform(request) as JobResult<Name>;

  if (busy < MOST_WORKERS) busy++;
  else await new Promise<void>((turn) => waiting.push(turn));
  try {
    const reply = await ask(request, signal);
    if ("refusal" in reply) throw new HedgerowError(...reply.refusal);
    if ("error" in reply) throw new Error(reply.error);
    return reply.result as JobResult<Name>;
  } finally {
    const next = waiting.shift();
    if (next) next();
    else busy--;
  }
}
