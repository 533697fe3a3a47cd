import type { Span } from '../../../language/span';
import { sum } from '../../../numeric/arrays';
import { kernelsOf } from '../../../numeric/linear-memory';
import type { Section } from '../../../store/section';
import type { Scratch } from '../query/scratch';
import code from './collector.as.ts?wasm';
import type { ExpandedTerm } from './expansion';
import type { Member } from './retriever';

/** In words: how far a passage's evidence carries to its neighbours. */
const REACH = 14;
const LONGEST = 255;
/** The kernel takes four passages at a time, so it may read so many past the last. */
const OVERRUN = 3;

/** See collector.as.ts for their arguments. */
const withCollectorKernels = kernelsOf<Record<'add' | 'keepBest', (...numbers: number[]) => void>>(code);

const memoryFor = (passages: number, kept: number) =>
  withCollectorKernels({
    postings: [Uint32Array, passages],
    lengths: [Uint8Array, passages],
    lastGroup: [Int32Array, passages],
    passageScores: [Float32Array, passages + OVERRUN],
    contextScores: [Float32Array, passages + OVERRUN],
    work: [Float32Array, 3 * (passages + OVERRUN)],
    byLength: [Float32Array, 2 * (LONGEST + 1)],
    heap: [Int32Array, 2 * kept],
  });

const heldMemory = (): { memory?: ReturnType<typeof memoryFor> } => ({});

export interface QueryLength {
  words: number;
  passages: number;
}

/** Scores the passages of one section after another, and keeps the best. */
export class TopKCollector {
  private readonly memory;
  /** For each group. */
  private readonly heaps: Int32Array[];
  private readonly ownShare: number;
  private readonly stems: Uint32Array;

  constructor(
    private readonly terms: ExpandedTerm[],
    length: QueryLength,
    mostPassages: number,
    counts: number[],
    scratch: Scratch,
  ) {
    this.stems = Uint32Array.from(terms, ({ stem }) => stem);
    const kept = sum(counts);
    const held = scratch.of(heldMemory);
    const [room, heapRoom] = [held.memory?.lengths.length ?? 0, (held.memory?.heap.length ?? 0) / 2];
    if (!held.memory || room < mostPassages || heapRoom < kept)
      held.memory = memoryFor(Math.max(mostPassages, room), Math.max(kept, heapRoom));
    const { byLength, heap } = (this.memory = held.memory);
    heap.fill(0, 0, 2 * kept);
    let next = 0;
    this.heaps = counts.map((count) => heap.subarray(next, (next += 2 * count)));
    this.ownShare = 1 / Math.sqrt(length.passages);
    const fading = Math.exp(-1 / (length.passages > 1 ? REACH + length.words / 2 : REACH));
    for (let words = 0, decay = 1; words <= LONGEST; words++, decay *= fading) {
      byLength[2 * words] = Math.sqrt(Math.min(1, Math.max(length.words, 8) / words));
      byLength[2 * words + 1] = decay;
    }
  }

  /** Looks up the terms in some passages of a section. */
  count(section: Section, { start, end }: Span): void {
    const { kernels, lengths, lastGroup, passageScores, contextScores } = this.memory;
    const { passages, starts, ends } = section.postingsOf(this.stems, { start, end });
    const width = passages.BYTES_PER_ELEMENT;
    const wide = this.memory.postings;
    const postings = width === 2 ? new Uint16Array(wide.buffer, wide.byteOffset, wide.length) : wide;
    lengths.set(section.passageLengths().subarray(start, end), start);
    passageScores.fill(0, start, end);
    contextScores.fill(0, start, end);
    lastGroup.fill(-1, start, end);
    const [postingsAt, lastGroupAt, passageScoresAt, contextScoresAt] = [
      postings,
      lastGroup,
      passageScores,
      contextScores,
    ].map(({ byteOffset }) => byteOffset);
    for (let term = 0; term < this.terms.length; term++) {
      const [from, to] = [starts[term], ends[term]];
      if (from === to) continue;
      // A view costs more than copying a few.
      if (to - from > 32) postings.set(passages.subarray(from, to));
      else for (let at = from; at < to; at++) postings[at - from] = passages[at];
      const { group, passageWeight, contextWeight } = this.terms[term];
      kernels.add(
        postingsAt,
        to - from,
        width,
        group,
        passageWeight,
        contextWeight,
        lastGroupAt,
        passageScoresAt,
        contextScoresAt,
      );
    }
  }

  /** Scores one source's passages in the section last counted. */
  keepBest({ start, end, position, group, boost }: Member): void {
    const { kernels, lengths, work, passageScores, contextScores, byLength } = this.memory;
    const heap = this.heaps[group];
    if (!heap.length) return;
    kernels.keepBest(
      start,
      end,
      position,
      lengths.byteOffset,
      work.byteOffset,
      passageScores.byteOffset,
      contextScores.byteOffset,
      byLength.byteOffset,
      this.ownShare,
      boost,
      heap.byteOffset,
      heap.length / 2,
    );
  }

  bestPositions(group: number): number[] {
    const heap = this.heaps[group];
    const positions = [];
    for (let i = 0; i < heap.length / 2; i++) if (heap[2 * i + 1]) positions.push(~heap[2 * i]);
    return positions.sort((a, b) => a - b);
  }
}
