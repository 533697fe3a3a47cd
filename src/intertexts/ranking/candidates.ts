import type { Span } from '../../language/span';
import { lastAtMost, topIndices, withRoom } from '../../numeric/arrays';
import type { IndexedDocument } from '../../store/document';
import type { Section } from '../../store/section';
import { NEAR, NEARNESS, WIDENESS, type Query } from './query';
import { MEANING, SAME } from './word-space';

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

const E = (name: string, value: number) => Number(process.env[name] ?? value);
const THEME_WORDS = E('C_THEME_WORDS', 150);
const RELATED = E('C_RELATED', 0.6);
const NEAR_WORDS = E('C_NEAR', 0.5);
const WIDE_WORDS = E('C_WIDE', 0.12);
const THEME = E('C_THEME', 0.5);
const SPILL = E('C_SPILL', 0.5);
const SHARP = E('C_SHARP', 1);
const REACH = E('C_REACH', 14);
const LENGTH = E('C_LENGTH', 0.5);
const LONGEST = 255;

/** Stems to look up. Those of one `group` answer to one word, so a passage takes only the first that it holds. */
interface Probe {
  stem: number;
  group: number;
  /** What it adds to its own passage, and to all the passages around. */
  sharp: number;
  broad: number;
}

function probesOf(query: Query): Probe[] {
  const { space, terms } = query;
  const probes: Probe[] = [];
  const hasContent = terms.some(({ stem, distance }) => !distance && !space.isStop(stem));
  terms.forEach(({ stem, rarity, distance, relatives }, group) => {
    if (space.isStop(stem) && (distance || (hasContent && rarity < 0.25))) return;
    if (distance > NEAR)
      return void (
        rarity > 0.4 && probes.push({ stem, group, sharp: 0, broad: WIDE_WORDS * rarity * WIDENESS[distance] })
      );
    for (const { stem: other, kind, likeness } of relatives.slice(0, distance ? 4 : 40)) {
      const weight =
        likeness * Math.max(0.05, Math.min(rarity, space.rarity(other))) * (kind === MEANING ? RELATED : 1);
      if (kind !== SAME && weight < 0.1) continue;
      probes.push({
        stem: other,
        group,
        sharp: distance ? 0 : SHARP * weight,
        broad: weight * (distance ? NEAR_WORDS * NEARNESS[distance] : SPILL),
      });
    }
  });
  if (space.meanings && query.themes) {
    for (const { stem, cosine } of space.meanings.nearest(query.themes.near, THEME_WORDS, 0.2)) {
      probes.push({ stem, group: terms.length + probes.length, sharp: 0, broad: THEME * cosine * space.rarity(stem) });
    }
  }
  return probes;
}

/** For each passage of the section in hand. */
const tally = { sharp: new Float32Array(0), broad: new Float32Array(0), lastGroup: new Int32Array(0) };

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
export function roughScores(query: Query, sources: Source[]): Float32Array {
  const probes = probesOf(query);
  const length = query.selected.end - query.selected.start;
  const damping = Float32Array.from(
    { length: LONGEST + 1 },
    (_, words) => Math.max(1, words / Math.max(length, 8)) ** -LENGTH,
  );
  const reach = REACH + (query.passages > 1 ? length / 2 : 0);
  const decay = Float32Array.from({ length: LONGEST + 1 }, (_, words) => Math.exp(-words / reach));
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

  const scores = new Float32Array(total);
  for (const [section, { span, members }] of bySection) {
    const { sharp, broad } = accumulate(section, span, probes);
    const bounds = section.passageBounds();
    for (const { source, offset } of members) {
      const first = source.document.stored.firstPassage + source.passages.start;
      const end = source.document.stored.firstPassage + source.passages.end;
      for (let passage = first, carried = 0; passage < end; passage++) {
        const words = Math.min(LONGEST, bounds[passage + 1] - bounds[passage]);
        broad[passage] *= damping[words];
        carried = carried * decay[words] + broad[passage];
        scores[offset + passage - first] = ownShare * sharp[passage] * damping[words] + carried;
      }
      for (let passage = end - 1, carried = 0; passage >= first; passage--) {
        carried *= decay[Math.min(LONGEST, bounds[passage + 1] - bounds[passage])];
        scores[offset + passage - first] += carried;
        carried += broad[passage];
      }
    }
  }
  return scores;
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
    topIndices(roughScores(query, sources), count, 0).sort((a, b) => a - b),
  );
}
