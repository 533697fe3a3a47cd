import type { Spot } from '../../../context/anchor/anchor';
import { Follower, type HeldDocument } from '../../../context/anchor/follow';
import { Texts, type Unsaved } from '../../../context/anchor/texts';
import type { Call } from '../../../context/call';
import type { IndexedDocument } from '../../../store/document';
import type { Place, Range } from '../../../store/place';
import type { Found } from '../credit';
import type { Sides } from '../../compare/api';
import { quotedPassages } from './passages';
import { placeOf, withVerdicts } from './quotation';

/** The last trace that the panel showed, kept in the index so that the margin needs no search after a restart. */
interface LastTrace {
  documents: HeldDocument[];
  quotations: Sides<{ document: number; range: Range }>[];
}

export interface MarginNote {
  range: Range;
  works: number;
  /** The first quotation in each of the earliest works. */
  first: Place[];
}

const NAME = 'last trace';
const MOST_NAMED = 6;

export async function keepForMargin(call: Call, found: Found[]): Promise<void> {
  const numbers = new Map<IndexedDocument, number>();
  const held = ({ document, tokens }: Spot) => {
    if (!numbers.has(document)) numbers.set(document, numbers.size);
    const span = { start: document.offsetOfToken(tokens.start), end: document.offsetOfToken(tokens.end - 1) + 1 };
    return { document: numbers.get(document)!, range: document.rangeOf(span) };
  };
  const quotations: LastTrace['quotations'] = [];
  for (const { target, source, isFromThirdText } of found) {
    if (!isFromThirdText) quotations.push({ target: held(target), source: held(source) });
    await call.job.yieldOrCancel();
  }
  const documents = [...numbers.keys()].map(({ info: { file, id }, stored: { digest } }) => ({ file, id, digest }));
  await call.workspace.models.save(NAME, { documents, quotations } satisfies LastTrace);
}

/** The passages of a file that the last trace found quoted, wherever edits and renames have since moved them. */
export async function quotedIn(
  call: Call,
  { file, id, unsaved }: { file: string; id?: string; unsaved?: Unsaved },
): Promise<MarginNote[]> {
  const last = await call.workspace.models.load<LastTrace>(NAME);
  if (!last) return [];
  const texts = new Texts(await call.corpus(), unsaved);
  const follower = new Follower(texts);
  const shown = new Set(texts.current(file).filter(({ info }) => id === undefined || info.id === id));
  const isShown = new Map<number, boolean>();
  const spotOf = ({ document, range }: LastTrace['quotations'][number]['source']): Spot | undefined => {
    const now = follower.place({ ...last.documents[document], range });
    return now && { document: now.document, tokens: now.document.tokensOfSpan(now.span) };
  };
  const pairs: Sides<Spot>[] = [];
  for (const quotation of last.quotations) {
    const { document } = quotation.source;
    if (!isShown.has(document)) isShown.set(document, shown.has(follower.document(last.documents[document])!));
    if (!isShown.get(document)) continue;
    const [target, source] = [spotOf(quotation.target), spotOf(quotation.source)];
    if (target && source) pairs.push({ target, source });
    await call.job.yieldOrCancel();
  }
  const counted = (await withVerdicts(call, pairs, unsaved)).filter(({ verdict }) => verdict !== 'rejected');
  return quotedPassages(counted, false).map(({ document, tokens, works, quotations }) => {
    const first = quotations.filter(
      ({ target }, at) => target.document.info.work !== quotations[at - 1]?.target.document.info.work,
    );
    return {
      range: document.rangeOf(document.spanOfTokens(tokens)),
      works,
      first: first.slice(0, MOST_NAMED).map(({ target }) => placeOf(target)),
    };
  });
}
