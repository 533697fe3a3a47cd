import type { Call } from '../../../context/call';
import { stopWords } from '../../../context/stop-words';
import { meaningLexicon } from '../../../models/meaning/lexicon';
import { hasMeaningTable } from '../../../models/meaning/table';
import type { LanguagePair } from './terms';

export const canSearchAcross = (from: string, to: string): boolean => hasMeaningTable(from) && hasMeaningTable(to);

export async function languagePair(call: Call, from: string, to: string): Promise<LanguagePair> {
  const corpus = await call.corpus();
  const words = [];
  for (const language of [from, to]) {
    words.push(meaningLexicon(corpus.lexicon(language)));
    await call.job.yieldOrCancel();
  }
  return { from: words[0], to: words[1], stopWords: stopWords(call, from) };
}
