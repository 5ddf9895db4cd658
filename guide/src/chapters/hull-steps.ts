import { hz, type Point } from "../library.ts";

export interface HullStep {
  /** The band after this step. */
  chain: Point[];
  /** The turn that was tested: from A, through B, to C. */
  test?: { a: Point; b: Point; c: Point; kept: boolean };
}

/** Andrew's monotone chain, a step for each turn that it tests. The last chain is closed. */
export function hullSteps(cloud: Point[]): HullStep[] {
  const sorted = cloud
    .toSorted((a, b) => a.x - b.x || a.y - b.y)
    .filter((point, index, all) => hz.distance(point, all[index - 1] ?? point) > 0 || index === 0);
  const chain = sorted.slice(0, 1);
  const steps: HullStep[] = [{ chain: [...chain] }];

  for (const pass of [sorted.slice(1), sorted.toReversed().slice(1)]) {
    const settled = chain.length;
    for (const c of pass) {
      let test: HullStep["test"];
      while (chain.length > settled) {
        const [a = c, b = c] = chain.slice(-2);
        test = { a, b, c, kept: hz.side(a, b, c) === "left" };
        if (test.kept) break;
        chain.pop();
        steps.push({ chain: [...chain], test });
      }
      chain.push(c);
      steps.push(test?.kept ? { chain: [...chain], test } : { chain: [...chain] });
    }
  }
  return [...steps, { chain }];
}
