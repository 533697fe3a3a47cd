import { NEAR, NEARNESS, WIDENESS, type Query } from './query';
import { MEANING, SAME } from './word-space';

/** A stem to look up. Those of one `group` answer to one word, so a passage takes only the first that it holds. */
export interface Probe {
  stem: number;
  group: number;
  /** What it adds to its own passage, and to all the passages around. */
  sharp: number;
  broad: number;
}

/** What each kind of word spreads around it, against 1 for a shared word in its own passage. */
const SPREAD = { selected: 0.5, near: 0.5, wide: 0.12, theme: 0.5 };
const RELATED_MEANING = 0.6;
const MOST_RELATIVES = { selected: 40, near: 4 };
const THEME_WORDS = 150;
/** Commoner words have long postings and would change little. */
const LEAST_RARITY = { stopWord: 0.25, wide: 0.55, theme: 0.45, relative: 0.1 };

export function probesOf({ space, terms, themes }: Query, withScene: boolean): Probe[] {
  const probes: Probe[] = [];
  const hasContent = terms.some(({ stem, distance }) => !distance && !space.isStop(stem));
  terms.forEach(({ stem, rarity, distance }, group) => {
    if (space.isStop(stem) && (distance || (hasContent && rarity < LEAST_RARITY.stopWord))) return;
    if (withScene && distance > NEAR && rarity > LEAST_RARITY.wide) {
      probes.push({ stem, group, sharp: 0, broad: SPREAD.wide * rarity * WIDENESS[distance] });
    }
    if (distance > NEAR) return;
    const { stems, kinds, likenesses, rarities } = space.relatives(stem);
    const count = Math.min(stems.length, distance ? MOST_RELATIVES.near : MOST_RELATIVES.selected);
    for (let i = 0; i < count; i++) {
      const kind = kinds[i];
      const weight =
        likenesses[i] * Math.max(0.05, Math.min(rarity, rarities[i])) * (kind === MEANING ? RELATED_MEANING : 1);
      if (kind !== SAME && weight < LEAST_RARITY.relative) continue;
      const broad = weight * (distance ? SPREAD.near * NEARNESS[distance] : SPREAD.selected);
      probes.push({ stem: stems[i], group, sharp: distance ? 0 : weight, broad });
    }
  });
  if (withScene && space.meanings && themes) {
    for (const { stem, cosine } of space.meanings.nearest(themes.near, THEME_WORDS, 0.2)) {
      if (space.rarity(stem) < LEAST_RARITY.theme) continue;
      probes.push({
        stem,
        group: terms.length + probes.length,
        sharp: 0,
        broad: SPREAD.theme * cosine * space.rarity(stem),
      });
    }
  }
  return probes;
}
