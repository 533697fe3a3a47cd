import type { Span } from '../../language/span';
import { lastAtMost, topIndices, withRoom } from '../../numeric/arrays';
import type { IndexedDocument } from '../../store/document';
import type { Section } from '../../store/section';
import { probesOf, type Probe } from './probes';
import type { Query } from './query';

/** Some of a document's passages. */
export interface Source {
  document: IndexedDocument;
  passages: Span;
}

export interface Candidate {
  source: Source;
  /** The passage at its centre. */
  passage: number;
}

/** In words: how far a passage's evidence carries to its neighbours. */
const REACH = 14;
/** Among fewer candidates than this, one that shares only a theme or a scene would find no place. */
const ROOM_FOR_THEMES = 30;
const LONGEST = 255;
const decayOver = (reach: number) => Float32Array.from({ length: LONGEST + 1 }, (_, words) => Math.exp(-words / reach));
const SHORT_DECAY = decayOver(REACH);

/** For each passage of the section in hand. */
const tally = { sharp: new Float32Array(0), broad: new Float32Array(0), lastGroup: new Int32Array(0) };

let allScores = new Float32Array(0);

function accumulate(section: Section, { start, end }: Span, probes: Probe[]): typeof tally {
  const sharp = (tally.sharp = withRoom(tally.sharp, end).fill(0, start, end));
  const broad = (tally.broad = withRoom(tally.broad, end).fill(0, start, end));
  const lastGroup = (tally.lastGroup = withRoom(tally.lastGroup, end).fill(-1, start, end));
  const { passages, bounds, positionOf } = section.postings();
  for (const { stem, group, sharp: own, broad: shared } of probes) {
    const position = positionOf(stem);
    if (position < 0) continue;
    const last = bounds[position + 1];
    for (let at = lastAtMost(passages, start - 1, bounds[position], start ? last : 0) + 1; at < last; at++) {
      const passage = passages[at];
      if (passage >= end) break;
      if (lastGroup[passage] === group) continue;
      lastGroup[passage] = group;
      sharp[passage] += own;
      broad[passage] += shared;
    }
  }
  return tally;
}

/**
 * A quick score for every passage of the sources, end to end, from the postings alone: the query's words and their
 * relatives in the passage, plus the words of its surroundings and its theme in the passages around.
 */
function roughScores(query: Query, sources: Source[], probes: Probe[]): Float32Array {
  const length = query.selected.end - query.selected.start;
  const damping = new Float32Array(LONGEST + 1);
  for (let words = 1; words <= LONGEST; words++) damping[words] = Math.sqrt(Math.min(1, Math.max(length, 8) / words));
  const decay = query.passages > 1 ? decayOver(REACH + length / 2) : SHORT_DECAY;
  const ownShare = query.passages > 1 ? 1 / Math.sqrt(query.passages) : 1;

  const bySection = new Map<Section, { span: Span; members: { source: Source; offset: number }[] }>();
  let total = 0;
  for (const source of sources) {
    const { section, stored } = source.document;
    const group = bySection.get(section) ?? { span: { start: Infinity, end: 0 }, members: [] };
    group.span.start = Math.min(group.span.start, stored.firstPassage + source.passages.start);
    group.span.end = Math.max(group.span.end, stored.firstPassage + source.passages.end);
    group.members.push({ source, offset: total });
    bySection.set(section, group);
    total += source.passages.end - source.passages.start;
  }

  const scores = (allScores = withRoom(allScores, total)).subarray(0, total);
  for (const [section, { span, members }] of bySection) {
    const { sharp, broad } = accumulate(section, span, probes);
    const bounds = section.passageBounds();
    for (const { source, offset } of members) {
      const first = source.document.stored.firstPassage + source.passages.start;
      const end = source.document.stored.firstPassage + source.passages.end;
      spread(scores, offset - first, first, end, bounds, sharp, broad, damping, decay, ownShare);
    }
  }
  return scores;
}

/** Long passages are damped, and `broad` is carried forwards and then backwards, fading with each word passed. */
function spread(
  scores: Float32Array,
  shift: number,
  first: number,
  end: number,
  bounds: Uint32Array,
  sharp: Float32Array,
  broad: Float32Array,
  damping: Float32Array,
  decay: Float32Array,
  ownShare: number,
): void {
  let carried = 0;
  for (let passage = first; passage < end; passage++) {
    const words = Math.min(LONGEST, (bounds[passage + 1] - bounds[passage]) | 0);
    const own = broad[passage] * damping[words];
    carried = carried * decay[words] + own;
    scores[shift + passage] = ownShare * sharp[passage] * damping[words] + carried;
    broad[passage] = own;
    // Used up, so it can hold the decay for the way back.
    sharp[passage] = decay[words];
  }
  carried = 0;
  for (let passage = end - 1; passage >= first; passage--) {
    carried *= sharp[passage];
    scores[shift + passage] += carried;
    carried += broad[passage];
  }
}

/** The passages at some positions in the sources laid end to end. */
export function candidatesAt(sources: Source[], positions: number[]): Candidate[] {
  let total = 0;
  const starts = sources.map(
    ({ passages }) => (total += passages.end - passages.start) - (passages.end - passages.start),
  );
  return positions.map((position) => {
    const index = lastAtMost(starts, position);
    return { source: sources[index], passage: sources[index].passages.start + position - starts[index] };
  });
}

/** The passages worth a close look, in the order of the sources. */
export function findCandidates(query: Query, sources: Source[], count: number): Candidate[] {
  return candidatesAt(
    sources,
    topIndices(roughScores(query, sources, probesOf(query, count >= ROOM_FOR_THEMES)), count, 0).sort((a, b) => a - b),
  );
}
