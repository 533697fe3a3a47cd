import picomatch from 'picomatch';
import { UserError } from '../../base/user-error';
import { writtenBetween } from '../../corpus/dates';
import { isSameName } from '../../language/span';
import type { IndexedDocument } from '../../store/document';
import { bookOf } from '../../store/locus';
import { relationOf } from './chronology';
import { wholeOf, type Source } from './retrieve/retriever';
import type { Scope } from './types';

/** A document's books, in order: the runs of citations that begin alike. */
export function booksOf(document: IndexedDocument): { book: string; start: number }[] {
  const books: { book: string; start: number }[] = [];
  document.locusOffsets().forEach((start, index) => {
    const book = bookOf(document.locusLabel(index));
    if (book && book !== books.at(-1)?.book) books.push({ book, start });
  });
  return books;
}

function sourcesOfBook(document: IndexedDocument, wanted: string): Source[] {
  const books = booksOf(document);
  const sources = books.flatMap(({ book, start }, index) => {
    if (book !== wanted) return [];
    const tokens = document.tokensOfSpan({ start, end: books[index + 1]?.start ?? document.stored.body.end });
    return {
      document,
      passages: { start: document.passageOf(tokens.start), end: document.passageOf(tokens.end - 1) + 1 },
    };
  });
  if (!sources.length) throw new UserError(`${document.info.title} has no book ${wanted}.`);
  return sources;
}

/** What a scope covers among `documents`, in their order, and why if that is nothing. */
export function sourcesIn(
  scope: Scope,
  documents: IndexedDocument[],
  target: IndexedDocument,
): { sources: Source[]; notes: string[] } {
  const sources = coveredBy(scope, documents, target).filter(({ document }) => document.info.words);
  if (sources.length) return { sources, notes: [] };
  if (scope.kind !== 'earlier')
    return {
      sources,
      notes: ['There is no other text to search. Add texts to the folder, or search within this work.'],
    };
  const note = Number.isFinite(writtenBetween(target.info)[0])
    ? 'No other work here is known to be earlier than this one. Works can be dated in the Corpus view.'
    : 'This text has no date, so no work is known to be earlier. Give it a year in the Corpus view.';
  return { sources, notes: [note] };
}

function coveredBy(scope: Scope, documents: IndexedDocument[], { info: target }: IndexedDocument): Source[] {
  const those = (test: (info: IndexedDocument['info']) => boolean) =>
    documents.filter(({ info }) => test(info)).map(wholeOf);
  switch (scope.kind) {
    case 'all':
      return documents.map(wholeOf);
    case 'others':
      return those(({ work }) => work !== target.work);
    case 'earlier':
      return those((info) => relationOf(info, target) === 'sources');
    case 'same':
      return those(({ work }) => work === target.work);
    case 'glob': {
      const matches = picomatch(scope.pattern.normalize(), { dot: true });
      const sources = those(({ file, id, work }) =>
        [file, id, work].some((name) => isSameName(name, scope.pattern) || matches(name.normalize())),
      );
      if (!sources.length) throw new UserError(`No text matches “${scope.pattern}”.`);
      return sources;
    }
    case 'chosen': {
      const sources = documents.flatMap((document) => {
        const chosen = scope.documents.filter(({ id }) => id === document.info.id || id === document.info.work);
        if (chosen.some(({ book }) => book === undefined)) return wholeOf(document);
        return [...new Set(chosen.map(({ book }) => book!))].flatMap((book) => sourcesOfBook(document, book));
      });
      if (!sources.length)
        throw new UserError(
          'The chosen works are no longer in the corpus, or the filter leaves them out. Choose again.',
        );
      return sources;
    }
  }
}
