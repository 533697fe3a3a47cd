import { dateLabel, yearLabel, yearsOf, type Years } from '../corpus/dates';

export { counted } from '../base/wording';
export { dateLabel, yearLabel, yearsOf };

/** `Vergil, 19 BCE`, or as much of it as is known. */
export const byline = (work: Years & { authors: string[] }): string =>
  [...work.authors, dateLabel(work)].filter(Boolean).join(', ');
