import { yearLabel } from '../corpus/dates';

export { counted } from '../engine/wording';
export { yearLabel };

/** `Vergil, 19 BCE`, or as much of it as is known. */
export const byline = ({ authors, year }: { authors: string[]; year: number | null }): string =>
  [...authors, ...(year === null ? [] : [yearLabel(year)])].join(', ');
