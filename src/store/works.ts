import type { DocumentInfo } from '../corpus/model';
import { REPRINT_OF } from '../corpus/stories/split';
import type { IndexedDocument } from './document';

/** What reports count: one document, or several parts or volumes in reading order. It has its first part's metadata. */
export interface Work extends Omit<DocumentInfo, 'file' | 'key' | 'view' | 'work' | 'workTitle'> {
  documents: IndexedDocument[];
}

/** Field by field, since spreading is slow at 50,000 works. */
function workOf(document: IndexedDocument): Work {
  const { info } = document;
  return {
    id: info.work,
    title: info.workTitle,
    authors: info.authors,
    translators: info.translators,
    workUrn: info.workUrn,
    date: info.date,
    birth: info.birth,
    death: info.death,
    convention: info.convention,
    language: info.language,
    columns: info.columns,
    words: info.words,
    ordered: info.ordered,
    documents: [document],
  };
}

/** A reprinted story counts once. Parts in different languages stay apart, since each language has its own word ids. */
export function worksOf(documents: IndexedDocument[]): Work[] {
  const works: Work[] = [];
  const byLanguage = new Map<string, Map<string, Work>>();
  for (const document of documents) {
    const { work: id, language, columns, words, ordered } = document.info;
    if (columns[REPRINT_OF]) continue;
    const byId = byLanguage.get(language) ?? byLanguage.set(language, new Map()).get(language)!;
    const work = byId.get(id);
    if (work) {
      work.words += words;
      work.ordered &&= ordered;
      work.documents.push(document);
    } else {
      works.push(workOf(document));
      byId.set(id, works[works.length - 1]);
    }
  }
  return works;
}
