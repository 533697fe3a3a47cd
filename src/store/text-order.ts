import { compareText } from '../language/span';
import type { Work } from './works';

/** The works' places, ordered by their texts. Random draws follow this order, so that the names of files decide nothing. */
export function textOrder(works: Work[]): number[] {
  const texts = works.map(({ documents }) => documents[0].stored.digest);
  return [...works.keys()].sort(
    (a, b) => compareText(texts[a], texts[b]) || (works[a].date?.year ?? 0) - (works[b].date?.year ?? 0),
  );
}
