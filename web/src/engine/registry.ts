/**
 * The `FinalizationRegistry` of the modules' scripts, in which each object is its own token. The newest is
 * entered only when another comes: most are freed by hand before that, and entering one costs as much as a
 * small maze.
 */
export class LateRegistry {
  readonly #registry: FinalizationRegistry<number>;
  #newest: object | undefined;
  #pointer = 0;

  constructor(free: (pointer: number) => void) {
    this.#registry = new FinalizationRegistry(free);
  }

  register(object: object, pointer: number): void {
    if (this.#newest) this.#registry.register(this.#newest, this.#pointer, this.#newest);
    this.#newest = object;
    this.#pointer = pointer;
  }

  unregister(object: object): void {
    if (object === this.#newest) this.#newest = undefined;
    else this.#registry.unregister(object);
  }
}
