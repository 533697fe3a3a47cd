import type { DocumentInfo } from '../corpus/model';
import { REPRINT_OF } from '../corpus/stories/split';
import type { IndexedDocument } from './document';

/** What reports count: one document, or several parts or volumes in reading order. It has its first part's metadata. */
export interface Work extends Pick<
  DocumentInfo,
  'id' | 'title' | 'authors' | 'date' | 'birth' | 'death' | 'language' | 'columns' | 'words' | 'ordered'
> {
  documents: IndexedDocument[];
}

/** A reprinted story counts once. Parts in different languages stay apart, since each language has its own word ids. */
export function worksOf(documents: IndexedDocument[]): Work[] {
  const works: Work[] = [];
  const byLanguage = new Map<string, Map<string, Work>>();
  for (const document of documents) {
    const { info } = document;
    if (info.columns[REPRINT_OF]) continue;
    const { work: id, workTitle: title, authors, date, birth, death, language, columns, words, ordered } = info;
    const byId = byLanguage.get(language) ?? byLanguage.set(language, new Map()).get(language)!;
    const work = byId.get(id);
    if (work) {
      work.words += words;
      work.ordered &&= ordered;
      work.documents.push(document);
    } else {
      const documents = [document];
      works.push({
        id,
        title,
        authors,
        date,
        birth,
        death,
        language,
        columns,
        words,
        ordered,
        documents,
      });
      byId.set(id, works[works.length - 1]);
    }
  }
  return works;
}
