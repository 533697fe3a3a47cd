import type { WordTable } from '../../../../language/word-table';
import type { Lexicon } from '../../../../store/lexicon';

export const BITS = 17;
export const SPACE = 32;

/** A run of four letters is the low bytes of their codes in one number. */
export const withLetter = (run: number, unit: number): number => (run << 8) | (unit & 0xff);
export const slotOf = (run: number): number => Math.imul(run, 0x9e3779b1) >>> (32 - BITS);

/** What was last worked out for a table of forms, so that an edit costs only the forms whose counts it changed. */
const last = new WeakMap<WordTable, { formCounts: Uint32Array; counts: Uint32Array; idfs: Float32Array }>();

/** By slot, how rare each run of letters is within words. */
export function runIdfs({ forms, formCounts, tokenCount }: Lexicon): Float32Array {
  const known = last.get(forms);
  if (known?.formCounts === formCounts) return known.idfs;
  const { formCounts: before = new Uint32Array(0), counts = new Uint32Array(2 ** BITS) } = known ?? {};
  const { units, offsets } = forms.packed();
  for (let form = 0; form < Math.max(formCounts.length, before.length); form++) {
    const change = (form < formCounts.length ? formCounts[form] : 0) - (form < before.length ? before[form] : 0);
    if (!change) continue;
    const [start, end] = [offsets[form], offsets[form + 1]];
    for (let at = start, run = SPACE; at <= end; at++) {
      run = withLetter(run, at < end ? units[at] : SPACE);
      if (at >= start + 2) counts[slotOf(run)] += change;
    }
  }
  const idfs = new Float32Array(counts.length);
  for (let slot = 0; slot < counts.length; slot++)
    idfs[slot] = Math.max(0, -Math.log((30 * (counts[slot] + 1)) / (tokenCount + 1000) + 1e-3)) / 6;
  last.set(forms, { formCounts, counts, idfs });
  return idfs;
}
