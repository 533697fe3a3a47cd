import type { Call } from '../../../context/call';
import { stopWords } from '../../../context/stop-words';
import { foldSpelling } from '../../../language/vocabulary';
import type { Study } from '../study';
import type { Reason } from '../wording/model';

/** Tells whether a phrase begins or ends with one of the scholar's stop words. */
export function stopTest(call: Call, { lexicon }: Study): (reason: Reason) => boolean {
  const stopped = stopWords(call, lexicon.language);
  return ({ phrase }) => {
    const words = phrase.split(/[\s\p{Pd}]+/u);
    return [words[0], words.at(-1)!].some((word) => stopped.has(foldSpelling(word, lexicon.profile)));
  };
}

/** Finds the phrases that pull a work, or a passage of it, ahead (`sign` 1) or back (−1). */
export async function reasonsIn(call: Call, study: Study) {
  const [model, isStopped] = [await study.wordingModel(call.job), stopTest(call, study)];
  return (text: { work: number; passage?: number }, sign: number, count: number): Reason[] =>
    model
      .reasons(text, sign, 2 * count)
      .filter((reason) => !isStopped(reason))
      .slice(0, count);
}
