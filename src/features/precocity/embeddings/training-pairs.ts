import { mix, type Random } from '../../../numeric/random';
import type { Lexicon } from '../../../store/lexicon';
import { textOrder } from '../../../store/text-order';
import { passagesOf } from '../comparison/comparison';
import { middleBreak, textOfPiece, type Passages, type Piece } from '../passages';

const LEAST_HALF = 10;

/** A piece to encode, perhaps with some of its forms replaced by others. */
export interface Excerpt extends Piece {
  swap?: (form: number) => number;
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
