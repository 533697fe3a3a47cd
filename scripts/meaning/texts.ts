import { join, resolve } from 'node:path';
import { Job } from '../../src/base/job';
import { Workspace } from '../../src/context/workspace';
import type { Corpus } from '../../src/store/corpus';
import { FORM_MARK } from '../../src/models/meaning/format';
import type { IndexedDocument } from '../../src/store/document';
import type { Stem } from './vocabulary';

export const TEXTS = { en: ['novels', 'authors', 'bible', 'classics'], la: ['latin'], grc: ['classics'] };

export interface RowText {
  document: IndexedDocument;
  /** The row of each token, or -1. */
  rows: Int32Array;
}

export interface Folders {
  data: string;
  /** For indexes and the encoder's answers. */
  work: string;
  encoder: string;
}

/** A folder of the data, read as Lectio reads any corpus. */
export function corpusOf({ data, work }: Folders, name: string): Promise<Corpus> {
  const [roots, indexFolder] = [[join(data, name)], join(work, `index-${name}`)];
  return new Workspace({ roots, settings: {}, distFolder: resolve('dist'), indexFolder }).corpus(new Job());
}

/** The documents of one language with each word as its row in `stems`. */
export async function rowTexts(folders: Folders, language: keyof typeof TEXTS, stems: Stem[]): Promise<RowText[]> {
  const rowOfStem = new Map(stems.map(({ stem }, row) => [stem, row]));
  const texts = [];
  for (const name of TEXTS[language]) {
    const corpus = await corpusOf(folders, name);
    const lexicon = corpus.lexicon(language);
    const rowOfForm = Int32Array.from(lexicon.forms.wordsFrom(0), (form, id) =>
      lexicon.profile.stopWords.has(form)
        ? -1
        : (rowOfStem.get(FORM_MARK + form) ?? rowOfStem.get(lexicon.stems.word(lexicon.stemOfForm[id])) ?? -1),
    );
    for (const document of corpus.documents.filter(({ info }) => info.language === language))
      texts.push({ document, rows: new Int32Array(document.forms()).map((form) => rowOfForm[form]) });
  }
  return texts;
}
