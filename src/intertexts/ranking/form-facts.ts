import { withRoom } from '../../numeric/arrays';
import type { WordSpace } from './word-space';

/** Where each fact lies among a form's. The stem is kept plus one, so that 0 means that none is known yet. */
export const STEM = 0;
export const IS_STOP = 1;
export const ROW = 2;
export const RARITY = 3;
export const FACTS = 4;

/** What a search asks of every word that it passes, side by side, since waiting for memory is most of its time. */
export class FormFacts {
  integers = new Int32Array(0);
  /** The same memory, for the rarities. */
  fractions = new Float32Array(0);

  constructor(private readonly space: WordSpace) {}

  /** Drafts add forms. */
  makeRoom(): this {
    const integers = withRoom(this.integers, FACTS * this.space.lexicon.forms.size);
    if (integers !== this.integers) [this.integers, this.fractions] = [integers, new Float32Array(integers.buffer)];
    return this;
  }

  learn(form: number): void {
    const { space, integers, fractions } = this;
    const stem = space.lexicon.stemOfForm[form];
    integers[FACTS * form + STEM] = stem + 1;
    integers[FACTS * form + IS_STOP] = Number(space.isStop(stem));
    integers[FACTS * form + ROW] = space.meanings?.rowOf(stem) ?? -1;
    fractions[FACTS * form + RARITY] = space.rarity(stem);
  }
}
