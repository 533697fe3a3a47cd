import { UserError } from '../base/user-error';
import { languageTag, profileOf } from '../language/languages';
import { authorKey } from './authors';
import { readYear, yearOf } from './dates';
import { METADATA_COLUMNS } from './metadata/columns';
import type { DocumentInfo } from './model';
import { countIn, numberReader } from './numbers';
import { columnKey, isBlank } from './table';

export type Filterable = Pick<
  DocumentInfo,
  'id' | 'title' | 'authors' | 'translators' | 'date' | 'birth' | 'death' | 'language' | 'columns' | 'words'
> & { documents: { info: Pick<DocumentInfo, 'file'> }[] };

/** Something that works can be chosen or listed by. */
export interface Column {
  name: string;
  /** None where it is not known, and several for several authors or keywords. */
  valuesOf: (work: Filterable) => string[];
  holdsYears?: boolean;
  /** Makes values equal that mean the same. */
  fold?: (value: string) => string;
}

const files = (work: Filterable) => [...new Set(work.documents.map(({ info }) => info.file))];
const yearColumn = (name: string, yearOf: (work: Filterable) => number | null): Column => ({
  name,
  valuesOf: (work) => (yearOf(work) === null ? [] : [String(yearOf(work))]),
  holdsYears: true,
});

const STANDARD: Column[] = [
  { name: 'author', valuesOf: (work) => work.authors, fold: authorKey },
  { name: 'translator', valuesOf: (work) => work.translators ?? [], fold: authorKey },
  yearColumn('year', (work) => yearOf(work)),
  yearColumn('edition year', (work) => yearOf(work, 'edition')),
  { name: 'language', valuesOf: (work) => [profileOf(work.language).name], fold: (name) => languageTag(name) ?? name },
  { name: 'title', valuesOf: (work) => [work.title] },
  yearColumn('birth', ({ birth }) => birth),
  yearColumn('death', ({ death }) => death),
  { name: 'words', valuesOf: (work) => [String(work.words)] },
  { name: 'folder', valuesOf: (work) => files(work).flatMap((file) => /^(.*)\//.exec(file)?.[1] ?? []) },
  { name: 'file', valuesOf: files, fold: (file) => file.normalize('NFC') },
  { name: 'id', valuesOf: (work) => [work.id], fold: (id) => id.normalize('NFC') },
];

/** A column of the scholar's own called "words" or "folder" takes the place of Lectio's. */
export function columnsOf(works: Filterable[]): Column[] {
  const names = new Set<string>();
  for (const { columns } of works) for (const name in columns) names.add(name);
  const own = [...names].sort().map((name): Column => ({
    name,
    valuesOf: ({ columns }) =>
      Object.hasOwn(columns, name) && !isBlank(columns[name]) ? columns[name].split(/ *; */) : [],
  }));
  const standard = STANDARD.filter(({ name }) => !(names.has(name) && (name === 'words' || name === 'folder')));
  return [...standard, ...own.filter(({ name }) => !standard.some((column) => column.name === name))];
}

export function columnNamed(name: string, columns: Column[]): Column {
  const synonyms = Object.values(METADATA_COLUMNS).find((all) => all.map(columnKey).includes(columnKey(name))) ?? [];
  const column =
    columns.find((each) => each.name === name.toLowerCase()) ??
    columns.find((each) => columnKey(each.name) === columnKey(name)) ??
    columns.find((each) => each.name === synonyms[0]);
  if (column) return column;
  throw new UserError(`No work has a column “${name}”. There are: ${columns.map((each) => each.name).join(', ')}.`);
}

/** Reads a column's values, and those of conditions on it, as numbers or else as dates. NaN for anything else. */
export function numbersOf(column: Column, works: Filterable[]): (value: string) => number {
  const cells = column.holdsYears ? [] : works.flatMap(column.valuesOf);
  const asNumber = numberReader(cells);
  const areCounts =
    /cite|citation|count/.test(column.name) && !cells.some((cell) => asNumber(cell) >= 0 && !(countIn(cell) >= 0));
  return (value) => {
    if (areCounts && countIn(value) >= 0) return countIn(value);
    const number = column.holdsYears ? NaN : asNumber(value);
    return Number.isNaN(number) ? (readYear(value).year ?? (value === '0' ? 0 : NaN)) : number;
  };
}

/** Without case or accents. */
export const plain = (value: string): string =>
  value.normalize('NFKD').replace(/\p{M}/gu, '').replace(/[‘’]/g, "'").replace(/\s+/g, ' ').toLowerCase();
