import { lastAtMost } from '../../numeric/arrays';
import type { Corpus } from '../../store/corpus';
import type { IndexedDocument } from '../../store/document';
import type { Anchor, Spot } from './anchor';

/**
 * Finds a passage whose words are now divided differently, as when a reader has learnt to join a drop capital or a
 * hyphenated word. Its letters and all those of its context must stand in just one place.
 */
export function locateByLetters(corpus: Corpus, documents: IndexedDocument[], anchor: Anchor): Spot | undefined {
  const parts = [anchor.before, anchor.words, anchor.after].map((words): string[] => words.match(/\S+/g) ?? []);
  if (anchor.rival?.withContext === parts.flat().length) return undefined;
  const [before, words, after] = parts.map((part) => part.join(''));
  const wanted = before + words + after;
  const spots: Spot[] = [];
  for (const document of documents) {
    const { forms } = corpus.lexicon(document.info.language);
    const spelt = Array.from(document.forms(), (form) => forms.word(form));
    const letters = spelt.join('');
    const at = letters.indexOf(wanted);
    if (at < 0) continue;
    if (letters.includes(wanted, at + 1)) return undefined;
    let length = 0;
    const starts = spelt.map((word) => (length += word.length) - word.length);
    const first = at + before.length;
    spots.push({
      document,
      tokens: { start: lastAtMost(starts, first), end: lastAtMost(starts, first + words.length - 1) + 1 },
    });
  }
  return spots.length === 1 ? spots[0] : undefined;
}
