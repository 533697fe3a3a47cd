/** How much of the target points to one work. */
export interface Count {
  hits: number;
  /** The hits that the work's length would give it. */
  expected: number;
  /** Of the target, with a hit there. */
  passages: number;
}

export interface Counts {
  /** By the id of a work. */
  works: Map<string, Count>;
  /** Of the target, that were looked at. */
  passages: number;
}

export const NO_HITS: Count = { hits: 0, expected: 0, passages: 0 };

export function countFor({ works }: Counts, work: string): Count {
  if (!works.has(work)) works.set(work, { ...NO_HITS });
  return works.get(work)!;
}
