import { mix } from './random';

/** Keeps a whole number, from 0, for each pair of 32-bit integers: an id or a count. */
export class PairTable {
  size = 0;
  /** Triples of the pair and its number + 1, open-addressed. */
  private slots: Int32Array;
  private mask: number;

  constructor(expected = 512) {
    this.mask = 2 ** Math.ceil(Math.log2(2 * expected + 2)) - 1;
    this.slots = new Int32Array(3 * (this.mask + 1));
  }

  /** The pair's number, or -1. */
  find(a: number, b: number): number {
    return this.slots[this.slotOf(a, b) + 2] - 1;
  }

  /** Numbers pairs in order of arrival. */
  intern(a: number, b: number): number {
    const slot = this.slotOf(a, b);
    return this.slots[slot + 2] ? this.slots[slot + 2] - 1 : this.insert(slot, a, b, this.size);
  }

  /** Returns the pair's new count, which must not be negative. */
  add(a: number, b: number, change: number): number {
    const slot = this.slotOf(a, b);
    return this.slots[slot + 2] ? (this.slots[slot + 2] += change) - 1 : this.insert(slot, a, b, change);
  }

  private slotOf(a: number, b: number): number {
    const { slots, mask } = this;
    for (let index = mix(Math.imul(a, 0x9e3779b1) ^ b) & mask; ; index = (index + 1) & mask) {
      const slot = 3 * index;
      if (!slots[slot + 2] || (slots[slot] === a && slots[slot + 1] === b)) return slot;
    }
  }

  private insert(slot: number, a: number, b: number, value: number): number {
    this.fill(slot, a, b, value + 1);
    if (2 * ++this.size > this.mask) this.grow();
    return value;
  }

  private fill(slot: number, a: number, b: number, entry: number): void {
    this.slots[slot] = a;
    this.slots[slot + 1] = b;
    this.slots[slot + 2] = entry;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(2 * old.length);
    this.mask = 2 * this.mask + 1;
    for (let slot = 0; slot < old.length; slot += 3) {
      if (old[slot + 2]) this.fill(this.slotOf(old[slot], old[slot + 1]), old[slot], old[slot + 1], old[slot + 2]);
    }
  }
}
