import { BEGINS_SENTENCE } from '../../../language/tokens';
import type { Random } from '../../../numeric/random';
import { BigramModel } from './bigram-model';
import { passagesOf, type Comparison, type Naming } from '../comparison/comparison';
import type { Passages, Piece } from '../passages';
import type { Years } from '../comparison/timeline';

export const MOST_TRAINING_WORDS = 1_000_000;

/** The two pooled words. */
export const [RARE, NAME] = [0, 1];

/** The one vocabulary of all the models. */
export interface ModelWords {
  size: number;
  ofForm: Uint32Array;
}

/**
 * A period's passages in the order in which they are to be learned: the years take turns, and works come whole, or
 * thinned evenly to `wordsOfAWork`. A part of a large period is then no more varied than the whole of a small one.
 */
export function trainingOrder(
  passages: Passages,
  { timeline }: Comparison,
  years: Years,
  wordsOfAWork: number,
  random: Random,
): number[] {
  const turns = timeline.yearsIn(years).flatMap((year) => {
    let words = 0;
    return timeline
      .worksOf(year)
      .map((work) => ({ work, lot: random() }))
      .sort((a, b) => a.lot - b.lot)
      .map(({ work, lot }) => {
        const turn = words + lot;
        words += Math.min(wordsOfAWork, passages.works[work].words);
        return { work, turn };
      });
  });
  return turns
    .sort((a, b) => a.turn - b.turn)
    .flatMap(({ work }) => {
      const share = Math.min(1, wordsOfAWork / passages.works[work].words);
      return passagesOf(passages, work).filter((_, i) => Math.ceil((i + 1) * share) > Math.ceil(i * share));
    });
}

/** A model of the first so many words of a period. Changing its size or its exclusions costs only the difference. */
export class PeriodModel {
  private readonly model: BigramModel;
  private readonly slotOf: Map<number, number>;
  private readonly total: number;
  /** How many words of each passage are counted: all of those before the cursor that are not barred. */
  private readonly learned: Uint32Array;
  /** Of the passages that have been read, since each is counted and taken back for many works. */
  private readonly pairs: (Uint32Array | undefined)[];
  private readonly slotsOfNaming = new Map<Naming, number[]>();
  private cursor = 0;
  private barred = new Set<number>();

  constructor(
    private readonly passages: Passages,
    private readonly words: ModelWords,
    readonly order: number[],
  ) {
    this.slotOf = new Map(order.map((passage, slot) => [passage, slot]));
    this.total = order.reduce((sum, passage) => sum + passages.words(passage), 0);
    this.model = new BigramModel(words.size, Math.min(this.total, MOST_TRAINING_WORDS));
    this.learned = new Uint32Array(order.length + 1);
    this.pairs = order.map(() => undefined);
  }

  /** Leaves out these passages and no others, and says how many words remain to learn from. */
  exclude(passages: number[], naming: Naming[]): number {
    const slotsOf = (list: Iterable<number>) => [...list].flatMap((passage) => this.slotOf.get(passage) ?? []);
    for (const list of naming) if (!this.slotsOfNaming.has(list)) this.slotsOfNaming.set(list, slotsOf(list));
    const barred = new Set(slotsOf(passages).concat(...naming.map((list) => this.slotsOfNaming.get(list)!)));
    for (const slot of this.barred) if (slot < this.cursor && !barred.has(slot)) this.learn(slot, this.lengthOf(slot));
    for (const slot of barred) this.learn(slot, 0);
    this.barred = barred;
    return [...barred].reduce((rest, slot) => rest - this.lengthOf(slot), this.total);
  }

  /** `size` is at most what `exclude` returned. */
  resize(size: number): void {
    this.learn(this.cursor, 0);
    while (this.model.size > size) this.learn(--this.cursor, 0);
    for (; this.model.size < size; this.cursor++) {
      if (this.barred.has(this.cursor)) continue;
      const [length, wanted] = [this.lengthOf(this.cursor), size - this.model.size];
      this.learn(this.cursor, Math.min(length, wanted));
      if (wanted < length) break;
    }
  }

  /** As a word of its own, not pooled with others. */
  hasSeen(form: number): boolean {
    const word = this.words.ofForm[form];
    return word > NAME && this.model.hasSeen(word);
  }

  /** −log p of each word. */
  surprisals({ document, start, end }: Piece): Float64Array {
    const [forms, flags] = [document.forms(), document.flags()];
    const result = new Float64Array(end - start);
    for (let token = start; token < end; token++)
      result[token - start] = -Math.log(
        this.model.probability(this.contextOf(forms, flags, token), this.words.ofForm[forms[token]]),
      );
    return result;
  }

  private learn(slot: number, count: number): void {
    const before = this.learned[slot];
    if (count === before) return;
    const pairs = (this.pairs[slot] ??= this.pairsOf(this.passages.piece(this.order[slot])));
    this.model.count(pairs.subarray(Math.min(before, count), Math.max(before, count)), count > before ? 1 : -1);
    this.learned[slot] = count;
  }

  private pairsOf({ document, start, end }: Piece): Uint32Array {
    const [forms, flags] = [document.forms(), document.flags()];
    const pairs = new Uint32Array(end - start);
    for (let token = start; token < end; token++)
      pairs[token - start] = this.model.pairOf(this.contextOf(forms, flags, token), this.words.ofForm[forms[token]]);
    return pairs;
  }

  private contextOf(forms: Uint32Array, flags: Uint8Array, token: number): number {
    return !token || flags[token] & BEGINS_SENTENCE ? this.model.sentenceStart : this.words.ofForm[forms[token - 1]];
  }

  private lengthOf(slot: number): number {
    return this.passages.words(this.order[slot]);
  }
}
