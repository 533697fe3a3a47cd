import type { Place } from '../../store/place';
import type { Pair, PlacedEntry } from './placed';

/** Where a passage is, in the text that has this digest. */
export type Extent = Pick<Place, 'file' | 'key' | 'digest' | 'start' | 'end' | 'range'>;

/** The overlap of an entry's passage with a result's, from 0 to 1. */
type Likeness = (saved: Extent, found: Extent) => number;

const lengthOf = ({ start, end }: Extent) => end - start;
const sharedBy = (a: Extent, b: Extent) =>
  a.file === b.file && a.key === b.key && a.digest === b.digest
    ? Math.max(0, Math.min(a.end, b.end) - Math.max(a.start, b.start))
    : 0;

const ofLonger: Likeness = (a, b) => sharedBy(a, b) / Math.max(lengthOf(a), lengthOf(b));
const ofShorter: Likeness = (a, b) => sharedBy(a, b) / Math.min(lengthOf(a), lengthOf(b));

/** The entry most like a parallel, whichever of its two passages the search began from, if over `least` in both. */
function closest(entries: PlacedEntry[], pair: Pair<Extent>, likeness: Likeness, least: number) {
  let best: PlacedEntry | undefined;
  for (const entry of entries) {
    const [a, b] = [entry.target.passage, entry.source.passage];
    if (!a || !b) continue;
    const value = Math.max(
      Math.min(likeness(a, pair.target), likeness(b, pair.source)),
      Math.min(likeness(a, pair.source), likeness(b, pair.target)),
    );
    if (value > least) [best, least] = [entry, value];
  }
  return best;
}

/** A result's own entry. Searches cut a passage differently, so it is the same if they share half of the longer. */
export const entryFor = (entries: PlacedEntry[], pair: Pair<Extent>): PlacedEntry | undefined =>
  closest(entries, pair, ofLonger, 0.5);

/** The entry whose verdict holds for a result: its own, or one on more or fewer lines of the same passages. */
export const entryCovering = (entries: PlacedEntry[], pair: Pair<Extent>): PlacedEntry | undefined =>
  entryFor(entries, pair) ?? closest(entries, pair, ofShorter, 0.5);

/** A link made by hand matches only an entry with exactly the same passages. */
export const entryAt = (entries: PlacedEntry[], pair: Pair<Extent>): PlacedEntry | undefined =>
  closest(entries, pair, (a, b) => Number(ofLonger(a, b) === 1), 0);
