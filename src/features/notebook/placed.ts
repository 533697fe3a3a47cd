import type { Passage } from '../../store/place';
import { passageAt, type Spot } from './anchor';
import type { Anchor, Entry, Verdict } from './format';
import type { Loss } from './locate';

/** One end of an entry: as it now stands or, if it is lost, as it was saved. */
export interface PlacedEnd extends Pick<Anchor, 'citation' | 'text' | 'authors' | 'title' | 'language' | 'file'> {
  /** Null if it is lost. */
  passage: Passage | null;
  /** What has become of it since it was saved, in a sentence; null if nothing. */
  remark: string | null;
}

export interface PlacedEntry {
  id: string;
  verdict: Verdict;
  note: string;
  tags: string[];
  found: NonNullable<Entry['found']> | null;
  target: PlacedEnd;
  source: PlacedEnd;
}

export interface Pair<Side = Passage> {
  target: Side;
  source: Side;
}

export const letters = (text: string) => text.normalize('NFKC').replace(/[^\p{L}\p{N}]/gu, '');

export function placedEnd(anchor: Anchor, place: Spot | Loss): PlacedEnd {
  if (typeof place === 'string') {
    const { citation, text, authors, title, language, file } = anchor;
    const remark = {
      'file missing': `${file} is no longer among the texts.`,
      'not found': `These words are no longer in ${file}.`,
      ambiguous: 'These words are still in the text, but Lectio cannot be sure which place was meant.',
    }[place];
    return { citation, text, authors, title, language, file, passage: null, remark };
  }
  const passage = passageAt(place);
  const { citation, text, authors, title, file } = passage;
  const remarks = [
    file !== anchor.file && `Followed here from ${anchor.file}.`,
    letters(text) !== letters(anchor.text) && `When saved it read: “${anchor.text.replace(/\s+/g, ' ')}”`,
  ];
  const remark = remarks.filter(Boolean).join(' ') || null;
  return { citation, text, authors, title, language: place.document.info.language, file, passage, remark };
}

/** What names a passage that a search has found. */
export type Stretch = Pick<Passage, 'file' | 'key' | 'start' | 'end' | 'text'>;

/** Searches cut a passage a little differently, so it is the same one if they share more than half of the longer. */
function isSamePassage(a: Stretch | null, b: Stretch): boolean {
  if (a?.file !== b.file || a.key !== b.key) return false;
  const shared = Math.min(a.end, b.end) - Math.max(a.start, b.start);
  if (2 * shared <= Math.max(a.end - a.start, b.end - b.start)) return false;
  // Results that are older than an edit point at offsets where other words now stand.
  const words = a.text.split(/\s+/);
  const others = new Set(b.text.split(/\s+/).map(letters));
  return 3 * words.filter((word) => others.has(letters(word))).length > words.length;
}

/** The entry for a parallel, whichever of its two passages the search began from. */
export const entryFor = (entries: PlacedEntry[], { target, source }: Pair<Stretch>): PlacedEntry | undefined =>
  entries.find(
    (entry) =>
      (isSamePassage(entry.target.passage, target) && isSamePassage(entry.source.passage, source)) ||
      (isSamePassage(entry.target.passage, source) && isSamePassage(entry.source.passage, target)),
  );
