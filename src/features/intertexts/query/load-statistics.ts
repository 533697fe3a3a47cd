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

const loaded = new WeakMap<Lexicon, LoadedStatistics & { key: string }>();

/** What a search knows of a language's words. Unless told to `wait`, it makes do with the vectors that there are. */
export async function termStatistics(call: Call, language: string, wait: boolean): Promise<LoadedStatistics> {
  const lexicon = (await call.corpus()).lexicon(language);
  const stops = stopWords(call, language);
  const glossary = await dictionary(call, language);
  const key = JSON.stringify([call.seed, [...stops], glossary?.fingerprint]);
  const known = loaded.get(lexicon);
  if (known?.key === key && !(wait && known.lack)) return known;

  const kept = wait
    ? { vectors: await wordVectors(call, language), isStale: false }
    : await lastWordVectors(call, language);
  // Another call may have waited for the same vectors.
  const latest = loaded.get(lexicon);
  if (latest?.key === key && !latest.lack) return latest;
  const lack = !kept
    ? 'These results rest on shared words and spelling alone: Lectio had not finished learning which words are related.'
    : kept.isStale
      ? 'The related words in these results were learnt before the latest changes to the texts.'
      : undefined;
  const lemmas = glossary && (await Lemmas.of(lexicon, glossary, call.job));
  const ready = {
    key,
    lack,
    statistics: new TermStatistics(
      lexicon,
      await documentsIn(call, language),
      stops,
      kept && new VectorSpace(kept.vectors),
      lemmas,
    ),
  };
  // Another call may have finished learning the vectors meanwhile.
  if (!lack || loaded.get(lexicon) === known) loaded.set(lexicon, ready);
  return ready;
}

const withoutVectors = new WeakMap<Lexicon, { key: string; statistics: TermStatistics }>();

/** Without vectors or a dictionary, for what neither uses nor waits for them. */
export async function plainTermStatistics(call: Call, language: string): Promise<TermStatistics> {
  const lexicon = (await call.corpus()).lexicon(language);
  const stops = stopWords(call, language);
  const key = [...stops].join();
  if (withoutVectors.get(lexicon)?.key !== key)
    withoutVectors.set(lexicon, {
      key,
      statistics: new TermStatistics(lexicon, await documentsIn(call, language), stops),
    });
  return withoutVectors.get(lexicon)!.statistics;
}

const documentsIn = async (call: Call, language: string) =>
  (await call.corpus()).documents.filter(({ info }) => info.language === language && info.words);
