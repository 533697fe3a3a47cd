import { UserError } from '../../../base/user-error';
import { readYear } from '../../../corpus/dates';

/** Both years belong to it. */
export interface Era {
  from: number;
  to: number;
}

/** Hughes et al.'s early and modern authors, then their four overlapping groups of the modern ones. */
const PAPER_ERAS = '1550-1783, 1784-1952, 1784-1829, 1825-1870, 1866-1911, 1907-1952';
const AUTOMATIC = { mostEras: 4, fewestAuthors: 12 };
const MOST_ERAS = 12;

/** A half year belongs to the year that it is in. */
export const isWithin = ({ from, to }: Era, year: number): boolean => year >= from && year < to + 1;

/** `automatic`, `paper`, or spans as people type them: `1784–1829, 100 BCE to 14`. `years` are in order. */
export function erasOf(choice: string, years: number[]): Era[] {
  if (choice === 'automatic') return evenEras(years.map(Math.floor));
  const spans = (choice === 'paper' ? PAPER_ERAS : choice).split(/[,;\n]/).filter((span) => span.trim());
  if (spans.length > MOST_ERAS) throw new UserError(`Give at most ${MOST_ERAS} eras.`);
  return spans.map((span) => readEra(span.trim()));
}

/** With about as many authors in each. */
function evenEras(years: number[]): Era[] {
  const count = Math.min(AUTOMATIC.mostEras, Math.floor(years.length / AUTOMATIC.fewestAuthors));
  const starts = [
    ...new Set(Array.from({ length: count }, (_, era) => years[Math.floor((era * years.length) / count)])),
  ];
  return starts.length < 2
    ? []
    : starts.map((from, era) => ({ from, to: (starts[era + 1] ?? years[years.length - 1] + 1) - 1 }));
}

function readEra(span: string): Era {
  const [, first = '', last = ''] = /^(.+?)\s*(?:\p{Pd}|\sto\s|\.\.)\s*(.+)$/u.exec(span) ?? [];
  let [from, to] = [first, last].map((end) => (/^\d{4}$/.test(end) ? Number(end) : readYear(end).year));
  if (from !== undefined && to !== undefined) {
    const isBare = (end: string) => /^\d+$/.test(end);
    // 100–50 BCE, and 1850–99.
    if (to < 0 && isBare(first)) from = -from;
    else if (isBare(last) && to < from && last.length < first.length) to += from - (from % 10 ** last.length);
    if (from <= to) return { from, to };
  }
  throw new UserError(`“${span}” is not a span of years. Write eras as 1784–1829, 1830–1870 or as 100 BCE–14 CE.`);
}
