import readerAddress from "../../generated/reader.wasm?url";
import { Fault, t, type Text } from "../text.ts";
import type { Roster } from "./scene.ts";

export const COLUMNS = ["x", "y", "radius", "id"] as const;
/** In the order of read_decimal. */
export const DECIMALS = ["auto", "point", "comma"] as const;

export type CsvOptions = Partial<Record<(typeof COLUMNS)[number], string>> & {
  decimal: (typeof DECIMALS)[number];
};

const MOST_UNITS = 200_000;
const MOST_MEGABYTES = 64;

/** By read_fault_kind. */
const ADVICE: (Text | undefined)[] = [
  undefined,
  t(" Name the columns under “CSV options”.", " Укажите имена столбцов в «Настройках CSV»."),
  t(" Pick the decimal mark under “CSV options”.", " Выберите десятичный знак в «Настройках CSV»."),
];

/** The exports of reader/exports.c. */
interface Reader {
  memory: WebAssembly.Memory;
  reserve(size: number): number;
  read_file(...args: number[]): number;
  fault_line(): number;
  fault_kind(): number;
  fault_message(): number;
  unit_count(): number;
  unit_rows(): number;
  unit_id(index: number): number;
}

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

function put(reader: Reader, bytes: Uint8Array): number {
  const at = reader.reserve(bytes.length + 1);
  if (!at) throw new Fault(t("Out of memory.", "Не хватило памяти."));
  new Uint8Array(reader.memory.buffer, at).set(bytes);
  return at;
}

function textAt(reader: Reader, at: number): string {
  const rest = new Uint8Array(reader.memory.buffer, at);
  return decoder.decode(rest.subarray(0, rest.indexOf(0)));
}

function faultOf(reader: Reader, name: string): Fault {
  const line = reader.fault_line();
  const cause = textAt(reader, reader.fault_message());
  const advice = ADVICE[reader.fault_kind()] ?? t("", "");
  return new Fault(
    t(
      `${name}${line ? `, line ${line}` : ""}: ${cause}.${advice.en}`,
      `Не удалось прочитать ${name}${line ? `, строка ${line}` : ""}: ${cause}.${advice.ru}`,
    ),
  );
}

/** Reads a file with the command's own reader. Throws a Fault that names the line and the cause. */
export async function readUnits(file: File, options: CsvOptions): Promise<Roster> {
  if (file.size > MOST_MEGABYTES * 2 ** 20) {
    throw new Fault(
      t(
        `${file.name} is larger than ${MOST_MEGABYTES} MB. Use the hitzone command for it.`,
        `Файл ${file.name} больше ${MOST_MEGABYTES} МБ. Для него есть команда hitzone.`,
      ),
    );
  }
  const { instance } = await WebAssembly.instantiate(
    await (await fetch(readerAddress)).arrayBuffer(),
  );
  const reader = instance.exports as unknown as Reader;
  const bytes = put(reader, new Uint8Array(await file.arrayBuffer()));
  const names = COLUMNS.map((column) => {
    const name = options[column]?.trim();
    return name ? put(reader, new TextEncoder().encode(`${name}\0`)) : 0;
  });
  if (
    !reader.read_file(bytes, file.size, ...names, DECIMALS.indexOf(options.decimal), MOST_UNITS)
  ) {
    throw faultOf(reader, file.name);
  }

  const length = reader.unit_count();
  if (length === 0)
    throw new Fault(t(`${file.name} has no units.`, `В файле ${file.name} нет юнитов.`));
  const rows = new Float32Array(reader.memory.buffer, reader.unit_rows(), 3 * length);
  const field = (offset: number): Float32Array => rows.filter((_, index) => index % 3 === offset);
  const ids = Array.from({ length }, (_, index) => textAt(reader, reader.unit_id(index)));
  return { ids, x: field(0), y: field(1), radius: field(2) };
}
