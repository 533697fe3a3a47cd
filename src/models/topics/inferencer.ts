import { paddedLength, WASM_PAGE, type Bags } from './bags';
import code from './inference.as.ts?wasm';
import type { Fit } from './train';

export type Topics = Pick<Fit, 'weights' | 'alpha'>;

const MOST_PASSES = 30;
/** Inference ends when a pass moves less than this share of the chunk between topics. */
const SETTLED = 0.003;

/** The topics of any text, given a model's. Nothing in it is random, and no chunk affects another. */
export class Inferencer {
  private readonly memory = new WebAssembly.Memory({ initial: 1 });
  private readonly refine: (...parameters: number[]) => void;
  private readonly stride: number;
  /** Where each array begins, in elements. The weights come first. */
  private readonly at: Record<'alpha' | 'expected' | 'scratch' | 'entries' | 'beliefs', number>;

  constructor(private readonly topics: Topics) {
    const { weights, alpha } = topics;
    const wordCount = weights.length / alpha.length;
    const stride = (this.stride = paddedLength(alpha.length));
    const row = (index: number) => (wordCount + index) * stride;
    this.at = {
      alpha: row(0),
      expected: row(1),
      scratch: row(2),
      entries: row(3),
      beliefs: row(3) + paddedLength(2 * wordCount),
    };
    const floats = this.floats(this.at.beliefs);
    for (let word = 0; word < wordCount; word++) {
      floats.set(weights.subarray(word * alpha.length, (word + 1) * alpha.length), word * stride);
    }
    floats.set(alpha, this.at.alpha);
    const { exports } = new WebAssembly.Instance(new WebAssembly.Module(code), { env: { memory: this.memory } });
    this.refine = exports.refine as (...parameters: number[]) => void;
  }

  /** The posterior mean of each chunk's topic shares, a row for each. */
  shares({ words, bounds }: Bags): Float32Array {
    const topicCount = this.topics.alpha.length;
    const shares = new Float32Array((bounds.length - 1) * topicCount);
    for (let chunk = 0; chunk + 1 < bounds.length; chunk++) {
      const expected = this.expectedCounts(words.subarray(bounds[chunk], bounds[chunk + 1]));
      let total = 0;
      for (let topic = 0; topic < topicCount; topic++) total += expected[topic];
      for (let topic = 0; topic < topicCount; topic++) shares[chunk * topicCount + topic] = expected[topic] / total;
    }
    return shares;
  }

  private expectedCounts(words: Uint32Array): Float32Array {
    const { at, stride } = this;
    const { alpha } = this.topics;
    const entryCount = this.setEntries(words);
    const end = at.beliefs + entryCount * stride;
    const floats = this.floats(end).fill(0, at.beliefs, end);
    const expected = floats.subarray(at.expected, at.expected + alpha.length);
    // The first pass sees all topics as present, so that the first words do not decide for the rest.
    const head = words.length / alpha.length;
    for (let topic = 0; topic < alpha.length; topic++) expected[topic] = alpha[topic] + head;
    const before = new Float32Array(alpha.length);
    for (let pass = 0, moved = Infinity; pass < MOST_PASSES && moved > 2 * SETTLED * words.length; pass++) {
      this.refine(
        4 * at.entries,
        entryCount,
        0,
        4 * at.alpha,
        4 * at.expected,
        4 * at.beliefs,
        4 * at.scratch,
        4 * stride,
      );
      moved = 0;
      for (let topic = 0; topic < alpha.length; topic++) {
        expected[topic] = Math.max(alpha[topic], expected[topic] - (pass ? 0 : head));
        moved += Math.abs(expected[topic] - before[topic]);
        before[topic] = expected[topic];
      }
    }
    return expected;
  }

  /** Lists the distinct words with their counts, in the vocabulary's order, so that word order does not matter. */
  private setEntries(words: Uint32Array): number {
    const entries = new Uint32Array(this.memory.buffer, 4 * this.at.entries);
    const sorted = words.toSorted();
    let length = 0;
    for (let token = 0; token < sorted.length; token++) {
      if (token && sorted[token] === sorted[token - 1]) entries[length - 1]++;
      else {
        entries[length++] = sorted[token];
        entries[length++] = 1;
      }
    }
    return length / 2;
  }

  private floats(length: number): Float32Array {
    const missing = 4 * length - this.memory.buffer.byteLength;
    if (missing > 0) this.memory.grow(Math.ceil(missing / WASM_PAGE));
    return new Float32Array(this.memory.buffer);
  }
}
