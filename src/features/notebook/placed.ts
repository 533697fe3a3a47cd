import type { Spot } from '../../context/anchor/anchor';
import type { Loss } from '../../context/anchor/locate';
import type { Passage } from '../../store/place';
import type { Entry, SavedPassage, Verdict } from './format';
import { passageAt } from './quoting';

/** One end of an entry: as it now stands or, if it is lost, as it was saved. */
export interface PlacedEnd extends Pick<SavedPassage, 'citation' | 'text' | 'authors' | 'title' | 'language' | 'file'> {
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

const letters = (text: string) => text.normalize('NFKC').replace(/[^\p{L}\p{N}]/gu, '');

export function placedEnd(saved: SavedPassage, place: Spot | Loss): PlacedEnd {
  if (typeof place === 'string') {
    const { citation, text, authors, title, language, file } = saved;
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
    file !== saved.file && `Followed here from ${saved.file}.`,
    letters(text) !== letters(saved.text) && `When saved it read: “${saved.text.replace(/\s+/g, ' ')}”`,
  ];
  const remark = remarks.filter(Boolean).join(' ') || null;
  return { citation, text, authors, title, language: place.document.info.language, file, passage, remark };
}
