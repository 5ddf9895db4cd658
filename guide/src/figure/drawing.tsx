import type { JSX } from "preact";
import { hz, type Point } from "../library.ts";
import type { Label } from "./labels.ts";
import type { Glyph, Mark } from "./marks.ts";
import type { Screen } from "./view.ts";

const GLYPHS: Record<Glyph, string> = {
  dot: "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0",
  diamond: "m-7 0l7 7l7-7l-7-7z",
  cross: "m-5-5l10 10m0-10l-10 10",
  none: "",
};

const HANDLE_RIM = 10;

function trace(points: Point[]): string {
  return `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;
}

function arrowHead(points: Point[], size: number): string | undefined {
  const tip = points.at(-1);
  const base = tip && points.findLast((point) => hz.distance(point, tip) > size * 0.7);
  if (!tip || !base) return undefined;
  const back = hz.angleTo(tip, base);
  return `${trace([hz.polar(tip, size, back - 0.4), tip, hz.polar(tip, size, back + 0.4)])}z`;
}

/** A straight arrow that ends at a handle stops at its rim, so that the head is seen. */
function stopShort(points: Point[], handles: Point[]): Point[] {
  const [from, tip, more] = points;
  if (!from || !tip || more || hz.distance(from, tip) < 2 * HANDLE_RIM) return points;
  if (handles.every((handle) => hz.distance(handle, tip) > 1)) return points;
  return [from, hz.polar(tip, HANDLE_RIM, hz.angleTo(tip, from))];
}

interface Canvas {
  screen: Screen;
  /** In pixels. */
  handles?: Point[];
}

function MarkPath({ mark, screen, handles = [] }: Canvas & { mark: Mark }): JSX.Element {
  const { tone = "ink", stroke = "solid", fill = "bare", arrow } = mark.style;
  if (mark.kind === "spot") {
    const d = trace([screen.pixel(mark.at)]) + GLYPHS[mark.glyph];
    return <path class={`glyph ${mark.glyph} ${tone}`} d={d} />;
  }
  const rings = mark.rings
    .filter((ring) => ring.length > 0)
    .map((ring) => ring.map((point) => screen.pixel(point)))
    .map((ring) => (arrow ? stopShort(ring, handles) : ring));
  const d = rings.map((ring) => trace(ring) + (mark.closed ? "z" : "")).join("");
  const head = arrow && arrowHead(rings[0] ?? [], screen.width < 300 ? 6 : 10);
  return (
    <g class={tone}>
      <path class={`stroke ${stroke} ${fill}`} d={d} />
      {head && <path class="head" d={head} />}
    </g>
  );
}

export function Marks({ marks, ...canvas }: Canvas & { marks: Mark[] }): JSX.Element {
  return (
    <g>
      {marks.map((mark) => (
        <MarkPath mark={mark} {...canvas} />
      ))}
    </g>
  );
}

function LabelText({ label }: { label: Label }): JSX.Element {
  const { x, y, halfWidth, halfHeight, leader } = label;
  const edge = leader && hz.closest(leader, hz.box(label, halfWidth, halfHeight, 0));
  return (
    <g class={label.tone}>
      {leader && edge && <path class="leader" d={trace([leader, edge])} />}
      <text class="label" x={x} y={y}>
        {label.text}
      </text>
    </g>
  );
}

export function Labels({ labels }: { labels: Label[] }): JSX.Element {
  return (
    <g>
      {labels.map((label) => (
        <LabelText label={label} />
      ))}
    </g>
  );
}

/** The pattern behind `fill: 'hatch'`. A page needs it once. */
export function Hatching(): JSX.Element {
  return (
    <svg class="hatching" aria-hidden="true">
      <pattern
        id="hatch"
        width="7"
        height="7"
        patternUnits="userSpaceOnUse"
        patternTransform="rotate(45)"
      >
        <path d="M3 0v7" />
      </pattern>
    </svg>
  );
}
