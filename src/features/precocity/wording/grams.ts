import { AFTER_PAUSE, BEGINS_SENTENCE } from '../../../language/tokens';
import { withRoom } from '../../../numeric/arrays';
import { mix } from '../../../numeric/random';
import type { Piece } from '../passages';

/** A phrase such as "secretary of the navy" has up to two stop words inside it. */
const LONGEST_PHRASE = 4;
/** The head of a single word, and what stands for a name. */
export const [ALONE, NAME] = [-1, -1];
export const BREAK = BEGINS_SENTENCE | AFTER_PAUSE;

/** The n-grams of a piece, as parallel arrays. An n-gram is known by a hash of its first words, and its last word. */
export class Grams {
  count = 0;
  heads = new Int32Array(0);
  words = new Int32Array(0);
  /** The token after it. */
  ends = new Uint32Array(0);
  lengths = new Uint8Array(0);

  constructor(
    /** The form that stands for each form, or NAME. */
    private readonly wordOf: Int32Array,
    readonly isStop: Uint8Array,
  ) {}

  read({ document, start, end }: Piece): this {
    const room = 3 * (end - start);
    const heads = (this.heads = withRoom(this.heads, room));
    const words = (this.words = withRoom(this.words, room));
    const ends = (this.ends = withRoom(this.ends, room));
    const lengths = (this.lengths = withRoom(this.lengths, room));
    const { wordOf, isStop } = this;
    const [forms, flags, { ordered }] = [document.forms(), document.flags(), document.info];
    let count = 0;
    const add = (head: number, word: number, token: number, length: number) => {
      heads[count] = head;
      words[count] = word;
      ends[count] = token + 1;
      lengths[count++] = length;
    };
    // `phrase` is a hash of the words from the last content word on, of which there are `span`.
    let [previous, phrase, span] = [NAME, 0, 0];
    for (let token = start; token < end; token++) {
      const word = wordOf[forms[token]];
      if (word === NAME || !ordered || flags[token] & BREAK) {
        previous = NAME;
        span = 0;
        if (word === NAME) continue;
      }
      add(ALONE, word, token, 1);
      if (previous !== NAME) add(previous, word, token, 2);
      previous = word;
      if (!isStop[word]) {
        if (span > 1 && span < LONGEST_PHRASE) add(phrase | (1 << 31), word, token, span + 1);
        phrase = mix(word + 1);
        span = 1;
      } else if (span) {
        phrase = mix(phrase + word + 1);
        span++;
      }
    }
    this.count = count;
    return this;
  }
}
