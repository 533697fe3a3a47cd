import { withRoom } from '../numeric/arrays';

/** Words end to end as UTF-16 units; word `i` runs from `offsets[i]` to `offsets[i + 1]`. */
export interface PackedWords {
  units: Uint16Array;
  offsets: Uint32Array;
}

export function unitsOf(text: string, room: Uint16Array = new Uint16Array(text.length)): Uint16Array {
  Buffer.from(room.buffer).write(text, 'utf16le');
  return room.subarray(0, text.length);
}

export const textOf = (units: Uint16Array, start: number, end: number): string =>
  Buffer.from(units.buffer, units.byteOffset + 2 * start, 2 * (end - start)).toString('utf16le');

export function packWords(words: string[]): PackedWords {
  return { units: unitsOf(words.join('')), offsets: offsetsOf(words) };
}

function offsetsOf(words: string[]): Uint32Array {
  const offsets = new Uint32Array(words.length + 1);
  for (let i = 0; i < words.length; i++) offsets[i + 1] = offsets[i] + words[i].length;
  return offsets;
}

function packedOffsets(own: Uint32Array, ids: ArrayLike<number>): Uint32Array {
  const offsets = new Uint32Array(ids.length + 1);
  for (let i = 0; i < ids.length; i++) offsets[i + 1] = offsets[i] + own[ids[i] + 1] - own[ids[i]];
  return offsets;
}

function packedUnits(ownUnits: Uint16Array, own: Uint32Array, ids: ArrayLike<number>, offsets: Uint32Array) {
  const units = new Uint16Array(offsets[ids.length]);
  // First letters first: with no branch between them, the processor fetches many words at once.
  for (let i = 0; i < ids.length; i++) units[offsets[i]] = ownUnits[own[ids[i]]];
  for (let i = 0, next = 0; i < ids.length; i++) {
    for (let from = own[ids[i]], end = offsets[i + 1]; next < end;) units[next++] = ownUnits[from++];
  }
  return units;
}

export const hashStep = (hash: number, unit: number): number => Math.imul(hash ^ unit, 0x9e3779b1);

/** A word of this many Latin-1 letters or fewer is its own key, so that finding it is one visit to memory. */
const SHORT = 12;
/** In place of a length, for any other word. Its key is a hash. */
const HASHED = 15;
const BATCH = 256;

/** Four numbers a word: three of letters or hash, and its length. One more, past the last, is scratch. */
const keys = new Int32Array(4 * BATCH + 1);

function writeKey(units: Uint16Array, start: number, end: number, key: number): void {
  let low = 0;
  let middle = 0;
  let high = 0;
  let bits = 0;
  for (let at = start; at < end; at++) {
    high = (high << 8) | (middle >>> 24);
    middle = (middle << 8) | (low >>> 24);
    low = (low << 8) | units[at];
    bits |= units[at];
  }
  const isShort = end - start <= SHORT && bits < 256;
  if (!isShort) for (let at = start; at < end; at++) low = hashStep(low, units[at]);
  keys[key] = low;
  keys[key + 1] = middle;
  keys[key + 2] = high;
  keys[key + 3] = isShort ? end - start : HASHED;
}

function hashOfKey(array: Int32Array, key: number): number {
  const hash = hashStep(hashStep(hashStep(0, array[key + 2]), array[key + 1]), array[key]);
  return hashStep(hash, hash >>> 15);
}

/** All that a WordTable holds. Reading it back is far quicker than adding its words again. */
export interface SavedWords extends PackedWords {
  slots: Int32Array;
}

/** Numbers words in order of arrival. Unlike a Map it makes no string for a word that it has met. */
export class WordTable {
  size: number;
  private units: Uint16Array;
  private offsets: Uint32Array;
  /** Keys, with id + 1 above the length's four bits, open-addressed by the top bits of their hashes. */
  private slots: Int32Array;
  private shift: number;
  private scratch = new Uint16Array(64);

  /** It takes over the arrays of `saved`. */
  constructor(saved?: SavedWords) {
    this.units = saved?.units ?? new Uint16Array(0);
    this.offsets = saved?.offsets ?? new Uint32Array(1);
    this.slots = saved?.slots ?? new Int32Array(4 * 256);
    this.size = this.offsets.length - 1;
    this.shift = Math.clz32(this.slots.length / 4) + 1;
  }

  intern(units: Uint16Array, start: number, end: number): number {
    writeKey(units, start, end, 0);
    return this.internKey(0, units, start, end);
  }

  /** The id of each word from `starts[i]` to `ends[i]`. `ids` may be `ends` itself. */
  internAll(units: Uint16Array, starts: Uint32Array, ends: Uint32Array, ids: Uint32Array): void {
    for (let first = 0; first < ids.length; first += BATCH) {
      const count = Math.min(BATCH, ids.length - first);
      for (let i = 0; i < count; i++) writeKey(units, starts[first + i], ends[first + i], 4 * i);
      this.prefetch(count);
      for (let i = 0; i < count; i++) ids[first + i] = this.internKey(4 * i, units, starts[first + i], ends[first + i]);
    }
  }

