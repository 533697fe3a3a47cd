import type { Corpus } from '../../store/corpus';
import type { IndexedDocument } from '../../store/document';
import { PhraseSearch } from '../../store/phrase-search';
import { idsOf, wordsOf } from './candidates';

const LANDMARKS = 5;
const LANDMARK_WORDS = 6;
const SEPARATOR = ' | ';

/** Phrases from all through a text, by which it is known under another name, and told from a work that quotes it. */
export function landmarksOf(corpus: Corpus, document: IndexedDocument): string {
  const forms = document.forms();
  const length = Math.max(1, Math.min(LANDMARK_WORDS, Math.floor(forms.length / LANDMARKS)));
  return Array.from({ length: LANDMARKS }, (_, i) => {
    const start = Math.floor(((i + 0.5) * (forms.length - length)) / LANDMARKS);
    return wordsOf(corpus.lexicon(document.info.language), forms.subarray(start, start + length));
  }).join(SEPARATOR);
}

/** The files, among those of some indexed documents, that hold most of the landmarks. */
export function filesWithLandmarks(corpus: Corpus, documents: IndexedDocument[], landmarks: string): Set<string> {
  const phrases = landmarks.split(SEPARATOR);
  const held = new Map<string, Set<number>>();
  for (const language of new Set(documents.map(({ info }) => info.language))) {
    const lexicon = corpus.lexicon(language);
    phrases.forEach((phrase, index) => {
      const search = new PhraseSearch(lexicon, idsOf(lexicon, phrase));
      for (const document of documents) {
        const { file } = document.info;
        if (document.info.language !== language || !search.in(document).length) continue;
        held.set(file, (held.get(file) ?? new Set<number>()).add(index));
      }
    });
  }
  return new Set([...held].filter(([, found]) => 2 * found.size > phrases.length).map(([file]) => file));
}
