import { UserError } from '../../base/user-error';
import { Follower, type HeldPlace } from '../../context/anchor/follow';
import { Texts } from '../../context/anchor/texts';
import type { Call } from '../../context/call';
import { resolveDocuments, type DocumentQuery } from '../../context/selection';
import { showsFileLines } from '../../corpus/formats';
import { overlaps } from '../../language/span';
import type { Range } from '../../store/place';

/** A line of verse or a sentence. */
export interface ReadingLine {
  /** Only where a citation begins. */
  locus: string | null;
  /** In pieces, each with the numbers of the marks that cover it. */
  pieces: { text: string; marks: number[]; inPassage: boolean }[];
}

export interface Surroundings {
  lines: ReadingLine[];
  hasEarlier: boolean;
  hasLater: boolean;
}

/** The lines of verse or sentences that a range of the editor shows. */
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

const NUMBERS = /^(?: [$£€]?\d[\d.,:%–-]*)*/;

/** A passage with at least so many words before and after it, in whole lines or sentences, as the text now stands. */
export async function surroundings(
  call: Call,
  { passage, before, after, ...params }: { passage: HeldPlace; marks: Range[]; before: number; after: number },
): Promise<Surroundings> {
  const follower = new Follower(new Texts(await call.corpus()));
  const now = follower.place(passage);
  if (!now) throw new UserError('This passage has since been changed or removed. Update the report to read on.');
  const { document } = now;
  const tokens = document.tokensOfSpan(now.span);
  const first = document.passageOf(Math.max(0, tokens.start - before));
  const last = document.passageOf(Math.min(document.info.words, tokens.end + after) - 1);
  const marks = params.marks.map((range) => follower.place({ ...passage, range })?.span ?? { start: 0, end: 0 });

  let previous: string | null = null;
  const lines = Array.from({ length: last - first + 1 }, (_, i): ReadingLine => {
    const own = document.tokensOfPassages(first + i, first + i + 1);
    const span = document.spanOfTokens(own);
    // Numbers are no words, but belong to the sentence that they end.
    span.end += NUMBERS.exec(document.text(span.end, span.end + 40))![0].length;
    const { text, offsetOf } = document.plainText(span);
    const edges = [now.span, ...marks]
      .flatMap(({ start, end }) => [start, end])
      .filter((at) => at > span.start && at < span.end);
    const cuts = [...new Set([span.start, ...edges, span.end])].sort((a, b) => a - b);
    const pieces = cuts.slice(1).map((end, at) => {
      const piece = { start: cuts[at], end };
      return {
        text: text.slice(offsetOf(piece.start), offsetOf(end)),
        marks: marks.flatMap((mark, index) => (overlaps(mark, piece) ? [index] : [])),
        inPassage: overlaps(now.span, piece),
      };
    });
    const line = showsFileLines(document.info.file) ? String(document.positionAt(span.start).line + 1) : null;
    const label = document.locusAt(span.start) ?? line;
    const locus = label === previous ? null : label;
    previous = label;
    return { locus, pieces };
  });
  return { lines, hasEarlier: first > 0, hasLater: last < document.stored.passageCount - 1 };
}
