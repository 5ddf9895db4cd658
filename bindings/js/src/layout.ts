// Where the fields of the C structs lie in wasm32, in bytes. wasm/glue.c asserts them.

export const ARGUMENT = { size: 32, x: 0, y: 8, data: 16, count: 20 };
export const ITEM = { size: 16, number: 0, word: 8, kind: 12 };
export const CALL = {
  items: 192,
  random: 336,
  shape: 344,
  list: 408,
  count: 412,
  fault: 416,
  culprit: 420,
  faultOffset: 424,
  faultLength: 428,
};
export const SHAPE = {
  size: 64,
  numbers: 8,
  vertices: 8,
  holes: 12,
  count: 20,
  holeCount: 24,
  fill: 28,
};
export const UNITS = { size: 64, count: 0, x: 8, y: 12, radius: 16, mask: 20, id: 24 };
export const QUERY = {
  size: 64,
  require: 0,
  skip: 4,
  order: 8,
  from: 12,
  walls: 20,
  except: 24,
  exceptCount: 28,
};
export const CONTACT = { size: 36, kind: 0, index: 4, t: 8, center: 12, point: 20, normal: 28 };
export const ZONE = { size: 112, require: 64, skip: 68, once: 72 };
export const EVENT = { size: 16, kind: 0, zone: 4, id: 8, index: 12 };
