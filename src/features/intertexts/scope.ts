import picomatch from 'picomatch';
import { UserError } from '../../base/user-error';
import { profileOf } from '../../language/languages';
import { isSameName } from '../../language/span';
import type { IndexedDocument } from '../../store/document';
import { bookOf } from '../../store/place';
import { chronology } from './chronology';
import type { Source } from './retrieve/retriever';
import type { Scope } from './types';

export const wholeOf = (document: IndexedDocument): Source => ({
  document,
  passages: { start: 0, end: document.stored.passageCount },
});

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

/** What a scope covers among `documents`, in their order and in the target's language, and a note on any others. */
export function sourcesIn(
  scope: Scope,
  documents: IndexedDocument[],
  target: IndexedDocument,
): { sources: Source[]; notes: string[] } {
  const { info } = target;
  const covered = coveredBy(scope, documents, target).filter(({ document }) => document.info.words);
  const sources = covered.filter(({ document }) => document.info.language === info.language);
  const others = [...new Set(covered.map(({ document }) => document.info.language))].filter(
    (language) => language !== info.language,
  );
  const notes = [];
  if (others.length) {
    const names = new Intl.ListFormat('en-GB').format(others.map((language) => profileOf(language).name).sort());
    notes.push(`The selection is in ${profileOf(info.language).name}, so texts in ${names} were not searched.`);
  }
  if (!covered.length)
    notes.push(
      scope.kind === 'earlier'
        ? 'No other work here can be earlier than this one.'
        : 'There is no other text to search. Add texts to the folder, or search within this work.',
    );
  if (scope.kind === 'earlier' && !info.date && info.birth === null && info.death === null) {
    notes.push('This text has no date, so no work could be left out as later. Give it a year in the Corpus view.');
  }
  return { sources, notes };
}

function coveredBy(scope: Scope, documents: IndexedDocument[], { info: target }: IndexedDocument): Source[] {
  const those = (test: (info: IndexedDocument['info']) => boolean) =>
    documents.filter(({ info }) => test(info)).map(wholeOf);
  switch (scope.kind) {
    case 'others':
      return those(({ work }) => work !== target.work);
    case 'earlier':
      return those((info) => info.work !== target.work && chronology(info, target) !== 'later');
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

export const wordsIn = (sources: Source[]): number =>
  sources.reduce((sum, { document, passages }) => {
    if (passages.end - passages.start === document.stored.passageCount) return sum + document.info.words;
    const { start, end } = document.tokensOfPassages(passages.start, passages.end);
    return sum + end - start;
  }, 0);
