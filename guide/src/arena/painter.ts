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
const REACH = LARGEST_STAMP + 2;
const MARGIN = 2 * REACH;
const SIZES_A_PIXEL = 4;
const SIZES = LARGEST_STAMP * SIZES_A_PIXEL + 1;
const FEW = 2000;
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
  return Array.from({ length: SIZES }, (_, size) => {
    const radius = Math.max(1, size / SIZES_A_PIXEL);
    const pairs: number[] = [];
    for (let y = -REACH; y <= REACH; y++) {
      for (let x = -REACH; x <= REACH; x++) {
        const cover = Math.min(1, depth(x, y, radius) + 0.5);
        if (cover > 0.3) pairs.push(y * stride + x, pixel(color, cover));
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
  /** A dot of each size, then a diamond of each size. */
  private readonly stamps: Stamp[];
  /** For each row, its first unit or -1. */
  private readonly first: Int32Array;
  /** For each unit: the next in its row, its pixel, and its stamp. */
  private next = new Int32Array();
  private places = new Int32Array();
  private glyphs = new Uint8Array();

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
    // At full size, smoothing would only blur it, and is slow without a GPU.
    canvas.style.imageRendering = canvas.width === wanted ? "pixelated" : "auto";
    // The margin takes the part of a stamp that is off the canvas, so stamping needs no clipping.
    this.image = new ImageData(canvas.width + 2 * MARGIN, canvas.height + 2 * MARGIN);
    this.pixels = new Int32Array(this.image.data.buffer);
    const stride = this.image.width;
    this.first = new Int32Array(this.image.height);
    this.stamps = [
      ...stamps(stride, IDLE, (x, y, radius) => radius - Math.hypot(x, y)),
      ...stamps(stride, HIT, (x, y, radius) => radius + 1 - Math.abs(x) - Math.abs(y)),
    ];
  }

  paint(units: Bodies, hits: Uint32Array): void {
    const count = units.x.length;
    if (this.glyphs.length !== count) {
      this.glyphs = new Uint8Array(count);
      this.places = new Int32Array(count);
      this.next = new Int32Array(count);
    }
    this.glyphs.fill(0);
    for (const unit of hits) this.glyphs[unit] = SIZES;
    const large = this.sortIntoRows(units);
    this.stampRows();
    this.context.putImageData(this.image, -MARGIN, -MARGIN);
    for (const unit of large) this.disc(units, unit, this.glyphs[unit] === SIZES);
  }

  /** Links each unit into the list of its row. Returns those that are too large to stamp. */
  private sortIntoRows({ x, y, radius }: Bodies): number[] {
    const { first, next, places, glyphs } = this;
    const { scale } = this.screen;
    const origin = this.screen.pixel({ x: 0, y: 0 });
    const [left, top] = [origin.x + MARGIN, origin.y + MARGIN];
    const [stride, rows] = [this.image.width, this.image.height];
    const large: number[] = [];
    // A few units with no radius would be lost as single pixels.
    const smallest = x.length <= FEW ? 3 : 0;
    first.fill(-1);
    for (let unit = 0; unit < x.length; unit++) {
      const size = Math.max((radius[unit] ?? 0) * scale, smallest) * SIZES_A_PIXEL + 0.5;
      const column = left + (x[unit] ?? 0) * scale;
      const row = top - (y[unit] ?? 0) * scale;
      if (size >= SIZES) large.push(unit);
      else if (column >= REACH && row >= REACH && column < stride - REACH && row < rows - REACH) {
        glyphs[unit] = (glyphs[unit] ?? 0) + (size | 0);
        places[unit] = (row | 0) * stride + (column | 0);
        next[unit] = first[row | 0] ?? -1;
        first[row | 0] = unit;
      }
    }
    return large;
  }

  /** Clearing and stamping from the top down keeps the rows at work in the CPU's cache. */
  private stampRows(): void {
    const { pixels, first, next, places, glyphs, stamps } = this;
    const stride = this.image.width;
    const ground = pixel(GROUND, 0);
    for (let row = -REACH; row < first.length; row++) {
      pixels.fill(ground, (row + REACH) * stride, (row + REACH + 1) * stride);
      if (row < 0) continue;
      for (let unit = first[row] ?? -1; unit >= 0; unit = next[unit] ?? -1) {
        const stamp = stamps[glyphs[unit] ?? 0];
        if (!stamp) continue;
        const at = places[unit] ?? 0;
        for (let pair = 0; pair < stamp.length; pair += 2) {
          pixels[at + (stamp[pair] ?? 0)] = stamp[pair + 1] ?? 0;
        }
      }
    }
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
