/** `1 work`, `1,200 works`. */
export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

export const yearLabel = (year: number): string => (year < 0 ? `${-year} BCE` : year < 1000 ? `${year} CE` : `${year}`);

/** `Vergil, 19 BCE`, or as much of it as is known. */
export const byline = ({ authors, year }: { authors: string[]; year: number | null }): string =>
  [...authors, ...(year === null ? [] : [yearLabel(year)])].join(', ');
