import { groupBy, groupByEach } from '../../base/group-by';
import { authorSortKey } from '../../corpus/authors';
import { writeCondition } from '../../corpus/conditions';
import { lifeLabel, writtenBetween, yearLabel, yearOf } from '../../corpus/dates';
import { plain, type Column } from '../../corpus/work-columns';
import type { Work } from '../../store/works';

/** A group of works in the Corpus view. */
export interface Shelf {
  label: string;
  works: Work[];
  /** The filter that chooses these works, where one does. */
  condition?: string;
  /** It holds the works that lack something. */
  isLack?: boolean;
  /** An author's dates. */
  life?: string;
  /** What a range of shelves is named by, if not the label. */
  filedUnder?: string;
}

const NO_LIFE = { birth: null, death: null, convention: null };
/** Libraries file earlier authors by the name as it stands: Valerius Flaccus, Dante Alighieri. */
const SURNAMES_FROM = 1300;
const collator = new Intl.Collator('en', { numeric: true });

/** Undated works come last. */
const inOrder = (works: Work[]) =>
  works
    .map((work) => ({ work, year: Math.min(writtenBetween(work)[1], 1e4) }))
    .sort((a, b) => a.year - b.year || collator.compare(a.work.title, b.work.title))
    .map(({ work }) => work);

/** Years, decades or centuries, whichever makes a list that can be taken in at a glance. */
function byPeriod(works: Work[]): Shelf[] {
  const dated = works.filter((work) => yearOf(work) !== null);
  const span = dated.length ? dated[dated.length - 1].date!.year - dated[0].date!.year : 0;
  const width = span <= 40 ? 1 : span <= 400 ? 10 : 100;
  return [...groupBy(dated, ({ date }) => Math.floor(date!.year / width) * width)].map(([start, works]) => {
    const [first, last] = [start || 1, start + width - 1];
    const range = `${Math.abs(first)}–${yearLabel(last)}`;
    const label = width === 1 ? yearLabel(first) : width === 10 && first >= 1000 ? `${first}s` : range;
    return { label, works, condition: width === 1 ? `year=${first}` : `year=${first}..${last}` };
  });
}

function ofAuthor(name: string, works: Work[]) {
  const life = works.find(({ authors }) => authors.length === 1) ?? NO_LIFE;
  const hasSurname = (life.birth ?? life.death ?? Infinity) >= SURNAMES_FROM;
  return { life: lifeLabel(life), filedUnder: hasSurname ? authorSortKey(name) : name };
}

function byValue(works: Work[], { name, valuesOf }: Column): Shelf[] {
  const fold = name === 'author' ? String : plain;
  // The filter takes "Novel" and "novel" for one value, and so must the list.
  const spellings = new Map(works.flatMap(valuesOf).map((value) => [fold(value), value]));
  return [...groupByEach(works, (work) => [...new Set(valuesOf(work).map((value) => spellings.get(fold(value))!))])]
    .map(([label, works]) => ({
      label,
      works,
      condition: writeCondition(name, '=', [label]),
      ...(name === 'author' ? ofAuthor(label, works) : { filedUnder: label }),
    }))
    .sort((a, b) => collator.compare(a.filedUnder, b.filedUnder));
}

/** What lacks a date or an author comes first, then the works by `column`. */
export function shelvesOf(all: Work[], column: Column): Shelf[] {
  const works = inOrder(all);
  const lack = (label: string, test: (work: Work) => boolean, condition?: string): Shelf => ({
    label,
    works: works.filter(test),
    condition,
    isLack: true,
  });
  const { name, valuesOf } = column;
  const lacks = [
    lack('Without an author', ({ authors }) => !authors.length, 'author='),
    lack('Without a date', (work) => !work.date && !lifeLabel(work)),
    lack('Dated only by the author’s life', (work) => !work.date && lifeLabel(work) !== ''),
    lack('Dated only by an edition', ({ date }) => date?.kind === 'edition', 'edition year!='),
    lack(`No ${name}`, (work) => name !== 'author' && name !== 'year' && !valuesOf(work).length, `${name}=`),
  ];
  return [
    ...lacks.filter(({ works }) => works.length),
    ...(name === 'year' ? byPeriod(works) : byValue(works, column)),
  ];
}
