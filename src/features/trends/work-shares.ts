import type { Mixtures } from '../../models/topics/reader';

/** A work's topics: the mean over its chunks, by their words. Null if the model knows none of its words. */
export function sharesOfWork(parts: Mixtures[], topicCount: number): Float64Array | null {
  const sums = new Float64Array(topicCount);
  for (const { shares, counted } of parts) {
    for (let chunk = 0; chunk < counted.length; chunk++) {
      for (let topic = 0; topic < topicCount; topic++)
        sums[topic] += counted[chunk] * shares[chunk * topicCount + topic];
    }
  }
  const total = sums.reduce((sum, each) => sum + each);
  return total ? sums.map((sum) => sum / total) : null;
}
