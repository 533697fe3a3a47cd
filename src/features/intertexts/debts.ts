import type { Call } from '../../context/call';
import { stopWords } from '../../context/stop-words';
import type { DocumentInfo } from '../../corpus/model';
import type { IndexedDocument } from '../../store/document';
import { isVerseAt } from '../../store/verse';
import { byRelation, chronology } from './chronology';
import { plainTermStatistics } from './query/load-statistics';
import { Ranker } from './ranking';
import { distinct, NO_PRIOR, type Prior } from './rerank/hits';
import { SearchSpace, wholeOf, wordsIn, type Source } from './retrieve/retriever';
import type { Target } from './searcher';
import type { Debt } from './types';

/** Raise this when the counting changes, so that kept counts are made again. */
const REVISION = 2;
/** A longer work is sampled evenly. */
const MOST_WORDS = 8000;
const MOST_PASSAGES = 600;
const CANDIDATES_OF_A_PASSAGE = 8;
const BEST_MATCHES = 3;
/** Hits added to those seen and to those expected, so that a few say little. */
const SMOOTHING = 3;
/** In log odds. A quotation is worth far more than this, and so is not buried. */
const PRIOR = { least: -1, most: 3 };
/** A poet's models show in most lines. Prose quotes seldom, and its best matches mostly share only its subject. */
const TRUST = { verse: 1.2, prose: 0.3 };
/** A work is named only if it has this many hits, and is this many standard deviations above its due. */
const WORTH_NAMING = { hits: 8, zScore: 2.5, most: 8 };

/** By the id of a work: how many of the target's best matches fall in it, and how many its length would give it. */
interface Hits {
  works: Map<string, { hits: number; expected: number; passages: number }>;
  sampled: number;
  /** Of those. */
  inVerse: number;
}

async function recipe(call: Call, { work, language }: DocumentInfo) {
  const corpus = await call.corpus();
  return { name: `debts ${language} ${work}`, inputs: [REVISION, corpus.fingerprint, [...stopWords(call, language)]] };
}

/** Where the best verbal matches of a work's lines or sentences fall, in the whole corpus. It needs no word vectors. */
export async function countHits(call: Call, target: DocumentInfo): Promise<Hits> {
  const { name, inputs } = await recipe(call, target);
  return call.workspace.models.keep(name, inputs, call.job, async (job) => {
    const statistics = await plainTermStatistics(call, target.language);
    const [own, others] = [true, false].map((isOwn) =>
      statistics.documents.filter(({ info }) => (info.work === target.work) === isOwn),
    );
    const groups = byRelation(others.map(wholeOf), target);
    const ranker = new Ranker(statistics, groups, 'words');
    const works: Hits['works'] = new Map(others.map(({ info }) => [info.work, { hits: 0, expected: 0, passages: 0 }]));
    const totals = groups.map(() => 0);
    const sample = sampleOf(own);
    const effort = { proximity: groups.map(() => CANDIDATES_OF_A_PASSAGE) };
    for (const [index, passage] of sample.entries()) {
      job.report(`Learning what ${target.workTitle} draws on`, index / sample.length);
      await job.yieldOrCancel();
      ranker.rank(passage, effort, CANDIDATES_OF_A_PASSAGE).forEach((hits, group) => {
        const best = distinct(hits, BEST_MATCHES).map(({ window }) => works.get(window.document.info.work)!);
        for (const work of best) work.hits++;
        for (const work of new Set(best)) work.passages++;
        totals[group] += best.length;
      });
    }
    groups.forEach((sources, group) => {
      const rate = totals[group] / wordsIn(sources);
      for (const { document } of sources) works.get(document.info.work)!.expected += rate * document.info.words;
    });
    const inVerse = sample.filter(({ document, tokens }) => isVerseAt(document, tokens.start)).length;
    return { works, sampled: sample.length, inVerse };
  });
}

function sampleOf(documents: IndexedDocument[]): Target[] {
  const space = new SearchSpace([documents.map(wholeOf)]);
  const [passages] = space.passageCounts;
  const count = Math.min(passages, MOST_PASSAGES, Math.ceil((passages * MOST_WORDS) / wordsIn(space.groups[0])));
  return Array.from({ length: count || 0 }, (_, i) => {
    const { source, passage } = space.candidateAt(Math.floor(((i + 0.5) * passages) / count));
    return { document: source.document, tokens: source.document.tokensOfPassages(passage, passage + 1) };
  });
}

/** Unless told to `wait`, it makes do with what was last learnt. Among one work, or for a text outside the corpus, it is flat. */
export async function priorFor(
  call: Call,
  target: DocumentInfo,
  groups: Source[][],
  wait: boolean,
): Promise<{ prior: Prior; isLearnt: boolean }> {
  const hasChoice = groups.some((sources) => new Set(sources.map(({ document }) => document.info.work)).size > 1);
  if (!hasChoice || !(await call.corpus()).document(target.id)) return { prior: NO_PRIOR, isLearnt: true };
  const { name, inputs } = await recipe(call, target);
  const kept = wait
    ? { value: await countHits(call, target), isStale: false }
    : await call.workspace.models.lastKept<Hits>(name, inputs);
  const trust = TRUST[kept && 2 * kept.value.inVerse > kept.value.sampled ? 'verse' : 'prose'];
  const prior: Prior = ({ info }) => {
    const { hits = 0, expected = 0 } = kept?.value.works.get(info.work) ?? {};
    const logRatio = Math.log((hits + SMOOTHING) / (expected + SMOOTHING));
    return Math.max(PRIOR.least, Math.min(PRIOR.most, trust * logRatio));
  };
  return { prior, isLearnt: Boolean(kept && !kept.isStale) };
}

/** The earlier works in which clearly more of the best matches fall than their length would give them. */
export async function debtsOf(call: Call, target: DocumentInfo): Promise<Debt[]> {
  const corpus = await call.corpus();
  if (!corpus.document(target.id)) return [];
  const { works, sampled } = await countHits(call, target);
  return corpus.works
    .filter((work) => work.language === target.language && chronology(work, target) === 'earlier')
    .map((work) => ({ work, hits: 0, expected: 0, passages: 0, ...works.get(work.id) }))
    .filter(
      ({ hits, expected }) => hits >= Math.max(WORTH_NAMING.hits, expected + WORTH_NAMING.zScore * Math.sqrt(expected)),
    )
    .sort((a, b) => b.passages - a.passages)
    .slice(0, WORTH_NAMING.most)
    .map(({ work: { id, title, authors }, passages }) => ({ id, title, authors, share: passages / sampled }));
}
