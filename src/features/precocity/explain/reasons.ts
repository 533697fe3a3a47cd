import type { Call } from '../../../context/call';
import { stopWords } from '../../../context/stop-words';
import { topIndices } from '../../../numeric/arrays';
import { SIDES } from '../comparison/timeline';
import { textOfPiece, type Piece } from '../passages';
import type { Study } from '../study';
import { countOf, termOf } from '../wording/grams';
import { examplesOf } from './examples';

const REASON = { leastRatio: 1.8, leastTrust: 0.4, leastUses: 3, chanceUses: 0.2, phraseBonus: 2 };

/** A word or phrase that a text shares with one side more than with the other. */
export interface Reason {
  /** As the text spells it. */
  phrase: string;
  /** In the text. */
  uses: number;
  /** Uses in a million words of the other authors' works that it is compared with. */
  earlier: number;
  later: number;
  /** `5× as common later`, or `only in later texts`. */
  change: string;
}

function changeOf(earlier: number, later: number): string {
  const side = later > earlier ? 'later' : 'earlier';
  const times = Math.max(earlier, later) / Math.min(earlier, later);
  return times === Infinity ? `only in ${side} texts` : `${Number(times.toPrecision(2))}× as common ${side}`;
}

const labelOf = (piece: Piece) =>
  textOfPiece(piece)
    .replace(/-\s+/g, '')
    .replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{N}\p{M}]+$/gu, '');

/** Finds the phrases that most pull a work, or one passage of it, ahead (`sign` 1) or back (−1). */
export async function reasonsIn(call: Call, { wordingModel, lexicon }: Study, job = call.job) {
  const [model, stopped] = [await wordingModel(job), stopWords(call, lexicon.language)];
  return ({ work, passage }: { work: number; passage?: number }, sign: number, count: number): Reason[] => {
    const contrast = model.facing(work);
    if (!contrast) return [];
    const { terms, passages } = model;
    const [far, near] = sign > 0 ? SIDES : SIDES.toReversed();
    const { bag, words } = passage === undefined ? model.references[work] : model.partOf(passage);
    const strengths = new Float32Array(bag.length).map((_, at) => {
      const term = termOf(bag[at]);
      if (!terms.isContent[term] || contrast.uses(term, near) < REASON.leastUses) return 0;
      const usual = (contrast.uses(term, far) + 1) / contrast.words(far);
      const ratio = contrast.uses(term, near) / contrast.words(near) / usual;
      if (ratio < REASON.leastRatio || contrast.trust(term) < REASON.leastTrust) return 0;
      // A long work has nearly every word, so what counts is how far it outruns the other side, and chance.
      const excess = Math.sqrt(countOf(bag[at])) - Math.sqrt(usual * words + REASON.chanceUses);
      const bonus = terms.lengths[term] > 1 ? REASON.phraseBonus : 1;
      return Math.max(0, excess) * sign * contrast.weight(term) * bonus;
    });
    const entries = topIndices(strengths, 4 * count, 0).map((at) => bag[at]);
    const pieces = passage === undefined ? passages.piecesOf(work) : [passages.piece(passage)];
    const telling = new Set(bag.filter((_, at) => strengths[at] > 0).map(termOf));
    const examples = examplesOf(terms, entries.map(termOf), pieces, telling);
    const reasons: Reason[] = [];
    const given: string[] = [];
    for (const entry of entries) {
      const example = examples.get(termOf(entry));
      if (!example) continue;
      const forms = [...example.document.forms().subarray(example.start, example.end)];
      if ([forms[0], forms.at(-1)!].some((form) => stopped.has(lexicon.forms.word(form)))) continue;
      // "Jobs" says nothing more after "job", or after "new jobs".
      const stems = ` ${forms.map((form) => lexicon.stemOfForm[form]).join(' ')} `;
      if (given.some((other) => other.includes(stems) || stems.includes(other))) continue;
      given.push(stems);
      const [earlier, later] = SIDES.map((side) => (1e6 * contrast.uses(termOf(entry), side)) / contrast.words(side));
      reasons.push({
        phrase: labelOf(example),
        uses: countOf(entry),
        earlier,
        later,
        change: changeOf(earlier, later),
      });
      if (reasons.length === count) break;
    }
    return reasons;
  };
}
