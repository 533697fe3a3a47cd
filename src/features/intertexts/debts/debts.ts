import type { Call } from '../../../context/call';
import { stopWords } from '../../../context/stop-words';
import type { DocumentInfo } from '../../../corpus/model';
import type { IndexedDocument } from '../../../store/document';
import { isVerseAt } from '../../../store/verse';
import { byRelation, chronology } from '../chronology';
import { plainTermStatistics } from '../query/load-statistics';
import { NO_PRIOR, type Prior } from '../rerank/hits';
import { SearchSpace, wholeOf, wordsIn, type Source } from '../retrieve/retriever';
import type { Target } from '../searcher';
import type { Debt } from '../types';
import { NO_HITS, type Counts } from './counts';
import { countEchoes } from './echoes';
import { countQuotations } from './quotations';

/** Raise this when the counting changes, so that kept counts are made again. */
const REVISION = 3;
/** A longer work is sampled evenly. */
const MOST_WORDS = 8000;
const MOST_PASSAGES = 600;

/**
 * `smoothing` hits are added to those seen and those expected, so that a few say little. The prior is in log odds,
 * and a quotation is worth far more than its `most`. A work is named only if it has the `fewestNamed` hits.
 */
const BY_EVIDENCE = {
  echoes: { smoothing: 3, weight: 1.2, most: 3, fewestNamed: 8 },
  quotations: { smoothing: 1, weight: 1, most: 1.5, fewestNamed: 5 },
};
const LEAST_PRIOR = -1;
/** Standard deviations above its due. */
const LEAST_Z_SCORE = 2.5;
const MOST_NAMED = 8;

type Learnt = Counts & Pick<Debt, 'evidence'>;

async function recipe(call: Call, { work, language }: DocumentInfo) {
  const corpus = await call.corpus();
  return {
    name: `works drawn on ${language} ${work}`,
    inputs: [REVISION, corpus.fingerprint, [...stopWords(call, language)]],
  };
}

/** Counts a poem's echoes, or the quotations in prose, in the whole corpus. It needs no word vectors. */
async function learn(call: Call, target: DocumentInfo): Promise<Learnt> {
  const { name, inputs } = await recipe(call, target);
  return call.workspace.models.keep(name, inputs, call.job, async (job): Promise<Learnt> => {
    const statistics = await plainTermStatistics(call, target.language);
    const [own, others] = [true, false].map((isOwn) =>
      statistics.documents.filter(({ info }) => (info.work === target.work) === isOwn),
    );
    const groups = byRelation(others.map(wholeOf), target);
    const sample = sampleOf(own);
    const inVerse = sample.filter(({ document, tokens }) => isVerseAt(document, tokens.start));
    const message = `Learning what ${target.workTitle} draws on`;
    return 2 * inVerse.length > sample.length
      ? { evidence: 'echoes', ...(await countEchoes(statistics, sample, groups, job, message)) }
      : { evidence: 'quotations', ...(await countQuotations(statistics.lexicon, own, groups, job, message)) };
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

const priorOf =
  ({ works, evidence }: Learnt): Prior =>
  ({ info }) => {
    const { smoothing, weight, most } = BY_EVIDENCE[evidence];
    const { hits, expected } = works.get(info.work) ?? NO_HITS;
    return Math.max(LEAST_PRIOR, Math.min(most, weight * Math.log((hits + smoothing) / (expected + smoothing))));
  };

/** Unless told to `wait`, it makes do with what was last learnt. Among one work, or for a text outside the corpus, it is flat. */
export async function priorFor(
  call: Call,
  target: DocumentInfo,
  groups: Source[][],
  wait: boolean,
): Promise<{ prior: Prior; isLearnt: boolean }> {
  const hasChoice = groups.some((sources) => new Set(sources.map(({ document }) => document.info.work)).size > 1);
  if (!hasChoice || !(await call.corpus()).document(target.id)) return { prior: NO_PRIOR, isLearnt: true };
  if (wait) return { prior: priorOf(await learn(call, target)), isLearnt: true };
  const { name, inputs } = await recipe(call, target);
  const kept = await call.workspace.models.lastKept<Learnt>(name, inputs);
  return { prior: kept ? priorOf(kept.value) : NO_PRIOR, isLearnt: Boolean(kept && !kept.isStale) };
}

/** The earlier works that have clearly more hits than their length would give them. */
export async function debtsOf(call: Call, target: DocumentInfo): Promise<Debt[]> {
  const corpus = await call.corpus();
  if (!corpus.document(target.id)) return [];
  const { works, passages: among, evidence } = await learn(call, target);
  const { fewestNamed } = BY_EVIDENCE[evidence];
  return corpus.works
    .filter((work) => work.language === target.language && chronology(work, target) === 'earlier')
    .map((work) => ({ work, ...(works.get(work.id) ?? NO_HITS) }))
    .filter(({ hits, expected }) => hits >= Math.max(fewestNamed, expected + LEAST_Z_SCORE * Math.sqrt(expected)))
    .sort((a, b) => b.hits - a.hits)
    .slice(0, MOST_NAMED)
    .map(({ work: { id, title, authors }, passages }) => ({ id, title, authors, evidence, passages, among }));
}
