import { ARGUMENT, CALL } from "./layout.js";
import * as put from "./parameters.js";
import * as take from "./results.js";
import { allocated, fail, getI32, getText, getU32, getWord, scoped, wasm } from "./wasm.js";

function throwFault(call: number, names: string[]): never {
  const name = names[getI32(call + CALL.culprit)] ?? "";
  const cause = getWord(getU32(call + CALL.fault));
  const length = Math.min(getU32(call + CALL.faultLength), 32);
  if (!length) return fail(RangeError, name, cause);
  const at = getU32(call + ARGUMENT.data) + getU32(call + CALL.faultOffset);
  return fail(RangeError, name, `${cause}: "${getText(at, length)}"`);
}

/** The function for one row of the table. */
export function operation(
  row: number,
  name: string,
  result: take.Take<unknown>,
  parameters: Record<string, put.Put>,
): (...values: unknown[]) => unknown {
  const names = Object.keys(parameters);
  const puts = Object.values(parameters);
  const advancesRandom = puts[0] === put.random;
  return (...values) =>
    scoped(name, () => {
      const call = allocated(wasm.begin());
      for (let i = 0; i < puts.length; i++) {
        puts[i](call + i * ARGUMENT.size, values[i], names[i], call);
      }
      if (!wasm.run(row, call)) throwFault(call, names);
      if (advancesRandom) Object.assign(values[0] as object, take.random(call));
      return result(call);
    });
}
