import { mix } from './random';

/** Numbers pairs of 32-bit integers in order of arrival. */
export class PairTable {
  size = 0;
  /** Triples of the pair and its id + 1, open-addressed. */
  private slots = new Int32Array(3 * 1024);
  private mask = 1023;

  /** The pair's id, or -1. */
  find(a: number, b: number): number {
    return this.slots[this.slotOf(a, b) + 2] - 1;
  }

  intern(a: number, b: number): number {
    const slot = this.slotOf(a, b);
    if (this.slots[slot + 2]) return this.slots[slot + 2] - 1;
    this.fill(slot, a, b, ++this.size);
    if (2 * this.size > this.mask) this.grow();
    return this.size - 1;
  }

  private slotOf(a: number, b: number): number {
    const { slots, mask } = this;
    for (let index = mix(Math.imul(a, 0x9e3779b1) ^ b) & mask; ; index = (index + 1) & mask) {
      const slot = 3 * index;
      if (!slots[slot + 2] || (slots[slot] === a && slots[slot + 1] === b)) return slot;
    }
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
