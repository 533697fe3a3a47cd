import type { Span } from '../../language/span';
import type { SourceDocument } from '../model';
import type { SavedPart } from './saved';

const OPENING_LENGTHS = [60, 120, 240];

export const bodyOf = ({ body, text }: SourceDocument): Span => body ?? { start: 0, end: text.length };

/** Line breaks do not matter, so that a text may be wrapped anew or saved on another system. */
function placesOf(document: SourceDocument, opening: string, between = ''): number[] {
  const { start, end } = bodyOf(document);
  const pattern = opening.replace(
    /\s+|./gs,
    (sign) => between + (/\s/.test(sign) ? '\\s+' : sign.replace(/[\\^$.*+?()[\]{}|]/, '\\$&')),
  );
  return Array.from(document.text.slice(start, end).matchAll(new RegExp(pattern, 'g')), ({ index }) => start + index);
}

/** Words by which the place at `offset`, which is not a space, can be found again. */
export function anchorAt(document: SourceDocument, offset: number): Pick<SavedPart, 'opening' | 'occurrence'> {
  const rest = document.text.slice(offset, Math.min(offset + 2000, bodyOf(document).end)).replace(/\s+/g, ' ');
  const openings = OPENING_LENGTHS.map((length) => rest.slice(0, length).trim());
  const unique = openings.find((opening) => placesOf(document, opening).length === 1);
  if (unique) return { opening: unique };
  const places = placesOf(document, openings[0]);
  return { opening: openings[0], occurrence: [places.indexOf(offset) + 1, places.length] };
}

/** The offset at which a part begins; undefined if its page or its words are gone, or now in doubt. */
export function offsetOfPart(document: SourceDocument, part: SavedPart): number | undefined {
  if (document.counts) return document.loci?.find(({ label }) => label === String(part.page))?.offset;
  if (!part.opening) return undefined;
  const [which, howMany] = part.occurrence ?? [1, 1];
  // The words may have been saved before TEI's quotation marks were shown.
  for (const between of ['', '[“”‘’]{0,3}']) {
    const places = placesOf(document, part.opening, between);
    if (places.length === howMany) return places[which - 1];
  }
  return undefined;
}
