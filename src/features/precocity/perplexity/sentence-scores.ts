import { spellingAt, weighedSentences } from '../explain/sentences';
import type { Piece } from '../passages';
import type { PeriodModel } from './period-model';
import type { Side } from '../comparison/timeline';

type Models = Record<Side, PeriodModel>;

/** For each word in its context, the log of how many times likelier the future model finds it than the past one. */
function logOdds({ past, future }: Models, piece: Piece): Float64Array {
  const later = future.surprisals(piece);
  return past.surprisals(piece).map((surprisal, i) => surprisal - later[i]);
}

/** A word that neither period has, or that is pooled with others, has odds that say nothing of the word itself. */
const hasOwnOdds = ({ past, future }: Models, form: number): boolean => past.hasSeen(form) || future.hasSeen(form);

/** Each sentence's precocity, by the same formula as a passage's, and each word's odds. */
export function sentenceScores(models: Models, piece: Piece) {
  const { document } = piece;
  const [forms, odds] = [document.forms(), logOdds(models, piece)];
  return weighedSentences(piece, odds).map(({ start, end, sum }) => ({
    start,
    end,
    // 2(a − b)/(a + b) = 2 tanh((log a − log b)/2)
    precocity: 2 * Math.tanh(sum / (end - start) / 2),
    words: Array.from(forms.subarray(start, end), (form, i) => ({
      word: spellingAt(document, start + i),
      timesLikelierLater: hasOwnOdds(models, form) ? Math.exp(odds[start + i - piece.start]) : null,
    })),
  }));
}
