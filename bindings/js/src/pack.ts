// Runs the coder of wasm/pack.c.

const PAGE = 65536;

/** Packs `input`, or with `plainLength` unpacks it. */
export function code(
  coder: Uint8Array<ArrayBuffer>,
  input: Uint8Array,
  plainLength = 0,
): Uint8Array<ArrayBuffer> {
  const { memory, code } = new WebAssembly.Instance(new WebAssembly.Module(coder)).exports as {
    memory: WebAssembly.Memory;
    code: (packs: boolean, plain: number, length: number, packed: number) => number;
  };
  const packs = plainLength === 0;
  const length = plainLength || input.length;
  const plain = PAGE * memory.grow(Math.ceil((3 * length) / PAGE));
  const packed = plain + length;
  const bytes = new Uint8Array(memory.buffer);
  bytes.set(input, packs ? plain : packed);
  const packedLength = code(packs, plain, length, packed);
  return packs ? bytes.slice(packed, packed + packedLength) : bytes.slice(plain, packed);
}
