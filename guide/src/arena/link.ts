import * as v from "valibot";
import { hz, type Point, shortest } from "../library.ts";
import { SPELL_KINDS } from "../spell.ts";
import { Fault, t } from "../text.ts";
import { type ArenaScene, arenaView, MOST_CORNERS, MOST_GENERATED, MOST_WALLS } from "./scene.ts";

// A stored format: see "Shared links" in docs/guide.md before changing anything here.
const VERSION = "1";
const MOST_CHARACTERS = 1_000_000;
const MOST_JSON_BYTES = 16_000_000;

const between = (low: number, high: number) =>
  v.pipe(v.number(), v.minValue(low), v.maxValue(high));
const coordinate = between(-hz.MAX_COORDINATE, hz.MAX_COORDINATE);
const size = between(0, hz.MAX_SIZE);
const point = v.strictTuple([coordinate, coordinate]);

const roster = v.pipe(
  v.object({
    id: v.pipe(v.array(v.string()), v.minLength(1)),
    x: v.array(coordinate),
    y: v.array(coordinate),
    radius: v.array(size),
  }),
  v.check(({ id, x, y, radius }) => [x, y, radius].every((list) => list.length === id.length)),
);

const version1 = v.object({
  view: v.object({ center: point, width: between(1, hz.MAX_SIZE) }),
  spell: v.object({
    kind: v.picklist(SPELL_KINDS),
    a: point,
    b: point,
    halfAngle: between(0, 180),
    width: size,
    corners: v.pipe(v.array(point), v.minLength(3), v.maxLength(MOST_CORNERS)),
  }),
  walls: v.pipe(v.array(v.strictTuple([point, point])), v.maxLength(MOST_WALLS)),
  blocking: v.boolean(),
  units: v.union([v.pipe(between(1, MOST_GENERATED), v.integer()), roster]),
});
type Stored = v.InferOutput<typeof version1>;

const DAMAGED = t(
  "This link is cut short or damaged. Ask for it again, whole.",
  "Ссылка обрезана или повреждена. Попросите прислать её целиком.",
);
const TOO_LARGE = t(
  "This scene has too many units to fit in a link. Share the CSV file instead.",
  "В этой сцене слишком много юнитов, в ссылку она не поместится. Поделитесь самим файлом CSV.",
);

function store({ view, spell, walls, blocking, units }: ArenaScene): Stored {
  const pair = ({ x, y }: Point): [number, number] => [x, y];
  const short = (list: Float32Array): number[] => Array.from(list, shortest);
  return {
    view: { center: pair(view.center), width: view.width },
    spell: { ...spell, a: pair(spell.a), b: pair(spell.b), corners: spell.corners.map(pair) },
    walls: walls.map(([a, b]) => [pair(a), pair(b)]),
    blocking,
    units:
      typeof units === "number"
        ? units
        : { id: units.ids, x: short(units.x), y: short(units.y), radius: short(units.radius) },
  };
}

function restore({ view, spell, walls, blocking, units }: Stored): ArenaScene {
  const at = ([x, y]: [number, number]): Point => ({ x, y });
  return {
    view: arenaView(at(view.center), view.width),
    spell: { ...spell, a: at(spell.a), b: at(spell.b), corners: spell.corners.map(at) },
    walls: walls.map(([a, b]) => [at(a), at(b)]),
    blocking,
    units:
      typeof units === "number"
        ? units
        : {
            ids: units.id,
            x: Float32Array.from(units.x),
            y: Float32Array.from(units.y),
            radius: Float32Array.from(units.radius),
          },
  };
}

async function inflate(base64url: string): Promise<unknown> {
  const binary = atob(base64url.replaceAll("-", "+").replaceAll("_", "/"));
  let total = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      total += chunk.length;
      if (total > MOST_JSON_BYTES) throw new Fault(TOO_LARGE);
      controller.enqueue(chunk);
    },
  });
  const stream = new Blob([Uint8Array.from(binary, (byte) => byte.charCodeAt(0))]).stream();
  return new Response(
    stream.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit),
  ).json();
}

/** The query part of a link to the scene. */
export async function writeLink(scene: ArenaScene): Promise<string> {
  const json = new Blob([JSON.stringify(store(scene))]);
  if (json.size > MOST_JSON_BYTES) throw new Fault(TOO_LARGE);
  const packed = await new Response(
    json.stream().pipeThrough(new CompressionStream("deflate")),
  ).arrayBuffer();
  const base64 = btoa(
    Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""),
  );
  if (base64.length > MOST_CHARACTERS) throw new Fault(TOO_LARGE);
  return `v=${VERSION}&scene=${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

function invalid(field: string): Fault {
  return new Fault(
    t(
      `This link holds a scene whose “${field}” is not valid.`,
      `В сцене из этой ссылки неверно поле «${field}».`,
    ),
  );
}

/** The scene of a link's query part. Throws a Fault that says what is wrong with it. */
export async function readLink(query: string): Promise<ArenaScene> {
  const fields = new URLSearchParams(query);
  const version = fields.get("v") ?? "";
  if (!/^\d{1,9}$/.test(version)) throw new Fault(DAMAGED);
  if (version !== VERSION) {
    throw new Fault(
      t(
        `This link has format version ${version}, and this guide reads version ${VERSION}. Open it in a newer guide.`,
        `У этой ссылки формат версии ${version}, а учебник читает версию ${VERSION}. Откройте её в более новом учебнике.`,
      ),
    );
  }
  const json = await inflate(fields.get("scene") ?? "").catch(() => {
    throw new Fault(DAMAGED);
  });
  const result = v.safeParse(version1, json, { abortEarly: true });
  if (!result.success) throw invalid(v.getDotPath(result.issues[0]) ?? "scene");

  const scene = restore(result.output);
  const { view, spell, walls } = scene;
  const inView = ({ x, y }: Point): boolean =>
    Math.abs(x - view.center.x) <= view.width / 2 && Math.abs(y - view.center.y) <= view.height / 2;
  if (![spell.a, spell.b, ...spell.corners, ...walls.flat()].every(inView)) throw invalid("view");
  if (spell.width > view.width) throw invalid("spell.width");
  const reach = Math.max(Math.abs(view.center.x), Math.abs(view.center.y)) + view.width;
  if (typeof scene.units === "number" && reach > hz.MAX_COORDINATE) throw invalid("view");
  return scene;
}
