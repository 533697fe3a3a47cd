import type { DocumentInfo } from '../../corpus/model';
import type { Intertext } from './types';

type Dated = Pick<DocumentInfo, 'year' | 'yearIsEdition' | 'birth' | 'death'>;

/** The years within which it must have been written. An edition's year only says that it was no later. */
function written({ year, yearIsEdition, birth, death }: Dated): [earliest: number, latest: number] {
  if (year !== null && !yearIsEdition) return [year, year];
  return [birth ?? -Infinity, Math.min(year ?? Infinity, death ?? Infinity)];
}

export function chronology(source: Dated, target: Dated): Intertext['chronology'] {
  const [sourceFrom, sourceTo] = written(source);
  const [targetFrom, targetTo] = written(target);
  return sourceTo < targetFrom ? 'earlier' : sourceFrom > targetTo ? 'later' : 'undetermined';
}
