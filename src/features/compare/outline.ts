import { lastAtMost } from '../../numeric/arrays';
import type { IndexedDocument } from '../../store/document';
import type { Passage } from '../../store/place';
import { booksOf } from '../intertexts/api';
import type { ChosenSide } from './sides';

/** A work, a book, a chapter or a part. Positions count words from the beginning of the side. */
export interface Division {
  label: string;
  start: number;
  end: number;
}

export interface Outline {
  title: string;
  words: number;
  /** At least one. */
  divisions: Division[];
}

/** How many words of its side come before a passage, and which division it begins in. */
export interface Position {
  word: number;
  division: number;
}

type Start = Omit<Division, 'end'>;

const MOST_DIVISIONS = 160;
const EVEN_PARTS = 10;

const withoutRepeats = (starts: Start[]) => starts.filter(({ label }, at) => label !== starts[at - 1]?.label);

function basesOf(documents: IndexedDocument[]): number[] {
  const bases = [0];
  for (const { info } of documents) bases.push(bases.at(-1)! + info.words);
  return bases;
}

/** The books of a work's citations, or undefined where there are not from 2 to `most`. */
export function booksIn(documents: IndexedDocument[], most: number): Start[] | undefined {
  const bases = basesOf(documents);
  const books = withoutRepeats(
    documents.flatMap((document, at) =>
      booksOf(document).map(({ book, start }) => ({
        label: book,
        start: bases[at] + document.tokensOfSpan({ start, end: start }).start,
      })),
    ),
  ).map((book, at) => (at ? book : { ...book, start: 0 }));
  // The “books” of a whole Bible are its chapters, such as Job 3.
  const coarser = withoutRepeats(books.map(({ label, start }) => ({ label: label.replace(/ \d+$/, ''), start })));
  return [books, coarser].find(({ length }) => length > 1 && length <= most);
}

/** By its works, where it has several; else by its books; else by its files; else in tenths. */
export function outlineOf({ name, documents }: ChosenSide): Outline {
  const bases = basesOf(documents);
  const words = bases.at(-1)!;
  const works = documents.flatMap(({ info }, at) =>
    info.work === documents[at - 1]?.info.work ? [] : { label: info.workTitle, start: bases[at] },
  );
  const parts = documents.map((_, at) => ({ label: `part ${at + 1}`, start: bases[at] }));
  const tenths = Array.from({ length: EVEN_PARTS }, (_, i) => ({
    label: `${(100 * i) / EVEN_PARTS}–${(100 * (i + 1)) / EVEN_PARTS}%`,
    start: Math.floor((words * i) / EVEN_PARTS),
  }));
  const own = works.length > 1 ? works : (booksIn(documents, MOST_DIVISIONS) ?? parts);
  const starts = own.length > 1 && own.length <= MOST_DIVISIONS ? own : tenths;
  const divisions = starts
    .map((division, i) => ({ ...division, end: starts[i + 1]?.start ?? words }))
    .filter(({ start, end }) => start < end);
  return { title: name, words, divisions };
}

export function positionFinder({ documents }: ChosenSide, { divisions }: Outline): (passage: Passage) => Position {
  const [bases, starts] = [basesOf(documents), divisions.map(({ start }) => start)];
  const numbers = new Map(documents.map(({ info }, at) => [info.id, at]));
  return (passage) => {
    const at = numbers.get(passage.id)!;
    const word = bases[at] + documents[at].tokensOfSpan(passage).start;
    return { word, division: lastAtMost(starts, word) };
  };
}
