import { Screen, type View } from "../figure/view.ts";

export interface Bodies {
  x: Float32Array;
  y: Float32Array;
  radius: Float32Array;
}

type Color = readonly [number, number, number];

const GROUND: Color = [13, 18, 28];
const IDLE: Color = [84, 112, 158];
const HIT: Color = [255, 222, 150];

/** Units up to this radius in pixels are stamped; larger ones are left to the canvas. */
const LARGEST_STAMP = 7;
const MARGIN = 2 * LARGEST_STAMP + 4;
const SIZES_A_PIXEL = 4;
const PIXELS_ACROSS = { least: 800, most: 1400 };

/** Pairs of an offset in the picture and a pixel. */
type Stamp = Int32Array;

function pixel(color: Color, cover: number): number {
  const bytes = color.map((channel, index) => {
    const under = GROUND[index] ?? 0;
    return under + (channel - under) * cover;
  });
  return new Int32Array(Uint8Array.of(...bytes, 255).buffer)[0] ?? 0;
}

/** A stamp for each size. `depth` says how far a pixel lies inside the glyph of a radius. */
function stamps(
  stride: number,
  color: Color,
  depth: (x: number, y: number, radius: number) => number,
): Stamp[] {
  const reach = MARGIN / 2;
  return Array.from({ length: LARGEST_STAMP * SIZES_A_PIXEL + 1 }, (_, size) => {
    const radius = Math.max(1, size / SIZES_A_PIXEL);
    const pairs: number[] = [];
    for (let y = -reach; y <= reach; y++) {
      for (let x = -reach; x <= reach; x++) {
        const cover = Math.min(1, depth(x, y, radius) + 0.5);
        if (cover > 0.15) pairs.push(y * stride + x, pixel(color, cover));
      }
    }
    return Int32Array.from(pairs);
  });
}

/**
 * Draws units by writing pixels, since 20,000 canvas calls a frame are too slow without a GPU.
 * A hit unit differs in form as well as color: it is a larger, bright diamond.
 */
export class Painter {
  private readonly context: CanvasRenderingContext2D;
  private readonly screen: Screen;
  private readonly image: ImageData;
  private readonly pixels: Int32Array;
  private readonly dots: Stamp[];
  private readonly diamonds: Stamp[];

  constructor(context: CanvasRenderingContext2D, view: View) {
    const { canvas } = context;
    const wanted = Math.round(canvas.clientWidth * devicePixelRatio);
    this.context = context;
    this.screen = new Screen(
      view,
      Math.max(PIXELS_ACROSS.least, Math.min(wanted, PIXELS_ACROSS.most)),
    );
    canvas.width = this.screen.width;
    canvas.height = Math.round(this.screen.height);
    // The margin takes the part of a stamp that is off the canvas, so stamping needs no clipping.
    this.image = new ImageData(canvas.width + 2 * MARGIN, canvas.height + 2 * MARGIN);
    this.pixels = new Int32Array(this.image.data.buffer);
    const stride = this.image.width;
    this.dots = stamps(stride, IDLE, (x, y, radius) => radius - Math.hypot(x, y));
    this.diamonds = stamps(stride, HIT, (x, y, radius) => radius + 1 - Math.abs(x) - Math.abs(y));
  }

  paint(units: Bodies, hits: Uint32Array): void {
    this.pixels.fill(pixel(GROUND, 0));
    const large = this.stamp(units, undefined, this.dots);
    const largeHits = this.stamp(units, hits, this.diamonds);
    this.context.putImageData(this.image, -MARGIN, -MARGIN);
    for (const unit of large) this.disc(units, unit, false);
    for (const unit of largeHits) this.disc(units, unit, true);
  }

  /** Stamps the chosen units, or all. Returns those that are too large for it. */
  private stamp({ x, y, radius }: Bodies, chosen: Uint32Array | undefined, set: Stamp[]): number[] {
    const { pixels, image } = this;
    const { scale } = this.screen;
    const origin = this.screen.pixel({ x: 0, y: 0 });
    const [left, top] = [origin.x + MARGIN, origin.y + MARGIN];
    const [stride, rows, edge] = [image.width, image.height, MARGIN / 2];
    const large: number[] = [];
    for (let index = 0, count = (chosen ?? x).length; index < count; index++) {
      const unit = chosen ? (chosen[index] ?? 0) : index;
      const size = Math.round((radius[unit] ?? 0) * scale * SIZES_A_PIXEL);
      const stamp = size < set.length ? set[size] : undefined;
      if (!stamp) {
        large.push(unit);
        continue;
      }
      const column = Math.floor(left + (x[unit] ?? 0) * scale);
      const row = Math.floor(top - (y[unit] ?? 0) * scale);
      if (column < edge || row < edge || column >= stride - edge || row >= rows - edge) continue;
      const at = row * stride + column;
      for (let pair = 0; pair < stamp.length; pair += 2) {
        pixels[at + (stamp[pair] ?? 0)] = stamp[pair + 1] ?? 0;
      }
    }
    return large;
  }

  private disc({ x, y, radius }: Bodies, unit: number, hit: boolean): void {
    const { context, screen } = this;
    const at = screen.pixel({ x: x[unit] ?? 0, y: y[unit] ?? 0 });
    context.beginPath();
    context.arc(at.x, at.y, (radius[unit] ?? 0) * screen.scale, 0, 2 * Math.PI);
    context.lineWidth = 2;
    context.strokeStyle = `rgb(${(hit ? HIT : IDLE).join()})`;
    context.fillStyle = `rgb(${HIT.join()}, 0.75)`;
    if (hit) context.fill();
    context.stroke();
  }
}
