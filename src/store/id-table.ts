import { withRoom } from '../numeric/arrays';
import { mix } from '../numeric/random';

const buffers = { numbers: new Uint32Array(0), guesses: new Uint32Array(0) };

/** An open-addressed table from each of some ids to its number among them, counted from 1. */
export class IdTable {
  private readonly slots: Uint16Array | Uint32Array;

  constructor(private readonly ids: Uint32Array) {
    const size = 2 ** Math.ceil(Math.log2(1.5 * ids.length + 2));
    this.slots = ids.length < 2 ** 16 ? new Uint16Array(size) : new Uint32Array(size);
    for (let index = 0; index < ids.length; index++) this.slots[this.slotOf(ids[index])] = index + 1;
  }

  /** With 0 for an id that it lacks. They hold until the next call of any table. */
  numbersOf(wanted: Uint32Array): Uint32Array {
    const { slots, ids } = this;
    const numbers = (buffers.numbers = withRoom(buffers.numbers, wanted.length));
    const guesses = (buffers.guesses = withRoom(buffers.guesses, wanted.length));
    // Each step is taken for all the ids before the next, so that the processor waits for their memory together.
    for (let i = 0; i < wanted.length; i++) numbers[i] = slots[mix(wanted[i]) & (slots.length - 1)];
    for (let i = 0; i < wanted.length; i++) guesses[i] = ids[Math.max(numbers[i] - 1, 0)];
    for (let i = 0; i < wanted.length; i++) if (guesses[i] !== wanted[i]) numbers[i] = slots[this.slotOf(wanted[i])];
    return numbers;
  }

  /** The id's own slot, or the empty one that it would take. */
  private slotOf(id: number): number {
    const { slots, ids } = this;
    let slot = mix(id) & (slots.length - 1);
    while (slots[slot] && ids[slots[slot] - 1] !== id) slot = (slot + 1) & (slots.length - 1);
    return slot;
  }
}
