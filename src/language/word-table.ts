import { withRoom } from '../numeric/arrays';

/** Words end to end as UTF-16 units; word `i` runs from `offsets[i]` to `offsets[i + 1]`. */
export interface PackedWords {
  units: Uint16Array;
  offsets: Uint32Array;
}

export function unitsOf(text: string): Uint16Array {
  const units = new Uint16Array(text.length);
  Buffer.from(units.buffer).write(text, 'utf16le');
  return units;
}

export const textOf = (units: Uint16Array, start: number, end: number): string =>
  Buffer.from(units.buffer, units.byteOffset + 2 * start, 2 * (end - start)).toString('utf16le');

export const hashStep = (hash: number, unit: number): number => Math.imul(hash ^ unit, 0x9e3779b1);

function hashOf(units: Uint16Array, start: number, end: number): number {
  let hash = 0;
  for (let i = start; i < end; i++) hash = hashStep(hash, units[i]);
  return hash;
}

/** Numbers words in order of arrival. Unlike a Map it makes no string for a word that it has met. */
export class WordTable {
  size = 0;
  private units = new Uint16Array(1024);
  private offsets = new Uint32Array(256);
  /** Pairs of hash and id + 1, open-addressed by the hash's top bits. */
  private slots = new Int32Array(2 * 256);
  private shift = 32 - 8;
  private scratch = new Uint16Array(64);

  intern(units: Uint16Array, start: number, end: number, hash = hashOf(units, start, end)): number {
    const slot = this.slotOf(units, start, end, hash);
    const found = this.slots[slot + 1];
    if (found) return found - 1;
    let next = this.offsets[this.size];
    this.units = withRoom(this.units, next + end - start);
    this.offsets = withRoom(this.offsets, this.size + 2);
    for (let i = start; i < end; i++) this.units[next++] = units[i];
    this.offsets[++this.size] = next;
    this.slots[slot] = hash;
    this.slots[slot + 1] = this.size;
    if (this.size * 4 > this.slots.length) this.rehash();
    return this.size - 1;
  }

  add(word: string): number {
    return this.intern(this.copyToScratch(word), 0, word.length);
  }

  /** The id here of each of `words`, which are added where they are new. */
  addAll({ units, offsets }: PackedWords): Uint32Array {
    const ids = new Uint32Array(offsets.length - 1);
    for (let i = 0; i < ids.length; i++) ids[i] = this.intern(units, offsets[i], offsets[i + 1]);
    return ids;
  }

  /** The word's id, or -1. */
  find(word: string): number {
    const units = this.copyToScratch(word);
    return this.slots[this.slotOf(units, 0, word.length, hashOf(units, 0, word.length)) + 1] - 1;
  }

  word(id: number): string {
    return textOf(this.units, this.offsets[id], this.offsets[id + 1]);
  }

  /** Every word, in the order of their ids, without copying. */
  packed(): PackedWords {
    return { units: this.units.subarray(0, this.offsets[this.size]), offsets: this.offsets.subarray(0, this.size + 1) };
  }

  /** The chosen words, in the order given. */
  pack(ids: ArrayLike<number>): PackedWords {
    const offsets = new Uint32Array(ids.length + 1);
    for (let i = 0; i < ids.length; i++) offsets[i + 1] = offsets[i] + this.offsets[ids[i] + 1] - this.offsets[ids[i]];
    const units = new Uint16Array(offsets[ids.length]);
    for (let i = 0, next = 0; i < ids.length; i++) {
      for (let from = this.offsets[ids[i]]; next < offsets[i + 1];) units[next++] = this.units[from++];
    }
    return { units, offsets };
  }

  private copyToScratch(word: string): Uint16Array {
    const units = (this.scratch = withRoom(this.scratch, word.length));
    for (let i = 0; i < word.length; i++) units[i] = word.charCodeAt(i);
    return units;
  }

  private slotOf(units: Uint16Array, start: number, end: number, hash: number): number {
    const { slots, offsets, units: own } = this;
    for (let slot = (hash >>> this.shift) << 1; ; slot = (slot + 2) & (slots.length - 1)) {
      const entry = slots[slot + 1];
      if (!entry) return slot;
      if (slots[slot] !== hash) continue;
      let at = offsets[entry - 1];
      if (offsets[entry] - at !== end - start) continue;
      let i = start;
      while (i < end && own[at++] === units[i]) i++;
      if (i === end) return slot;
    }
  }

  private rehash(): void {
    const old = this.slots;
    const slots = (this.slots = new Int32Array(old.length * 2));
    this.shift--;
    for (let from = 0; from < old.length; from += 2) {
      if (!old[from + 1]) continue;
      let slot = (old[from] >>> this.shift) << 1;
      while (slots[slot + 1]) slot = (slot + 2) & (slots.length - 1);
      slots[slot] = old[from];
      slots[slot + 1] = old[from + 1];
    }
  }
}
