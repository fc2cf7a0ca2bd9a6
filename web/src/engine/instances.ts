import core from "../generated/core.js";
import full from "../generated/full.js";
import print from "../generated/print.js";
import read from "../generated/read.js";

const FACTORIES = { core, full, print, read };

export type ModuleName = keyof typeof FACTORIES;
export type Instance<Name extends ModuleName> = ReturnType<(typeof FACTORIES)[Name]>;

// WebAssembly's memory never shrinks. Only mazes hold an instance, so it goes when the last one does.
const instances = new Map<ModuleName, WeakRef<object>>();
const starting = new Map<ModuleName, Promise<void>>();

/** Waits until there is an instance. Chromium lets a page start a module of over 8 MB in no other way. */
export async function awaitInstance(name: ModuleName, module: WebAssembly.Module): Promise<void> {
  if (!instances.get(name)?.deref() && !starting.has(name)) {
    const instance = FACTORIES[name]();
    const started = instance({ module_or_path: module })
      .then(() => void instances.set(name, new WeakRef(instance)))
      .finally(() => starting.delete(name));
    starting.set(name, started);
  }
  await starting.get(name);
}

function start(name: ModuleName, module: WebAssembly.Module): object {
  const instance = FACTORIES[name]();
  instance.initSync({ module });
  instances.set(name, new WeakRef(instance));
  return instance;
}

/** Runs `work` on an instance. One that has crashed is not used again. */
export function withInstance<Name extends ModuleName, Result>(
  name: Name,
  module: WebAssembly.Module,
  work: (instance: Instance<Name>) => Result,
): Result {
  const instance = instances.get(name)?.deref() ?? start(name, module);
  try {
    return work(instance as Instance<Name>);
  } catch (error) {
    if (!(error instanceof WebAssembly.RuntimeError)) throw error;
    instances.delete(name);
    throw new Error("this needs more memory than WebAssembly has here; try a smaller size", { cause: error });
  }
}
