import { distanceFrom, type Span } from '../../../language/span';
import type { VectorSpace } from '../../../models/vectors/vector-space';
import type { IndexedDocument } from '../../../store/document';
import type { TermStatistics } from './term-statistics';

/** Unit vectors: what the selection is about, with its neighbours, and with its whole scene. */
export interface Themes {
  passage: Float32Array;
  near: Float32Array;
  wide: Float32Array;
  /** What all its document's words have in common, which is left out of the three. */
  register: Float32Array;
}

/** Where `loadThemes` puts each. */
export const THEME_SLOTS = { passage: 0, near: 1, wide: 2, register: 3 };

export const loadThemes = (vectors: VectorSpace, { passage, near, wide, register }: Themes): void =>
  vectors.load([passage, near, wide, register]);

const REGISTER_SAMPLE = 1000;
const registers = new WeakMap<VectorSpace, WeakMap<IndexedDocument, Float32Array>>();

function pooled(
  statistics: TermStatistics,
  vectors: VectorSpace,
  forms: Uint32Array,
  weightOf: (token: number) => number,
  { start, end }: Span,
  stride = 1,
): Float32Array {
  const { stemOfForm } = statistics.lexicon;
  for (let token = Math.max(0, start); token < Math.min(forms.length, end); token += stride) {
    const stem = stemOfForm[forms[token]];
    if (!statistics.isStop(stem)) vectors.add(vectors.rowOf(stem), statistics.idf(stem) * weightOf(token));
  }
  return vectors.poolDirection();
}

function registerOf(statistics: TermStatistics, vectors: VectorSpace, document: IndexedDocument): Float32Array {
  if (!registers.has(vectors)) registers.set(vectors, new WeakMap());
  const known = registers.get(vectors)!;
  if (!known.has(document)) {
    const forms = document.forms();
    const direction = pooled(
      statistics,
      vectors,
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
  statistics: TermStatistics,
  vectors: VectorSpace,
  document: IndexedDocument,
  selected: Span,
  tapers: Float32Array[],
): Themes {
  const register = registerOf(statistics, vectors, document);
  const [passage, near, wide] = tapers.map((taper) => {
    const reach = document.info.ordered ? taper.length - 1 : 0;
    const span = { start: selected.start - reach, end: selected.end + reach };
    const theme = pooled(statistics, vectors, document.forms(), (token) => taper[distanceFrom(selected, token)], span);
    let shared = 0;
    let squares = 0;
    for (let i = 0; i < theme.length; i++) shared += theme[i] * register[i];
    for (let i = 0; i < theme.length; i++) squares += (theme[i] -= shared * register[i]) ** 2;
    for (let i = 0; i < theme.length; i++) theme[i] /= Math.sqrt(squares) || 1;
    return theme;
  });
  return { passage, near, wide, register };
}
