import type { Span } from '../../../language/span';
import { WORDINESS } from '../../../models/meaning/table';
import type { Target } from '../searcher';

/** A selection in runs of whole passages, each of about so many words of Latin or fewer. */
export function piecesOf({ document, tokens }: Target, words: number): Span[] {
  const length = tokens.end - tokens.start;
  const count = Math.ceil(length / (words * WORDINESS[document.info.language]));
  const cuts = new Set([tokens.start]);
  for (let piece = 1; piece < count; piece++) {
    const passage = document.passageOf(tokens.start + Math.floor((piece * length) / count));
    cuts.add(Math.max(tokens.start, document.tokensOfPassages(passage, passage + 1).start));
  }
  return [...cuts].map((start, index, all) => ({ start, end: all[index + 1] ?? tokens.end }));
}
