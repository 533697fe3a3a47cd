import type { Matches } from '../align/matches';

const lengthOf = ({ start, end }: { start: number; end: number }) => end - start;

/**
 * Groups the matches that score above `least` by their place in the target, the best places first. In each group the
 * best match is first. Two matches have one place if they share half of the shorter.
 */
export function bestOfEachPlace({ matches }: Matches, scores: Float32Array, least: number): number[][] {
  const order: number[] = [];
  for (let index = 0; index < scores.length; index++) if (scores[index] > least) order.push(index);
  order.sort((a, b) => scores[b] - scores[a] || matches[a].source.start - matches[b].source.start || a - b);
  const groups: number[][] = [];
  // Only the groups' own positions, in blocks: an array for the whole target would mostly be empty.
  const inBlock = new Map<number, number[][]>();
  for (const index of order) {
    const { target } = matches[index];
    const sharesPlace = ([best]: number[]) => {
      const other = matches[best].target;
      const shared = Math.min(target.end, other.end) - Math.max(target.start, other.start);
      return 2 * shared >= Math.min(lengthOf(target), lengthOf(other));
    };
    const [first, last] = [target.start >> 5, (target.end - 1) >> 5];
    let group: number[] | undefined;
    for (let block = first; block <= last && !group; block++) group = inBlock.get(block)?.find(sharesPlace);
    if (group) {
      group.push(index);
      continue;
    }
    groups.push((group = [index]));
    for (let block = first; block <= last; block++)
      (inBlock.get(block) ?? inBlock.set(block, []).get(block)!).push(group);
  }
  return groups;
}
