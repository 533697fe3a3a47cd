import type { Span } from '../../../language/span';
import { topIndices, withRoom } from '../../../numeric/arrays';
import type { Section } from '../../../store/section';
import type { Scratch } from '../query/scratch';
import type { Retriever, SearchSpace } from './retriever';

/** A stem of the sources' lexicon, and the place in the query of the word that it stands for. */
export interface PlacedTerm {
  stem: number;
  place: number;
  weight: number;
}

/** In words of the query: how far apart two matches may be and still add up. */
const REACH = 10;
const DECAY = Float32Array.from({ length: REACH }, (_, gap) => 0.95 ** Math.max(0, gap - 1));
/** A longer passage holds a word more easily, by as much as this in IDF. */
const LENGTH_COST = Float32Array.from({ length: 256 }, (_, words) => Math.log(Math.max(1, words / 8)) / 8);
/** A match in a short passage counts by this much in the next, since a phrase may run over a line's end. */
const ENJAMBMENT = 0.7;
const SHORT_PASSAGE = 12;
/** What a candidate needs: one rare word, or two ordinary ones. */
const LEAST_SCORE = 0.8;
const LEAST_WEIGHT = 0.05;
/** The clock is set back long before it could overflow. */
const LAST_TIME = 2 ** 29;

const accumulators = () => ({
  /** By passage, plus one: its running score, the `clock` at its last match, and its best score. */
  scores: new Float32Array(0),
  times: new Int32Array(0),
  best: new Float32Array(0),
  /** It runs on from one section and query to the next, so that nothing has to be cleared. */
  clock: REACH,
});

/**
 * Finds passages that hold words which stand close together in the query. It touches only the terms' postings, so it
 * is cheap enough to run for every line of a long selection. `terms` are in the order of their places.
 */
export const proximityRetriever =
  (terms: PlacedTerm[], scratch: Scratch): Retriever =>
  (space, counts) =>
    proximityScores(terms, space, scratch).map(({ positions, scores }, group) =>
      bestPositions(positions, scores, counts[group]).map((position) => space.candidateAt(position)),
    );

/** For each group, the passages that score at all. */
export function proximityScores(
  terms: PlacedTerm[],
  space: SearchSpace,
  scratch: Scratch,
): { positions: number[]; scores: number[] }[] {
  const held = scratch.of(accumulators);
  held.scores = withRoom(held.scores, space.longestSection + 2);
  held.times = withRoom(held.times, space.longestSection + 2);
  const best = (held.best = withRoom(held.best, space.longestSection + 2));
  if (held.clock > LAST_TIME) {
    held.times.fill(0);
    held.clock = REACH;
  }
  const stems = Uint32Array.from(terms, ({ stem }) => stem);
  const found = space.groups.map(() => ({ positions: [] as number[], scores: [] as number[] }));
  for (const [section, part] of space.sections) {
    const { members } = part;
    let member = 0;
    for (const passage of Uint32Array.from(accumulate(section, part, terms, stems, held)).sort()) {
      while (members[member].end <= passage) member++;
      const { start, group, position, boost } = members[member];
      if (passage >= start) {
        found[group].positions.push(position + passage - start);
        found[group].scores.push(boost * best[passage + 1]);
      }
      best[passage + 1] = 0;
    }
  }
  return found;
}

/** Returns the passages to which it has given a `best` score. */
function accumulate(
  section: Section,
  span: Span,
  terms: PlacedTerm[],
  stems: Uint32Array,
  held: ReturnType<typeof accumulators>,
) {
  const { scores, times, best, clock } = held;
  const { passages, starts, ends } = section.postingsOf(stems, span);
  const lengths = section.passageLengths();
  const scored: number[] = [];
  for (let term = 0; term < terms.length; term++) {
    const { place, weight } = terms[term];
    const now = clock + place;
    for (let at = starts[term], last = ends[term]; at < last; at++) {
      const slot = passages[at] + 1;
      const gap = now - times[slot];
      if (!gap) continue;
      let carried = gap < REACH ? scores[slot] * DECAY[gap] : 0;
      for (let other = slot - 1; other <= slot + 1; other += 2) {
        const otherGap = now - times[other];
        if (otherGap && otherGap < REACH && lengths[other - 1] <= SHORT_PASSAGE)
          carried = Math.max(carried, ENJAMBMENT * scores[other] * DECAY[otherGap]);
      }
      const score = (scores[slot] = carried + Math.max(LEAST_WEIGHT, weight - LENGTH_COST[lengths[slot - 1]]));
      times[slot] = now;
      if (score < LEAST_SCORE || score <= best[slot]) continue;
      if (!best[slot]) scored.push(slot - 1);
      best[slot] = score;
    }
  }
  held.clock += (terms.at(-1)?.place ?? 0) + REACH;
  return scored;
}

/** In their own order. Of equal scores the earlier wins, so that the order of the sections decides nothing. */
function bestPositions(positions: number[], scores: number[], count: number): number[] {
  const bar = positions.length > count ? scores[topIndices(scores, count)[count - 1]] : 0;
  const inOrder = (test: (score: number) => boolean) =>
    positions.filter((_, index) => test(scores[index])).sort((a, b) => a - b);
  return [...inOrder((score) => score > bar), ...inOrder((score) => score === bar)]
    .slice(0, count)
    .sort((a, b) => a - b);
}
