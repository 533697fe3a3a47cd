import type { IndexedDocument } from '../store/document';

/** Two printings differ by the scanner's errors and a little revision; two stories share about a quarter of their words. */
const LEAST_SHARED = 0.6;
const LEAST_LENGTH_RATIO = 0.85;

/** Those of `others` that are printings of the same story, by their length and the Jaccard similarity of their words. */
export function printingsOf(story: IndexedDocument, others: IndexedDocument[]): IndexedDocument[] {
  const { language, words } = story.info;
  const own = new Set(story.forms());
  return others.filter((other) => {
    if (other.info.language !== language) return false;
    if (Math.min(words, other.info.words) < LEAST_LENGTH_RATIO * Math.max(words, other.info.words)) return false;
    const forms = other.forms();
    // A sample rules out nearly all: a reprint has hardly a word that the story lacks.
    const sample = Array.from({ length: 200 }, (_, i) => forms[Math.floor((i * forms.length) / 200)]);
    if (sample.filter((form) => own.has(form)).length < 175) return false;
    const theirs = new Set(forms);
    const shared = [...theirs].filter((form) => own.has(form)).length;
    return shared >= LEAST_SHARED * (own.size + theirs.size - shared);
  });
}
