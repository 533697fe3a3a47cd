import { topicSizes, type Chain } from './chain';

const xLogX = (x: number) => x && x * Math.log(x);
const TABLE = Float64Array.from({ length: 1024 }, (_, x) => xLogX(x));

/** The information in telling `a` tokens from `b` others. Nearly all counts are small, so those are looked up. */
function toTellApart(a: number, b: number): number {
  return a + b < TABLE.length ? TABLE[a + b] - TABLE[a] - TABLE[b] : xLogX(a + b) - xLogX(a) - xLogX(b);
}

/** Takes from each pair of topics' loss what the rows of `counts` tell them apart. */
function subtractTold(losses: Float64Array[], counts: Float32Array, stride: number): void {
  const [topics, held] = [new Int32Array(stride), new Int32Array(stride)];
  for (let row = 0; row < counts.length; row += stride) {
    let length = 0;
    for (let topic = 0; topic < losses.length; topic++) {
      topics[length] = topic;
      held[length] = counts[row + topic];
      length += Number(held[length] > 0);
    }
    for (let i = 0; i < length; i++) {
      const loss = losses[topics[i]];
      for (let j = 0; j < i; j++) loss[topics[j]] -= toTellApart(held[i], held[j]);
    }
  }
}

/** Adds the counts of `gone` to those of `kept`, and corrects the loss of merging that with each other topic. */
function moveCounts(
  loss: Float64Array,
  counts: Float32Array,
  stride: number,
  kept: number,
  gone: number,
  sign: number,
) {
  for (let row = 0; row < counts.length; row += stride) {
    const moved = counts[row + gone] | 0;
    if (!moved) continue;
    const own = counts[row + kept] | 0;
    for (let other = 0; other < loss.length; other++) {
      const theirs = counts[row + other] | 0;
      if (theirs) loss[other] += sign * (toTellApart(own + moved, theirs) - toTellApart(own, theirs));
    }
    counts[row + kept] += moved;
    counts[row + gone] = 0;
  }
}

/**
 * Merges topics until `topicCount` are left, always the two whose merging loses least likelihood, and returns the new
 * number of each old topic. The chain's counts are used up.
 */
export function mergeTopics(chain: Chain, topicCount: number): number[] {
  const { stride, wordCounts, chunkCounts } = chain;
  const sizes = Float32Array.from(topicSizes(chain));
  const losses = Array.from(sizes, (size) => Float64Array.from(sizes, (other) => toTellApart(size, other)));
  for (const counts of [wordCounts, chunkCounts]) subtractTold(losses, counts, stride);
  losses.forEach((loss, a) => loss.subarray(0, a).forEach((value, b) => (losses[b][a] = value)));

  let left = [...sizes.keys()];
  let mergedInto = left;
  while (left.length > topicCount) {
    let [kept, gone] = left;
    for (const a of left) for (const b of left) if (a < b && losses[a][b] < losses[kept][gone]) [kept, gone] = [a, b];
    if (sizes[kept] < sizes[gone]) [kept, gone] = [gone, kept];
    for (const counts of [wordCounts, chunkCounts]) moveCounts(losses[kept], counts, stride, kept, gone, -1);
    moveCounts(losses[kept], sizes, stride, kept, gone, 1);
    losses[kept].forEach((value, other) => (losses[other][kept] = value));
    left = left.filter((topic) => topic !== gone);
    mergedInto = mergedInto.map((topic) => (topic === gone ? kept : topic));
  }
  return mergedInto.map((topic) => left.indexOf(topic));
}
