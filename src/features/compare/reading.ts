import { UserError } from '../../base/user-error';
import type { Call } from '../../context/call';
import { resolveDocuments, type DocumentQuery } from '../../context/selection';
import { overlaps, type Span } from '../../language/span';
import type { Range } from '../../store/place';

/** A line of verse or a sentence. */
export interface ReadingLine {
  /** Only where a citation begins. */
  locus: string | null;
  /** In pieces, each with the numbers of the marks that cover it. */
  pieces: { text: string; marks: number[] }[];
  inPassage: boolean;
}

export interface Surroundings {
  lines: ReadingLine[];
  hasEarlier: boolean;
  hasLater: boolean;
}

/** The lines of verse or sentences that a stretch of the editor shows. */
export async function passagesIn(call: Call, { range, ...query }: DocumentQuery & { range: Range }): Promise<Range[]> {
  return resolveDocuments(await call.corpus(), query).flatMap(({ document }) => {
    const tokens = document.tokensOfSpan({ start: document.offsetAt(range.start), end: document.offsetAt(range.end) });
    const ranges: Range[] = [];
    if (tokens.start === tokens.end) return ranges;
    for (let passage = document.passageOf(tokens.start); passage <= document.passageOf(tokens.end - 1); passage++) {
      ranges.push(document.rangeOf(document.spanOfTokens(document.tokensOfPassages(passage, passage + 1))));
    }
    return ranges;
  });
}

/** A passage with at least so many words before and after it, in whole lines or sentences. */
export async function surroundings(
  call: Call,
  params: Span & { id: string; marks: Range[]; before: number; after: number; corpus: string },
): Promise<Surroundings> {
  const corpus = await call.corpus();
  const document = corpus.document(params.id);
  if (!document || corpus.fingerprint !== params.corpus)
    throw new UserError('The texts have changed since they were compared. Update the comparison to read on.');
  const tokens = document.tokensOfSpan(params);
  const first = document.passageOf(Math.max(0, tokens.start - params.before));
  const last = document.passageOf(Math.min(document.info.words, tokens.end + params.after) - 1);
  const marks = params.marks.map(({ start, end }) => ({
    start: document.offsetAt(start),
    end: document.offsetAt(end),
  }));

  let previous: string | null = null;
  const lines = Array.from({ length: last - first + 1 }, (_, i): ReadingLine => {
    const own = document.tokensOfPassages(first + i, first + i + 1);
    const span = document.spanOfTokens(own);
    const { text, offsetOf } = document.plainText(span);
    const edges = marks.filter((mark) => overlaps(mark, span)).flatMap(({ start, end }) => [start, end]);
    const cuts = [...new Set([span.start, ...edges, span.end])].sort((a, b) => a - b);
    const pieces = cuts.slice(1).map((end, piece) => ({
      text: text.slice(offsetOf(cuts[piece]), offsetOf(end)),
      marks: marks.flatMap((mark, index) => (overlaps(mark, { start: cuts[piece], end }) ? [index] : [])),
    }));
    const label = document.locusAt(span.start) ?? String(document.positionAt(span.start).line + 1);
    const locus = label === previous ? null : label;
    previous = label;
    return { locus, pieces, inPassage: overlaps(own, tokens) };
  });
  return { lines, hasEarlier: first > 0, hasLater: last < document.stored.passageCount - 1 };
}
