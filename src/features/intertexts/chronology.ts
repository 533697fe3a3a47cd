import { writtenBetween } from '../../corpus/dates';
import type { DocumentInfo } from '../../corpus/model';
import type { Source } from './retrieve/retriever';
import type { Intertext } from './types';

type Dated = Parameters<typeof writtenBetween>[0];

export function chronology(source: Dated, target: Dated): Intertext['chronology'] {
  const [sourceFrom, sourceTo] = writtenBetween(source);
  const [targetFrom, targetTo] = writtenBetween(target);
  return sourceTo < targetFrom ? 'earlier' : sourceFrom > targetTo ? 'later' : 'undetermined';
}

/** In the order in which they are shown. */
export const RELATIONS = ['sources', 'sameWork', 'reception', 'unordered'] as const;
const BY_CHRONOLOGY = { earlier: 'sources', later: 'reception', undetermined: 'unordered' } as const;

export const relationOf = (source: DocumentInfo, target: DocumentInfo): (typeof RELATIONS)[number] =>
  source.work === target.work ? 'sameWork' : BY_CHRONOLOGY[chronology(source, target)];

/** One list for each of `RELATIONS`. */
export function byRelation(sources: Source[], target: DocumentInfo): Source[][] {
  const groups = RELATIONS.map((): Source[] => []);
  for (const source of sources) groups[RELATIONS.indexOf(relationOf(source.document.info, target))].push(source);
  return groups;
}
