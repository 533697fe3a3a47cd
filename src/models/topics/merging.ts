import type { Chain } from './chain';
import { topicSizes } from './priors';

const xLogX = (x: number) => x && x * Math.log(x);

/** The information in telling `a` tokens from `b` others. */
const toTellApart = (a: number, b: number) => xLogX(a + b) - xLogX(a) - xLogX(b);

/**
 * Merges topics until `topicCount` are left, always the two whose words and chunks tell them apart least, and returns
 * the new number of each old topic. The chain's counts are used up.
 */
export function mergeTopics(chain: Chain, topicCount: number): number[] {
  const { stride, topicCount: before } = chain;
  const tables = [chain.wordCounts, chain.chunkCounts];
  const sizes = topicSizes(chain);
  const losses = new Float64Array(before * before);
  const measure = (topic: number, firstOther: number) => {
    const loss = sizes.map((size) => toTellApart(sizes[topic], size));
    for (const counts of tables) {
      for (let row = 0; row < counts.length; row += stride) {
        const own = counts[row + topic];
        if (!own) continue;
        for (let other = firstOther; other < before; other++) {
          if (counts[row + other]) loss[other] -= toTellApart(own, counts[row + other]);
        }
      }
    }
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
