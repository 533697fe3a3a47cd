import { dateLabel, yearLabel, type Dated } from '../corpus/dates';

export { counted } from '../base/wording';
export { dateLabel, yearLabel };

/** `Vergil, 19 BCE`, or as much of it as is known. */
export const byline = (work: Dated & { authors: string[] }): string =>
  [...work.authors, dateLabel(work)].filter(Boolean).join(', ');
