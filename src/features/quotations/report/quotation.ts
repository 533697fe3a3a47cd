import type { Spot } from '../../../context/anchor/anchor';
import type { Call } from '../../../context/call';
import { Excerpt } from '../../../store/excerpt';
import type { Passage, Place } from '../../../store/place';
import type { Link } from '../../intertexts/api';
import { entryCovering, notebookMethods, type Unsaved, type Verdict } from '../../notebook/api';
import { precedes } from '../chronology';
import type { Found } from '../credit';
import { probabilityOf } from '../score/calibration';
import type { Sides } from '../../compare/api';

export type Kind = 'exact' | 'altered' | 'allusion';

export interface Quotation {
  target: Passage;
  /** `loci` has each citation that it spans. */
  source: Passage & { loci: string[] };
  /** Doublets, and works that quote the same words. */
  also: Place[];
  kind: Kind;
  /** The log-odds that it is a quotation, and the same as a probability. Both are estimates. */
  score: number;
  probability: number;
  /** Of the source, against the target. Where it is undetermined, the direction is a guess. */
  chronology: 'earlier' | 'undetermined';
  /** Its source is none of those that were asked for: they quote it too, and are under `also`. */
  isFromThirdText: boolean;
  verdict: Verdict | null;
}

export type Judged<Pair = Found> = Pair & { verdict: Verdict | null };

export const placeOf = ({ document, tokens }: Spot): Place => document.place(document.spanOfTokens(tokens));

/** An allusion shares only a few words, or scatters them. */
export function kindOf({ target, source, pairs }: Found): Kind {
  const words = pairs.length / 2;
  const longer = Math.max(...[target, source].map(({ tokens }) => tokens.end - tokens.start));
  if (words < 4 || (words < 8 && 2 * words < longer)) return 'allusion';
  const [targetForms, sourceForms] = [target.document.forms(), source.document.forms()];
  const isSame = (at: number) => targetForms[target.tokens.start + at] === sourceForms[source.tokens.start + at];
  return words === longer && Array.from({ length: words }).every((_, at) => isSame(at)) ? 'exact' : 'altered';
}

export function quotationOf(found: Judged): Quotation {
  const [target, source] = [found.target, found.source].map(
    ({ document, tokens }) => new Excerpt(document, tokens).passage,
  );
  return {
    target,
    source: { ...source, loci: found.source.document.lociOf(source) },
    also: found.also.map(placeOf),
    kind: kindOf(found),
    score: Number(found.logOdds.toFixed(2)),
    probability: Number(probabilityOf(found.logOdds).toFixed(3)),
    chronology: precedes(found.source.document, found.target.document) ? 'earlier' : 'undetermined',
    isFromThirdText: found.isFromThirdText,
    verdict: found.verdict,
  };
}

/** The aligned words, each with its partner. */
export function linksOf(found: Found, stemOfForm: Uint32Array): Link[] {
  const [target, source] = [found.target, found.source].map(({ document, tokens }) => new Excerpt(document, tokens));
  const [targetForms, sourceForms] = [found.target.document.forms(), found.source.document.forms()];
  return Array.from({ length: found.pairs.length / 2 }, (_, i) => {
    const [inTarget, inSource] = found.pairs.slice(2 * i, 2 * i + 2);
    const [a, b] = [targetForms[inTarget], sourceForms[inSource]];
    const kind = a === b ? 'same word' : stemOfForm[a] === stemOfForm[b] ? 'same stem' : 'similar spelling';
    return { kind, target: target.mark(inTarget), source: source.mark(inSource) };
  });
}

/** With what the notebook says of each. Only pairs of texts that it mentions are looked up. */
export async function withVerdicts<Pair extends Sides<Spot>>(
  call: Call,
  pairs: Pair[],
  unsaved?: Unsaved,
): Promise<Judged<Pair>[]> {
  const entries = await notebookMethods.notebook(call, { unsaved });
  const mentioned = new Set(entries.flatMap(({ target, source }) => [target.passage?.id, source.passage?.id]));
  return pairs.map((pair) => {
    const { target, source } = pair;
    const mayHaveEntry = [target, source].every(({ document }) => mentioned.has(document.info.id));
    const entry = mayHaveEntry
      ? entryCovering(entries, { target: placeOf(target), source: placeOf(source) })
      : undefined;
    return { ...pair, verdict: entry?.verdict ?? null };
  });
}
