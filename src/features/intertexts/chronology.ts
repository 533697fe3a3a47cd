import type { DocumentInfo } from '../../corpus/model';
import type { Intertext } from './types';

type Dated = Pick<DocumentInfo, 'date' | 'birth' | 'death'>;

/** The years within which it must have been written. An edition's year only says that it was no later. */
function written({ date, birth, death }: Dated): [earliest: number, latest: number] {
  if (date?.kind === 'work') return [date.year, date.year];
  return [birth ?? -Infinity, Math.min(date?.year ?? Infinity, death ?? Infinity)];
}

export function chronology(source: Dated, target: Dated): Intertext['chronology'] {
  const [sourceFrom, sourceTo] = written(source);
  const [targetFrom, targetTo] = written(target);
  return sourceTo < targetFrom ? 'earlier' : sourceFrom > targetTo ? 'later' : 'undetermined';
}
