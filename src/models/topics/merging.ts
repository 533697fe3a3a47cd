import type { Chain } from './chain';
import { topicSizes } from './priors';

const xLogX = (x: number) => x && x * Math.log(x);
const TABLED = 1024;

/** The information in telling `a` tokens from `b` others. Nearly all counts are small, so those are looked up. */
function toTellApart(a: number, b: number, table: Float64Array): number {
  return a + b < TABLED ? table[a + b] - table[a] - table[b] : xLogX(a + b) - xLogX(a) - xLogX(b);
}

/** Takes from each other topic's loss what the rows of `counts` tell it from `topic`. */
function subtractTold(
  loss: Float64Array,
  counts: Float32Array,
  stride: number,
  [topic, firstOther]: number[],
  table: Float64Array,
): void {
  for (let row = 0; row < counts.length; row += stride) {
    const own = counts[row + topic] | 0;
    if (!own) continue;
    for (let other = firstOther; other < loss.length; other++) {
      const theirs = counts[row + other] | 0;
      if (theirs) loss[other] -= toTellApart(own, theirs, table);
    }
  }
}

/**
 * Merges topics until `topicCount` are left, always the two whose words and chunks tell them apart least, and returns
 * the new number of each old topic. The chain's counts are used up.
 */
export function mergeTopics(chain: Chain, topicCount: number): number[] {
  const { stride, topicCount: before } = chain;
  const tables = [chain.wordCounts, chain.chunkCounts];
  const sizes = topicSizes(chain);
  const table = Float64Array.from({ length: TABLED }, (_, x) => xLogX(x));
  const losses = new Float64Array(before * before);
  const measure = (topic: number, firstOther: number) => {
    const loss = sizes.map((size) => toTellApart(sizes[topic], size, table));
    for (const counts of tables) subtractTold(loss, counts, stride, [topic, firstOther], table);
    for (let other = firstOther; other < before; other++) {
      losses[topic * before + other] = losses[other * before + topic] = loss[other];
    }
  };

  let left = Array.from({ length: before }, (_, topic) => topic);
  let mergedInto = left;
  for (const topic of left) measure(topic, topic + 1);
  while (left.length > topicCount) {
    let [kept, gone] = left;
    for (const a of left) {
      for (const b of left) if (a < b && losses[a * before + b] < losses[kept * before + gone]) [kept, gone] = [a, b];
    }
    for (const counts of [...tables, sizes]) {
      for (let row = 0; row < counts.length; row += stride) {
        counts[row + kept] += counts[row + gone];
        counts[row + gone] = 0;
      }
    }
    left = left.filter((topic) => topic !== gone);
    mergedInto = mergedInto.map((topic) => (topic === gone ? kept : topic));
    measure(kept, 0);
  }
  return mergedInto.map((topic) => left.indexOf(topic));
}
