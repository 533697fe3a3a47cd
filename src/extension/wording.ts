/** `1 work`, `1,200 works`. */
export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

export const yearLabel = (year: number): string => (year < 0 ? `${-year} BCE` : year < 1000 ? `${year} CE` : `${year}`);
