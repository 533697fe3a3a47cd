import type { Span } from '../../../language/span';
import { lastAtMost } from '../../../numeric/arrays';
import { kernelsOf } from '../../../numeric/linear-memory';
import type { Section } from '../../../store/section';
import type { Probe } from './probes';
import type { Query } from './query';
import code from './tally.as.ts?wasm';

/** In words: how far a passage's evidence carries to its neighbours. */
const REACH = 14;
const LONGEST = 255;

/** See tally.as.ts for their arguments. */
const withTallyKernels = kernelsOf<Record<'add' | 'keepBest', (...numbers: number[]) => void>>(code);

const memoryFor = (passages: number, kept: number) =>
  withTallyKernels({
    postings: [Uint32Array, passages],
    lengths: [Uint8Array, passages],
    lastGroup: [Int32Array, passages],
    sharp: [Float32Array, passages],
    broad: [Float32Array, passages],
    decays: [Float32Array, passages],
    byLength: [Float32Array, 2 * (LONGEST + 1)],
    heap: [Int32Array, 2 * kept],
  });

let shared: ReturnType<typeof memoryFor> | undefined;

/** Quick scores for one section after another, of which the best are kept. All tallies share one memory. */
export class Tally {
  private readonly memory;
  private readonly ownShare: number;

  constructor(
    { selected, passages }: Query,
    mostPassages: number,
    private readonly kept: number,
  ) {
    if (!shared || shared.sharp.length < mostPassages || shared.heap.length < 2 * kept) {
      shared = memoryFor(
        Math.max(mostPassages, shared?.sharp.length ?? 0),
        Math.max(kept, (shared?.heap.length ?? 0) / 2),
      );
    }
    const { byLength, heap } = (this.memory = shared);
    heap.fill(0, 0, 2 * kept);
    this.ownShare = 1 / Math.sqrt(passages);
    const length = selected.end - selected.start;
    const fading = Math.exp(-1 / (passages > 1 ? REACH + length / 2 : REACH));
    for (let words = 0, decay = 1; words <= LONGEST; words++, decay *= fading) {
      byLength[2 * words] = Math.sqrt(Math.min(1, Math.max(length, 8) / words));
      byLength[2 * words + 1] = decay;
    }
  }

  /** Looks up the probes in some passages of a section. */
  count(section: Section, { start, end }: Span, probes: Probe[]): void {
    const { kernels, lengths, lastGroup, sharp, broad } = this.memory;
    const { passages, bounds, positionOf } = section.postings();
    const width = passages.BYTES_PER_ELEMENT;
    const wide = this.memory.postings;
    const postings = width === 2 ? new Uint16Array(wide.buffer, wide.byteOffset, wide.length) : wide;
    lengths.set(section.passageLengths().subarray(start, end), start);
    sharp.fill(0, start, end);
    broad.fill(0, start, end);
    lastGroup.fill(-1, start, end);
    const [postingsAt, lastGroupAt, sharpAt, broadAt] = [postings, lastGroup, sharp, broad].map(
      ({ byteOffset }) => byteOffset,
    );
    const isToEnd = end === section.passageCount;
    for (const probe of probes) {
      const position = positionOf(probe.stem);
      if (position < 0) continue;
      let [from, to] = [bounds[position], bounds[position + 1]];
      if (start) from = lastAtMost(passages, start - 1, from, to) + 1;
      if (!isToEnd) to = lastAtMost(passages, end - 1, from, to) + 1;
      // A view costs more than copying a few.
      if (to - from > 32) postings.set(passages.subarray(from, to));
      else for (let at = from; at < to; at++) postings[at - from] = passages[at];
      kernels.add(postingsAt, to - from, width, probe.group, probe.sharp, probe.broad, lastGroupAt, sharpAt, broadAt);
    }
  }

  /** Scores neighbouring passages of the section last counted. The first is known afterwards by its `position`. */
  keepBest({ start, end }: Span, position: number): void {
    const { kernels, lengths, decays, sharp, broad, byLength, heap } = this.memory;
    kernels.keepBest(
      start,
      end,
      position,
      lengths.byteOffset,
      decays.byteOffset,
      sharp.byteOffset,
      broad.byteOffset,
      byLength.byteOffset,
      this.ownShare,
      heap.byteOffset,
      this.kept,
    );
  }

  bestPositions(): number[] {
    const { heap } = this.memory;
    const positions = [];
    for (let i = 0; i < this.kept; i++) if (heap[2 * i + 1]) positions.push(~heap[2 * i]);
    return positions.sort((a, b) => a - b);
  }
}
