import type { Span } from '../../../language/span';
import { BEGINS_SENTENCE } from '../../../language/tokens';
import { chunksOfAtMost } from '../../../models/topics/chunks';
import { mix, type Random } from '../../../numeric/random';
import type { IndexedDocument } from '../../../store/document';
import type { Lexicon } from '../../../store/lexicon';
import { textOrder } from '../../../store/text-order';
import { passagesOf } from '../comparison/comparison';
import { spansOf, textOfPiece, type Passages, type Piece } from '../passages';

const PASSAGE_WORDS = 512;
const LEAST_HALF = 10;

/** A piece to encode, perhaps with some of its forms replaced by others. */
export interface Excerpt extends Piece {
  swap?: (form: number) => number;
}

/** The sentence break nearest the middle that leaves neither half longer than `longest`. */
function middleBreak({ document, start, end }: Piece, longest: number): number | undefined {
  const flags = document.flags();
  const middle = (start + end) >> 1;
  const fits = (at: number) => at > start && at < end && Math.max(at - start, end - at) <= longest;
  for (let step = 0; step < end - middle; step++) {
    for (const at of [middle - step, middle + step]) if (flags[at] & BEGINS_SENTENCE && fits(at)) return at;
  }
}

/** Up to 512 words, cut at sentence breaks. The last two share their words evenly, since a scrap would score wildly. */
export function shortPassages(document: IndexedDocument): Span[] {
  const bounds = chunksOfAtMost(document, PASSAGE_WORDS);
  const last = bounds.length - 1;
  if (last > 1)
    bounds[last - 1] =
      middleBreak({ document, start: bounds[last - 2], end: bounds[last] }, PASSAGE_WORDS) ?? bounds[last - 1];
  return spansOf(bounds);
}

/**
 * Adjacent passages, with other personal names in the second (Appendix B). A work of one passage gives its two halves.
 * Works take turns, so that long ones do not do all the teaching. The pairs come in random order.
 */
export function trainingPairs(passages: Passages, names: number[], most: number, random: Random): [Excerpt, Excerpt][] {
  const placeOfName = new Map(names.map((form, place) => [form, place]));
  const byLot = <Item>(items: Item[]) =>
    items
      .map((item) => ({ item, lot: random() }))
      .sort((a, b) => a.lot - b.lot)
      .map(({ item }) => item);
  const turns = textOrder(passages.works).flatMap((work) => {
    const own = passagesOf(passages, work);
    return byLot(own.length > 1 ? own.slice(0, -1) : own).map((passage, turn) => ({
      passage,
      isAlone: own.length === 1,
      turn: turn + random(),
    }));
  });
  return byLot(turns.sort((a, b) => a.turn - b.turn).slice(0, most)).flatMap(({ passage, isAlone }) => {
    const salt = Math.floor(random() * 2 ** 31);
    const swap = (form: number) => {
      const place = placeOfName.get(form);
      return place === undefined ? form : names[(mix(place ^ salt) >>> 0) % names.length];
    };
    const piece = passages.piece(passage);
    if (!isAlone) return [[piece, { ...passages.piece(passage + 1), swap }]];
    const cut = middleBreak(piece, piece.end - piece.start - LEAST_HALF) ?? (piece.start + piece.end) >> 1;
    return cut - piece.start < LEAST_HALF
      ? []
      : [
          [
            { ...piece, end: cut },
            { ...piece, start: cut, swap },
          ],
        ];
  });
}

/** As a sentence encoder reads it. */
export function textOfExcerpt(excerpt: Excerpt, lexicon: Lexicon): string {
  const { document, start, end, swap } = excerpt;
  if (!swap) return textOfPiece(excerpt);
  const { text, offsetOf } = document.plainText(document.spanOfTokens(excerpt));
  const { starts, lengths } = document.tokenOffsets(start, end);
  let [swapped, copied] = ['', 0];
  document
    .forms()
    .subarray(start, end)
    .forEach((form, i) => {
      if (swap(form) === form) return;
      swapped +=
        text.slice(copied, offsetOf(starts[i])) +
        lexicon.forms.word(swap(form)).replace(/^./u, (first) => first.toUpperCase());
      copied = offsetOf(starts[i] + lengths[i]);
    });
  return (swapped + text.slice(copied)).replace(/\s+/g, ' ');
}
