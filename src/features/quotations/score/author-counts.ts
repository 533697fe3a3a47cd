import { PairTable } from '../../../numeric/pair-table';

/** Counts the distinct authors for each key. */
export class AuthorCounts {
  private readonly seen = new PairTable();
  private readonly counts = new PairTable();

  add(key: number, author: number): void {
    if (this.seen.add(key, author, 1) === 1) this.counts.add(key, 0, 1);
  }

  of(key: number): number {
    return Math.max(0, this.counts.find(key, 0));
  }

  others(key: number, author: number): number {
    return this.of(key) - Number(this.seen.find(key, author) > 0);
  }
}
