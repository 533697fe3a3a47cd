import type { Span } from '../../language/span';
import type { IndexedDocument } from '../../store/document';
import { distanceFrom, NEARNESS, WIDENESS, type Query } from '../ranking/query';
import type { WordSpace } from '../ranking/word-space';
import type { Meanings } from '../vectors/meanings';
import type { Channel } from './channel';

const WITHIN = Float32Array.of(1);
const HABIT_SAMPLE = 1000;
const habits = new WeakMap<Meanings, WeakMap<IndexedDocument, Float32Array>>();

function gather(space: WordSpace, meanings: Meanings, forms: Uint32Array, span: Span, taper: Float32Array): void {
  const { stemOfForm } = space.lexicon;
  const end = Math.min(forms.length, span.end + taper.length - 1);
  for (let token = Math.max(0, span.start - taper.length + 1); token < end; token++) {
    const stem = stemOfForm[forms[token]];
    if (!space.isStop(stem)) meanings.add(stem, space.rarity(stem) * taper[distanceFrom(span, token)]);
  }
}

/** What a document's words have in common: its register, which every passage of it would otherwise match. */
function habitOf(space: WordSpace, meanings: Meanings, document: IndexedDocument): Float32Array {
  if (!habits.has(meanings)) habits.set(meanings, new WeakMap());
  const known = habits.get(meanings)!;
  if (!known.has(document)) {
    const forms = document.forms();
    const stride = Math.ceil(forms.length / HABIT_SAMPLE);
    const sample = forms.filter((_, token) => token % stride === 0);
    gather(space, meanings, sample, { start: 0, end: sample.length }, WITHIN);
    // A short text's commonest direction is its subject, not its register.
    const trust = forms.length / (forms.length + HABIT_SAMPLE);
    known.set(
      document,
      meanings.poolDirection().map((value) => value * trust),
    );
  }
  return known.get(document)!;
}

/** What the selection is about, at three widths, without its document's register. */
export function themesOf({ space, document, forms, selected }: Query, meanings: Meanings): Float32Array[] {
  const habit = habitOf(space, meanings, document);
  return [WITHIN, NEARNESS, WIDENESS].map((taper) => {
    gather(space, meanings, forms, selected, taper);
    const theme = meanings.poolDirection();
    const shared = theme.reduce((sum, value, i) => sum + value * habit[i], 0);
    const own = theme.map((value, i) => value - shared * habit[i]);
    const length = Math.hypot(...own) || 1;
    return own.map((value) => value / length);
  });
}

/** The cosine of pooled word vectors, between the passages and between their surroundings. */
export const theme: Channel = {
  name: 'theme',
  signals: [
    'ff',
    'nf',
    'wf',
    'hf',
    'fn',
    'nn',
    'wn',
    'hn',
    'fw',
    'nw',
    'ww',
    'hw',
    'ff2',
    'nn2',
    'ww2',
    'normf',
    'normn',
    'normw',
  ],
  prepare(matcher) {
    const { space, document } = matcher.query;
    const { meanings } = space;
    if (!meanings) return () => {};
    meanings.aim([...themesOf(matcher.query, meanings), habitOf(space, meanings, document)]);
    return (out) => {
      [WITHIN, NEARNESS, WIDENESS].forEach((taper, scale) => {
        gather(space, meanings, matcher.forms, matcher.window, taper);
        const length = meanings.pool() || 1;
        for (let slot = 0; slot < 4; slot++) out[4 * scale + slot] = meanings.along(slot) / length;
        out[12 + scale] = Math.max(0, out[5 * scale]) ** 2;
        out[15 + scale] = Math.log(length + 0.5);
      });
    };
  },
};