  add(word: string): number {
    return this.intern(this.copyToScratch(word), 0, word.length);
  }

  /** The id here of each of `words`, which are added where they are new. */
  addAll({ units, offsets }: PackedWords): Uint32Array {
    const ids = new Uint32Array(offsets.length - 1);
    while (ids.length * 6 > this.slots.length) this.rehash();
    this.internAll(units, offsets, offsets.subarray(1), ids);
    return ids;
  }

  /** The word's id, or -1. */
  find(word: string): number {
    const units = this.copyToScratch(word);
    writeKey(units, 0, word.length, 0);
    return (this.slots[this.slotOf(0, units, 0, word.length) + 3] >>> 4) - 1;
  }

  word(id: number): string {
    return textOf(this.units, this.offsets[id], this.offsets[id + 1]);
  }

  /** The words from `first` on. Much quicker than asking for each. */
  wordsFrom(first: number): string[] {
    const { offsets } = this;
    const text = textOf(this.units, offsets[first], offsets[this.size]);
    const words = [];
    for (let id = first; id < this.size; id++) {
      words.push(text.slice(offsets[id] - offsets[first], offsets[id + 1] - offsets[first]));
    }
    return words;
  }

  /** Every word, in the order of their ids, without copying. */
  packed(): PackedWords {
    return { units: this.units.subarray(0, this.offsets[this.size]), offsets: this.offsets.subarray(0, this.size + 1) };
  }

  /** Not a copy: it holds until a word is added. */
  saved(): SavedWords {
    return { ...this.packed(), slots: this.slots };
  }

  /** The chosen words, in the order given. */
  pack(ids: ArrayLike<number>): PackedWords {
    const { units: ownUnits, offsets: own } = this;
    const offsets = packedOffsets(own, ids);
    return { units: packedUnits(ownUnits, own, ids, offsets), offsets };
  }

  private copyToScratch(word: string): Uint16Array {
    const units = (this.scratch = withRoom(this.scratch, word.length));
    for (let i = 0; i < word.length; i++) units[i] = word.charCodeAt(i);
    return units;
  }

  /** With no branch between them, the processor fetches many slots at once rather than wait for each. */
  private prefetch(count: number): void {
    const { slots, shift } = this;
    let seen = 0;
    for (let key = 0; key < 4 * count; key += 4) seen |= slots[((hashOfKey(keys, key) >>> shift) << 2) + 3];
    keys[4 * BATCH] = seen;
  }

  private internKey(key: number, units: Uint16Array, start: number, end: number): number {
    const slot = this.slotOf(key, units, start, end);
    const found = this.slots[slot + 3] >>> 4;
    return found ? found - 1 : this.insert(slot, key, units, start, end);
  }

  private insert(slot: number, key: number, units: Uint16Array, start: number, end: number): number {
    let next = this.offsets[this.size];
    if (next + end - start > this.units.length) this.units = withRoom(this.units, next + end - start);
    if (this.size + 2 > this.offsets.length) this.offsets = withRoom(this.offsets, this.size + 2);
    for (let i = start; i < end; i++) this.units[next++] = units[i];
    this.offsets[++this.size] = next;
    for (let i = 0; i < 4; i++) this.slots[slot + i] = keys[key + i];
    this.slots[slot + 3] |= this.size << 4;
    if (this.size * 6 > this.slots.length) this.rehash();
    return this.size - 1;
  }

  private slotOf(key: number, units: Uint16Array, start: number, end: number): number {
    const { slots } = this;
    const length = keys[key + 3];
    for (let slot = (hashOfKey(keys, key) >>> this.shift) << 2; ; slot = (slot + 4) & (slots.length - 1)) {
      const entry = slots[slot + 3];
      if (!entry) return slot;
      const differs =
        (slots[slot] ^ keys[key]) |
        (slots[slot + 1] ^ keys[key + 1]) |
        (slots[slot + 2] ^ keys[key + 2]) |
        ((entry & 15) ^ length);
      if (!differs && (length !== HASHED || this.isSpelt((entry >>> 4) - 1, units, start, end))) return slot;
    }
  }

  private isSpelt(id: number, units: Uint16Array, start: number, end: number): boolean {
    let at = this.offsets[id];
    if (this.offsets[id + 1] - at !== end - start) return false;
    while (start < end && this.units[at++] === units[start]) start++;
    return start === end;
  }

  private rehash(): void {
    const old = this.slots;
    const slots = (this.slots = new Int32Array(old.length * 2));
    this.shift--;
    for (let from = 0; from < old.length; from += 4) {
      if (!old[from + 3]) continue;
      let slot = (hashOfKey(old, from) >>> this.shift) << 2;
      while (slots[slot + 3]) slot = (slot + 4) & (slots.length - 1);
      for (let i = 0; i < 4; i++) slots[slot + i] = old[from + i];
    }
  }
}
