import type { DocumentInfo } from '../corpus/model';
import { REPRINT_OF } from '../corpus/stories/split';
import type { IndexedDocument } from './document';

/** What reports count: one document, or several parts or volumes in reading order. It has its first part's metadata. */
export interface Work extends Pick<
  DocumentInfo,
  | 'id'
  | 'title'
  | 'authors'
  | 'year'
  | 'yearIsEdition'
  | 'birth'
  | 'death'
  | 'language'
  | 'columns'
  | 'words'
  | 'ordered'
> {
  documents: IndexedDocument[];
}

/** A reprinted story counts once. Parts in different languages stay apart, since each language has its own word ids. */
export function worksOf(documents: IndexedDocument[]): Work[] {
  const works = new Map<string, Work>();
  for (const document of documents) {
    if (document.info.columns[REPRINT_OF]) continue;
    const {
      work: id,
      workTitle: title,
      authors,
      year,
      yearIsEdition,
      birth,
      death,
      language,
      columns,
      words,
      ordered,
    } = document.info;
    const key = `${language} ${id}`;
    const work = works.get(key) ?? {
      id,
      title,
      authors,
      year,
      yearIsEdition,
      birth,
      death,
      language,
      columns,
      words: 0,
      ordered,
      documents: [],
    };
    work.words += words;
    work.ordered &&= ordered;
    work.documents.push(document);
    works.set(key, work);
  }
  return [...works.values()];
}
