/** Browsers blur their clock to about 0.1 ms, so one short call cannot be timed alone. */
const SHORTEST_SAMPLE = 1.5;
export const SAMPLES = 5;

/** Times a call now and then, and keeps the median of the latest samples. */
export class Stopwatch {
  private samples: number[] = [];

  /** In milliseconds. */
  get median(): number | undefined {
    return this.samples.toSorted((a, b) => a - b)[Math.floor((this.samples.length - 1) / 2)];
  }

  sample(work: () => void): void {
    const start = performance.now();
    let [runs, spent] = [0, 0];
    for (; spent < SHORTEST_SAMPLE; runs++) {
      work();
      spent = performance.now() - start;
    }
    this.samples = [...this.samples, spent / runs].slice(-SAMPLES);
  }
}
