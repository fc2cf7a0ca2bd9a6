// One for good. In Node 20, a registry that is collected while it has work to do stops all the others.
const registry = new FinalizationRegistry<() => void>((free) => free());

/**
 * The `FinalizationRegistry` of the modules' scripts, in which each object is its own token. The newest is
 * entered only when another comes: most are freed by hand before that, and entering one is slow.
 */
export class LateRegistry {
  readonly #free: (pointer: number) => void;
  #newest: object | undefined;
  #pointer = 0;

  constructor(free: (pointer: number) => void) {
    this.#free = free;
  }

  register(object: object, pointer: number): void {
    if (this.#newest) registry.register(this.#newest, this.#free.bind(null, this.#pointer), this.#newest);
    this.#newest = object;
    this.#pointer = pointer;
  }

  unregister(object: object): void {
    if (object === this.#newest) this.#newest = undefined;
    else registry.unregister(object);
  }
}
