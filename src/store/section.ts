import type { PackedWords } from '../language/word-table';
import { mix } from '../numeric/random';
import type { Container } from './container';
import type { WordIds } from './lexicon';
import type { SectionHeader, StoredWords } from './shard-format';

const NO_PASSAGES = new Uint32Array(0);

/** One language's part of a shard, seen through the ids that the whole corpus uses. Do not write to its arrays. */
export class Section {
  private ids?: { forms: Uint32Array; stems: Uint32Array };
  private stemSlots?: Uint32Array;

  constructor(
    readonly container: Container<unknown>,
    readonly header: SectionHeader,
    private readonly words: WordIds,
  ) {}

  /** The corpus's id for each of this section's forms and stems. */
  corpusIds(): { forms: Uint32Array; stems: Uint32Array } {
    return (this.ids ??= this.words.addAll(
      this.packed(this.header.forms),
      this.packed(this.header.stems),
      this.container.read(Uint32Array, this.header.stemOfForm),
    ));
  }

  /** The form of every token. */
  forms(): Uint32Array {
    return this.container.cached(Uint32Array, this.header.tokens, (tokens) => {
      const { forms } = this.corpusIds();
      for (let token = 0; token < tokens.length; token++) tokens[token] = forms[tokens[token]];
    });
  }

  flags(): Uint8Array {
    return this.container.cached(Uint8Array, this.header.flags);
  }

  passageBounds(): Uint32Array {
    return this.container.cached(Uint32Array, this.header.passageBounds);
  }

  get passageCount(): number {
    return this.header.passageBounds[1] - 1;
  }

  /** The passages that hold a stem, in order. */
  passagesWith(stem: number): Uint32Array {
    const { passages, bounds, positionOf } = this.postings();
    const position = positionOf(stem);
    return position < 0 ? NO_PASSAGES : passages.subarray(bounds[position], bounds[position + 1]);
  }

  /** For many look-ups in a row: a stem's passages lie between its two `bounds`, unless its position is -1. */
  postings(): { passages: Uint32Array; bounds: Uint32Array; positionOf: (stem: number) => number } {
    const { stems } = this.corpusIds();
    const slots = (this.stemSlots ??= slotsFor(stems));
    return {
      passages: this.container.cached(Uint32Array, this.header.postings),
      bounds: this.container.cached(Uint32Array, this.header.postingBounds),
      positionOf(stem) {
        let slot = mix(stem) & (slots.length - 1);
        while (slots[slot] && stems[slots[slot] - 1] !== stem) slot = (slot + 1) & (slots.length - 1);
        return slots[slot] - 1;
      },
    };
  }

  private packed({ units, offsets }: StoredWords): PackedWords {
    return { units: this.container.read(Uint16Array, units), offsets: this.container.read(Uint32Array, offsets) };
  }
}

/** An open-addressed table from each id to its position plus one. */
function slotsFor(ids: Uint32Array): Uint32Array {
  const slots = new Uint32Array(2 ** Math.ceil(Math.log2(1.5 * ids.length + 2)));
  for (let position = 0; position < ids.length; position++) {
    let slot = mix(ids[position]) & (slots.length - 1);
    while (slots[slot]) slot = (slot + 1) & (slots.length - 1);
    slots[slot] = position + 1;
  }
  return slots;
}
