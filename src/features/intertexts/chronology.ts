import { writtenBetween } from '../../corpus/dates';
import type { DocumentInfo } from '../../corpus/model';
import type { Source } from './retrieve/retriever';
import type { Intertext, Relation } from './types';

type Dated = Parameters<typeof writtenBetween>[0] & Partial<Pick<DocumentInfo, 'translators'>>;

/** A translation is known to be later only in its wording: its matter may be far older. */
export function chronology(source: Dated, target: Dated): Intertext['chronology'] {
  const [sourceFrom, sourceTo] = writtenBetween(source);
  const [targetFrom, targetTo] = writtenBetween(target);
  if (sourceTo < targetFrom && !target.translators?.length) return 'earlier';
  return sourceFrom > targetTo && !source.translators?.length ? 'later' : 'undetermined';
}

/** For sorting: the earliest first, and the undated last. */
export const byDate = (a: Pick<Source, 'document'>, b: Pick<Source, 'document'>): number =>
  writtenBetween(a.document.info)[1] - writtenBetween(b.document.info)[1] || 0;

const BY_CHRONOLOGY = { earlier: 'sources', later: 'reception', undetermined: 'unordered' } as const;

export const relationOf = (source: DocumentInfo, target: DocumentInfo): Exclude<Relation, 'translations'> =>
  source.work === target.work ? 'sameWork' : BY_CHRONOLOGY[chronology(source, target)];

/** The groups that have any sources, as they are shown. Where none is known to be earlier, those that may be come first. */
export function byRelation(sources: Source[], target: DocumentInfo): Source[][] {
  const groups = {
    sources: [] as Source[],
    sameWork: [] as Source[],
    reception: [] as Source[],
    unordered: [] as Source[],
  };
  for (const source of sources) groups[relationOf(source.document.info, target)].push(source);
  const { sources: earlier, sameWork, reception, unordered } = groups;
  const inOrder = earlier.length ? [earlier, sameWork, reception, unordered] : [unordered, sameWork, reception];
  return inOrder.filter((group) => group.length);
}
