import { isBlank } from './blank';

/** Neither field is set for a cell that says nothing, such as `n.d.`. The fault is a sentence for the scholar. */
export interface YearReading {
  year?: number;
  fault?: string;
}

const EARLIEST = -4000;
const MONTHS = [
  'jan|gen|ene',
  'f[eé][bv]',
  'm[aä]r',
  'a[pvb]r',
  'ma[yig]',
  'jun|juin|giu',
  'jul|juil|lug',
  'aug|ao[uû]|ago',
  'se[pt]',
  'o[ckt]t',
  'nov',
  'd[eéi][cz]',
].map((start) => new RegExp(`(?<!\\p{L})(?:${start})`, 'u'));
const BEFORE_ERA = /(?<![a-z])(?:b\.? ?c\.?(?: ?e\.?)?|v\. ?chr\.?|a\. ?c\.|av\. j\.?-?c\.?)(?![a-z])/g;
const COMMON_ERA = /(?<![a-z])(?:a\.? ?d\.?|c\.? ?e\.?|n\. ?chr\.?|d\. ?c\.)(?![a-z])/g;
const HEDGES = /(?<![a-z])(?:circa|ca|c|about|around|approx|um|vers)(?![a-z])\.?|[[\]()?~©]/g;
/** A century or a decade, which without its signs would pass for an early year: `5 c. BC`, and with no era `C19`, `185?`. */
const CENTURY = /(?<!\d)\d\d?(?: ?c(?![a-z])|\?\?)/;
const MAYBE_CENTURY = /^\W*(?:c\.? ?(?:1?\d|2[01])|(?:1[0-9]|20)\d?\?)\W*$/;
const TIME = /(?:t|,? )\d\d?:\d\d.*$/;

/**
 * The year of a date as people write it: `19 BCE`, `-19`, `c. 1600`, `1850-52`, `1851-03-04`, `4 March 1851`.
 * A range gives its first year. There is no year 0, and years before the common era are negative.
 */
