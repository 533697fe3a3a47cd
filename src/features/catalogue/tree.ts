import type { Call } from '../../context/call';
import { subcorpusTest } from '../../corpus/filter';
import { columnsOf } from '../../corpus/work-columns';
import { profileOf } from '../../language/languages';
import type { Corpus } from '../../store/corpus';
import type { DocumentRef } from '../../store/place';
import type { Work } from '../../store/works';
import { shelvesOf, type Shelf } from './shelves';

export interface WorkEntry extends Omit<Work, 'documents' | 'language'> {
  kind: 'work';
  languageName: string;
  parts: (DocumentRef & { title: string })[];
}

/** A shelf, or a stretch of a list that is too long to show at once. */
export interface BranchEntry extends Pick<Shelf, 'label' | 'condition' | 'isLack' | 'life'> {
  kind: 'branch';
  works?: number;
  /** The shelf, if within one, and the stretch of its list. */
  at: { shelf?: string; from?: number; to?: number };
}

export type CatalogueEntry = WorkEntry | BranchEntry;

/** The view is sent no more entries at a time, however large the corpus. */
export const LONGEST_LIST = 300;

export function entryOf({ documents, language, ...work }: Work): WorkEntry {
  const parts = documents.map(({ info: { id, file, key, view, title } }) => ({ id, file, key, view, title }));
  return { kind: 'work', ...work, languageName: profileOf(language).name, parts };
}

/** The works that the filter lets through, with those that have no words. */
export async function chosenWorks(call: Call, conditions?: string[]): Promise<Work[]> {
  const { works } = await call.corpus();
  return works.filter(subcorpusTest(conditions ?? call.settings.get('lectio.subcorpus'), works));
}

const arranged = new WeakMap<Corpus, { key: string; shelves: Shelf[] }>();

async function shelvesBy(call: Call, by: string): Promise<Shelf[]> {
  const corpus = await call.corpus();
  const key = JSON.stringify([by, call.settings.get('lectio.subcorpus')]);
  if (arranged.get(corpus)?.key !== key) {
    const columns = columnsOf(corpus.works);
    const column = columns.find(({ name }) => name === by) ?? columns[0];
    arranged.set(corpus, { key, shelves: shelvesOf(await chosenWorks(call), column) });
  }
  return arranged.get(corpus)!.shelves;
}

const keyOf = ({ label, isLack }: Shelf) => `${isLack ? '-' : '+'}${label}`;
const shelfEntry = (shelf: Shelf): BranchEntry => {
  const { label, condition, isLack, life, works } = shelf;
  return { kind: 'branch', label, condition, isLack, life, works: works.length, at: { shelf: keyOf(shelf) } };
};

function listed<Item>(
  all: Item[],
  { shelf, from = 0, to = all.length }: BranchEntry['at'],
  nameOf: (item: Item) => string,
  entry: (item: Item) => CatalogueEntry,
): CatalogueEntry[] {
  const items = all.slice(from, to);
  if (items.length <= LONGEST_LIST) return items.map(entry);
  let size = 100;
  while (items.length > size * LONGEST_LIST) size *= 10;
  const short = (item: Item) => nameOf(item).replace(/(?<=^.{20}).+/u, '…');
  return Array.from({ length: Math.ceil(items.length / size) }, (_, stretch) => {
    const [first, end] = [stretch * size, Math.min(items.length, (stretch + 1) * size)];
    const label = `${short(items[first])} – ${short(items[end - 1])}`;
    return { kind: 'branch', label, at: { shelf, from: from + first, to: from + end } };
  });
}

/** The children of a branch of the Corpus view, or its top level. */
export async function catalogueBranch(call: Call, by: string, at: BranchEntry['at'] = {}): Promise<CatalogueEntry[]> {
  const shelves = await shelvesBy(call, by);
  if (at.shelf !== undefined) {
    const works = shelves.find((shelf) => keyOf(shelf) === at.shelf)?.works ?? [];
    return listed(works, at, ({ title }) => title, entryOf);
  }
  const lacks = at.from === undefined ? shelves.filter(({ isLack }) => isLack) : [];
  const rest = shelves.filter(({ isLack }) => !isLack);
  return [
    ...lacks.map(shelfEntry),
    ...listed(rest, at, (shelf) => shelf.filedUnder?.split(',')[0] ?? shelf.label, shelfEntry),
  ];
}
