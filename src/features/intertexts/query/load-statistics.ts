import type { Call } from '../../../context/call';
import { stopWords } from '../../../context/stop-words';
import { dictionary } from '../../../models/latin-lexicon';
import { lastWordVectors, wordVectors } from '../../../models/vectors/corpus-vectors';
import { VectorSpace } from '../../../models/vectors/vector-space';
import type { Lexicon } from '../../../store/lexicon';
import { Lemmas } from './lemmas';
import { TermStatistics } from './term-statistics';

export interface LoadedStatistics {
  statistics: TermStatistics;
  /** What it still lacks, as a sentence. */
  lack?: string;
}

const spaces = new WeakMap<Lexicon, LoadedStatistics & { key: string }>();

/** What a search knows of a language's words. Unless told to `wait`, it makes do with the vectors that there are. */
export async function termStatistics(call: Call, language: string, wait: boolean): Promise<LoadedStatistics> {
  const lexicon = (await call.corpus()).lexicon(language);
  const stops = stopWords(call, language);
  const glossary = await dictionary(call, language);
  const key = JSON.stringify([call.seed, [...stops], glossary?.fingerprint]);
  const known = spaces.get(lexicon);
  if (known?.key === key && !(wait && known.lack)) return known;

  const kept = wait
    ? { vectors: await wordVectors(call, language), isStale: false }
    : await lastWordVectors(call, language);
  const lack = !kept
    ? 'These results rest on shared words and spelling alone: Lectio had not finished learning which words are related.'
    : kept.isStale
      ? 'The related words in these results were learnt before the latest changes to the texts.'
      : undefined;
  const lemmas = glossary && (await Lemmas.of(lexicon, glossary, call.job));
  const ready = {
    key,
    lack,
    statistics: new TermStatistics(lexicon, stops, kept && new VectorSpace(kept.vectors), lemmas),
  };
  // Another call may have finished learning the vectors meanwhile.
  if (!lack || spaces.get(lexicon) === known) spaces.set(lexicon, ready);
  return ready;
}

const plainSpaces = new WeakMap<Lexicon, TermStatistics>();

/** Without vectors, which the published methods neither use nor wait for. */
export async function plainTermStatistics(call: Call, language: string): Promise<TermStatistics> {
  const lexicon = (await call.corpus()).lexicon(language);
  if (!plainSpaces.has(lexicon)) plainSpaces.set(lexicon, new TermStatistics(lexicon, lexicon.profile.stopWords));
  return plainSpaces.get(lexicon)!;
}
