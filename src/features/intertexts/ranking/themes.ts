import { distanceFrom, type Span } from '../../../language/span';
import type { Meanings } from '../../../models/vectors/meanings';
import type { IndexedDocument } from '../../../store/document';
import type { WordSpace } from './word-space';

/** Unit vectors: what the selection is about, with its neighbours, and with its whole scene. */
export interface Themes {
  passage: Float32Array;
  near: Float32Array;
  wide: Float32Array;
  /** What all its document's words have in common, which is left out of the three. */
  register: Float32Array;
}

const REGISTER_SAMPLE = 1000;
const registers = new WeakMap<Meanings, WeakMap<IndexedDocument, Float32Array>>();

function pooled(
  space: WordSpace,
  meanings: Meanings,
  forms: Uint32Array,
  weightOf: (token: number) => number,
  { start, end }: Span,
  stride = 1,
): Float32Array {
  const { stemOfForm } = space.lexicon;
  for (let token = Math.max(0, start); token < Math.min(forms.length, end); token += stride) {
    const stem = stemOfForm[forms[token]];
    if (!space.isStop(stem)) meanings.add(meanings.rowOf(stem), space.rarity(stem) * weightOf(token));
  }
  return meanings.poolDirection();
}

function registerOf(space: WordSpace, meanings: Meanings, document: IndexedDocument): Float32Array {
  if (!registers.has(meanings)) registers.set(meanings, new WeakMap());
  const known = registers.get(meanings)!;
  if (!known.has(document)) {
    const forms = document.forms();
    const direction = pooled(
      space,
      meanings,
      forms,
      () => 1,
      { start: 0, end: forms.length },
      Math.ceil(forms.length / REGISTER_SAMPLE),
    );
    // What a short text's words have in common is its subject, not its register.
    const trust = forms.length / (forms.length + REGISTER_SAMPLE);
    known.set(
      document,
      direction.map((value) => value * trust),
    );
  }
  return known.get(document)!;
}

/** `tapers` give a word's weight at each distance from the selection. */
export function themesOf(
  space: WordSpace,
  meanings: Meanings,
  document: IndexedDocument,
  selected: Span,
  tapers: Float32Array[],
): Themes {
  const register = registerOf(space, meanings, document);
  const [passage, near, wide] = tapers.map((taper) => {
    const reach = document.info.ordered ? taper.length - 1 : 0;
    const span = { start: selected.start - reach, end: selected.end + reach };
    const theme = pooled(space, meanings, document.forms(), (token) => taper[distanceFrom(selected, token)], span);
    let shared = 0;
    let squares = 0;
    for (let i = 0; i < theme.length; i++) shared += theme[i] * register[i];
    for (let i = 0; i < theme.length; i++) squares += (theme[i] -= shared * register[i]) ** 2;
    for (let i = 0; i < theme.length; i++) theme[i] /= Math.sqrt(squares) || 1;
    return theme;
  });
  return { passage, near, wide, register };
}
