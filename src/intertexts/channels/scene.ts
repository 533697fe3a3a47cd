import { withRoom } from '../../numeric/arrays';
import { distanceFrom, WIDE, WIDENESS } from '../ranking/query';
import type { Channel } from './channel';

/** For each stem, its term in the query in hand, plus one. */
let termOfStem = new Uint16Array(0);
let marked: number[] = [];

/** Stems shared by the dozen lines around each passage: a whole scene may be imitated. */
export const scene: Channel = {
  name: 'scene',
  signals: ['shared stems', 'selected stems', 'in passage', 'rare'],
  prepare(matcher) {
    const { terms, space } = matcher.query;
    for (const stem of marked) termOfStem[stem] = 0;
    termOfStem = withRoom(termOfStem, space.lexicon.stems.size);
    marked = terms.map(({ stem }) => stem);
    terms.forEach(({ stem }, term) => (termOfStem[stem] = space.isStop(stem) ? 0 : term + 1));
    const nearest = new Float32Array(terms.length + 1);
    return (out) => {
      const { forms, window } = matcher;
      const { stemOfForm } = space.lexicon;
      nearest.fill(0);
      const end = Math.min(forms.length, window.end + WIDE);
      for (let token = Math.max(0, window.start - WIDE); token < end; token++) {
        const term = termOfStem[stemOfForm[forms[token]]];
        if (term) nearest[term] = Math.max(nearest[term], WIDENESS[distanceFrom(window, token)]);
      }
      for (let term = 0; term < terms.length; term++) {
        if (!nearest[term + 1]) continue;
        const { rarity, distance } = terms[term];
        const value = rarity * WIDENESS[distance] * nearest[term + 1];
        out[distance ? (nearest[term + 1] < 1 ? 0 : 2) : 1] += value;
        out[3] += value * rarity * rarity;
      }
    };
  },
};
