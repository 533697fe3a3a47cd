import type { IndexedDocument } from '../../../store/document';
import { eachMatch, type Matches } from '../align/matches';
import type { Pause } from '../align/text';

const REACH = 24;
/** Most matches have no mark before them, and this test is several times quicker than the next. */
const ANY_OPENING = /["“„'‘«]/;
/** The marks may enclose one word more than the match, on either side. */
const OPENING = /(?<=^|[\s(:—-])["“„'‘«] ?(?:\p{L}+\s+)?$/u;
const CLOSING = /^(?:\s+\p{L}+)?[.,;:!?]*(?:["”“'’]| ?»)(?!\p{L})/u;
/** A mark that opens after these is more likely a quotation's than a speech's. */
const WITHIN_SENTENCE = /[\p{L},:;][^\S\n]*\n?[^\S\n]*$/u;

function readerOf(document: IndexedDocument) {
  const { body } = document.stored;
  return { document, text: document.text(body.start, body.end), base: body.start, ...document.tokenOffsets() };
}

/** For each match, from 0 to 3: quotation marks open it within a sentence, close it, and enclose it. */
export async function quotationMarks({ target, matches }: Matches, pause: Pause): Promise<Float32Array> {
  const marks = new Float32Array(matches.length);
  let reader: ReturnType<typeof readerOf> | undefined;
  await eachMatch(matches, pause, ({ target: { start, end }, targetPiece }, index) => {
    const { document } = target.pieces[targetPiece];
    if (reader?.document !== document) reader = readerOf(document);
    const { text, base, starts, lengths } = reader;
    const [first, last] = [target.tokenAt(start, targetPiece), target.tokenAt(end - 1, targetPiece)];
    const [from, to] = [starts[first] - base, starts[last] + lengths[last] - base];
    const before = text.slice(Math.max(0, from - REACH), from);
    const opening = ANY_OPENING.test(before) ? OPENING.exec(before) : null;
    const closes = CLOSING.test(text.slice(to, to + REACH));
    const opensWithin = opening && WITHIN_SENTENCE.test(before.slice(0, opening.index));
    marks[index] = [opensWithin, closes, opening && closes].filter(Boolean).length;
  });
  return marks;
}
