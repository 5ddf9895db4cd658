import { allocated, fail } from "./wasm.js";

type Destroy = (pointer: number) => void;

const forgotten = new FinalizationRegistry<{ pointer: number; destroy: Destroy }>(
  ({ pointer, destroy }) => destroy(pointer),
);

/** An object that lives in the library's memory. */
export abstract class Handle {
  #pointer: number;
  #destroy: Destroy;

  /** @internal */
  constructor(pointer: number, destroy: Destroy) {
    this.#pointer = allocated(pointer);
    this.#destroy = destroy;
    forgotten.register(this, { pointer, destroy }, this);
  }

  /** Frees its memory now, which the garbage collector otherwise does later. */
  destroy(): void {
    forgotten.unregister(this);
    this.#destroy(this.#pointer);
    this.#pointer = 0;
  }

  /** @internal */
  static pointer(handle: Handle, name: string): number {
    return handle.#pointer || fail(TypeError, name, "used after destroy()");
  }
}