export function readYear(written: string): YearReading {
  if (written.length > 100) return { fault: `“${written.slice(0, 40)}…” is too long to be a date.` };
  if (isBlank(written)) return {};
  const lower = written.normalize('NFKC').toLowerCase();
  const withoutEra = lower.replace(BEFORE_ERA, ' ').replace(COMMON_ERA, ' ');
  const text = withoutEra
    .replace(HEDGES, ' ')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(TIME, '')
    .replace(/^'|[.,;]$/g, '');
  const isBeforeEra = lower.search(BEFORE_ERA) >= 0;
  // In a spreadsheet, (19) may be −19.
  const isDoubtful = /^\(\d{1,3}\)$/.test(written) || CENTURY.test(withoutEra) || MAYBE_CENTURY.test(lower);
  const date = !isDoubtful && partsOf(text.trim(), withoutEra !== lower);
  if (!date)
    return { fault: `“${written}” is not a date that Lectio can read. Write it as 1851, 1851-03-04 or 19 BCE.` };
  const year = isBeforeEra ? -Math.abs(date.year) : date.year;
  const exists = year !== 0 && year >= EARLIEST && year <= new Date().getFullYear() + 1 && date.isPossible;
  return exists ? { year } : { fault: `“${written}” is an impossible date.` };
}

function isDay(year: number, month: number, day: number): boolean {
  // Every fourth year, as in the Julian calendar of older sources.
  const days = month === 2 ? (year % 4 ? 28 : 29) : [4, 6, 9, 11].includes(month) ? 30 : 31;
  return month >= 1 && month <= 12 && day >= 1 && day <= days;
}

function partsOf(text: string, hasEra: boolean): { year: number; isPossible: boolean } | undefined {
  const numbers = (pattern: RegExp) => pattern.exec(text)?.slice(1).map(Number);
  let found;
  if ((found = numbers(/^([-+]?\d{1,4})(?:[.,]0{1,2})?$/) ?? numbers(/^(\d{3}0)'?s$/))) {
    return { year: found[0], isPossible: true };
  }
  if ((found = numbers(/^(-?\d(?:\.\d+)?e\+?0?[0-3])$/)))
    return { year: found[0], isPossible: Number.isInteger(found[0]) };
  if ((found = numbers(/^([12])[,. '’](\d{3})(?:[.,]00?)?$/)))
    return { year: found[0] * 1000 + found[1], isPossible: true };
  if ((found = numbers(/^(-?\d{4})[-/.] ?(\d\d?)[-/.] ?(\d\d?)$/) ?? numbers(/^(\d{4})(\d\d)(\d\d)$/))) {
    const [year, month, day] = found;
    // Catalogues write 00 for a month or a day that is not known.
    return { year, isPossible: isDay(year, month || 1, day || 1) };
  }
  if ((found = numbers(/^(\d\d?)[-/.] ?(\d\d?)[-/.] ?(\d{4})$/))) {
    const [first, second, year] = found;
    return { year, isPossible: isDay(year, first, second) || isDay(year, second, first) };
  }
  if ((found = numbers(/^(0?\d|1[012])[/.](\d{4})$/))) return { year: found[1], isPossible: true };
  if ((found = numbers(/^(-?\d{1,4}) ?(?:--??|\/|to|or) ?(-?\d{1,4})$/))) {
    const [first, last] = found;
    // `03-04` is a day in no year. In `1850-52` and `1851-03` the second number is a year or a month.
    if (!hasEra && first >= 0 && first < 100) return undefined;
    return { year: first, isPossible: hasEra || last <= 12 || last > first % 10 ** String(last).length };
  }
  // Without an era, the 51 of `4 March 51` may be in any century.
  return namedDate(hasEra ? text.replace(/\d+$/, (year) => year.padStart(4, '0')) : text);
}

function namedDate(text: string): ReturnType<typeof partsOf> {
  const month = MONTHS.findIndex((name) => name.test(text)) + 1;
  const numbers = text.match(/\d+/g) ?? [];
  const years = numbers.filter((digits) => digits.length > 2).map(Number);
  const days = numbers.filter((digits) => digits.length <= 2).map(Number);
  if (years.length !== 1 || days.length > 1) return undefined;
  if (month) return { year: years[0], isPossible: isDay(years[0], month, days[0] ?? 1) };
  return /^(spring|summer|autumn|fall|winter|early|mid|late)\W+\d+$/.test(text)
    ? { year: years[0], isPossible: true }
    : undefined;
}

const LONGEST_LIFE = 120;

export interface WorkDates {
  year?: number;
  birth?: number;
  death?: number;
}

export const yearLabel = (year: number): string => (year < 0 ? `${-year} BCE` : year < 1000 ? `${year} CE` : `${year}`);

/** Leaves out dates that contradict each other, and says why. A work may appear after its author's death. */
export function possibleDates({ year, birth, death }: WorkDates): { dates: WorkDates; fault?: string } {
  if (birth !== undefined && death !== undefined && (death <= birth || death - birth > LONGEST_LIFE)) {
    const fault = `An author cannot be born in ${yearLabel(birth)} and die in ${yearLabel(death)}. Both dates are left out.`;
    return { dates: { year }, fault };
  }
  if (birth !== undefined && year !== undefined && year < birth) {
    const fault = `The year ${yearLabel(year)} is before the author’s birth in ${yearLabel(birth)}, and is left out.`;
    return { dates: { birth, death }, fault };
  }
  return { dates: { year, birth, death } };
}

/** The year that is known for a work, what it is the year of, and who says so. */
export interface WorkDate {
  year: number;
  kind: 'work' | 'edition';
  source: 'metadata' | 'text' | 'file name';
}

export interface Dated {
  date: WorkDate | null;
}

/** The Aeneid of 1881 is no work of the nineteenth century, so an edition's year is never given as the work's. */
export const yearOf = ({ date }: Dated, kind: WorkDate['kind'] = 'work'): number | null =>
  date?.kind === kind ? date.year : null;

export const dateLabel = ({ date }: Dated): string =>
  date ? `${date.kind === 'edition' ? 'edition of ' : ''}${yearLabel(date.year)}` : '';

export type YearSpan = [from: number, to: number];

/** What Lectio's own model-compiled list says of a canonical author's work. */
export interface Convention {
  /** The usual one first. */
  names: string[];
  /** The usual one first; none if the work is not listed. */
  titles: string[];
  /** Good for putting works in order, and never as a work's year. */
  written: YearSpan;
  /** What `birth` and `death` are if they come from the list: a life, or only the years of activity. Null if stated. */
  life: 'life' | 'floruit' | null;
}

export interface Lived {
  birth: number | null;
  death: number | null;
  convention: Convention | null;
}

/** The years within which a work must have been written. An edition's year only says that it was no later. */
export function writtenBetween({ date, birth, death, convention }: Dated & Lived): YearSpan {
  if (date?.kind === 'work') return [date.year, date.year];
  if (convention?.life) return convention.written;
  const from = birth ?? (death ?? -Infinity) - LONGEST_LIFE;
  const to = Math.min(date?.year ?? Infinity, death ?? (birth ?? Infinity) + LONGEST_LIFE);
  const [first, last] = convention?.written ?? [from, to];
  return first <= to && last >= from ? [Math.max(first, from), Math.min(last, to)] : [from, to];
}

/** `1775–1817`, `70 BCE–19 BCE, conventional` or nothing. */
export function lifeLabel({ birth, death, convention }: Lived): string {
  if (birth === null && death === null) return '';
  const span = [birth, death].map((year) => (year === null ? '?' : yearLabel(year))).join('–');
  return convention?.life ? `${convention.life === 'floruit' ? 'active about ' : ''}${span}, conventional` : span;
}
