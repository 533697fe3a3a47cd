import type { Span } from '../../../language/span';
import type { Random } from '../../../numeric/random';
import type { IndexedDocument } from '../../../store/document';
import { textOrder } from '../../../store/text-order';
import type { DeltaSpace } from '../delta/delta';

/** Tokens of documents laid end to end. `work` is where in the space the work that they are from lies, if it does. */
export interface Passage {
  documents: IndexedDocument[];
  tokens: Span;
  work?: number;
}

export const lengthOf = ({ tokens }: Passage): number => tokens.end - tokens.start;

/** What turns the vector of a passage, or of parts of it, into queries in a decorrelated space. */
export function queriesFor({ decorrelation }: DeltaSpace, { work }: Passage): (unit: Float32Array) => Float32Array {
  const queryOf = decorrelation!.without(work === undefined ? [] : [work]);
  return (unit) => queryOf(decorrelation!.apply([unit.slice()])[0]);
}

/** Consecutive parts of equal length. Word counts have no order, so theirs are dealt out in turn. */
export function vectorsOfParts(space: DeltaSpace, passage: Passage, parts: number): Float32Array[] {
  const { documents, tokens } = passage;
  const length = Math.floor(lengthOf(passage) / parts);
  const ordered = documents.every(({ info }) => info.ordered);
  return Array.from({ length: parts }, (_, part) => {
    const [start, step] = ordered ? [tokens.start + part * length, 1] : [tokens.start + part, parts];
    return space
      .vectorOfCounts(space.list.count(documents, { start, end: start + step * length }, step), length)
      .slice();
  });
}

/** Passages of a given length at random places, taking the works in turn so that each has a like share. */
export function samplePassages(
  space: DeltaSpace,
  works: number[],
  length: number,
  count: number,
  random: Random,
): Required<Passage>[] {
  const longEnough = textOrder(works.map((work) => space.subjects[work].works[0]))
    .map((place) => works[place])
    .filter((work) => space.subjects[work].words >= length);
  return Array.from({ length: longEnough.length && count }, (_, sample) => {
    const work = longEnough[Math.floor(((sample + random()) * longEnough.length) / count)];
    const [{ documents, words, ordered }] = space.subjects[work].works;
    const start = Math.floor(random() * (words - length + 1));
    return { documents, work, tokens: ordered ? { start, end: start + length } : { start: 0, end: words } };
  });
}
