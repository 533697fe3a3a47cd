import { UserError } from '../../base/user-error';
import type { Call } from '../../context/call';
import type { Selection } from '../../context/selection';
import { profileOf } from '../../language/languages';
import { Excerpt } from '../../store/excerpt';
import { canSearchAcross } from './across/languages';
import { searchAcross } from './across/search';
import { byRelation, relationOf } from './chronology';
import { priorFor } from './debts/debts';
import { intertextsOf } from './explain/intertexts';
import { findingsOf } from './one-language';
import { termStatistics } from './query/load-statistics';
import { passagesOf } from './query/parts';
import { Ranker } from './ranking';
import { distinct } from './rerank/hits';
import { resolveSearch } from './search';
import type { Apparatus, ApparatusLine, Intertext, Scope } from './types';

export interface ApparatusRequest {
  selection: Selection;
  scope?: Scope;
  /** The most parallels of each kind for a line. */
  top?: number;
}

const CANDIDATES_OF_A_LINE = { postings: 200, proximity: 40 };
const MOST_LINES = 5000;
/** Results of each group among which copies are looked for. */
const FOLDED_AMONG = 12;

/** A single word in common seldom makes a parallel, but a line's best source is worth a look even so. */
function isWorthListing({ relation, evidence: { links, strength } }: Intertext, rank: number): boolean {
  const fewestLinks = relation === 'sources' && !rank ? 1 : 2;
  return strength !== null || links.length >= fewestLinks;
}

/** Each line of verse or sentence of the selection, searched for by itself. */
export async function apparatus(
  call: Call,
  { selection, scope = { kind: 'all' }, top = 3 }: ApparatusRequest,
): Promise<Apparatus> {
  const { target, sources, notes } = await resolveSearch(call, selection, scope);
  const { info } = target.document;
  const passages = passagesOf(target);
  if (passages.length > MOST_LINES) {
    const [most, asked] = [MOST_LINES, passages.length].map((count) => count.toLocaleString('en'));
    throw new UserError(
      `An apparatus takes at most ${most} lines or sentences, and the selection has ${asked}. Select one book at a time.`,
    );
  }
  const groupsIn = (language: string) =>
    byRelation(
      sources.filter(({ document }) => document.info.language === language),
      info,
    );
  const groups = groupsIn(info.language);
  const others = [...new Set(sources.map(({ document }) => document.info.language))].filter(
    (each) => each !== info.language,
  );
  // Other languages take several times as long, so they are searched only where their works are named.
  const isNamed = scope.kind === 'glob' || scope.kind === 'chosen';
  const across = others.filter((language) => isNamed && canSearchAcross(info.language, language)).map(groupsIn);
  if (across.length < others.length) {
    notes.push(
      isNamed
        ? 'Some of these works were not searched: Lectio searches across languages only among Ancient Greek, Latin and English.'
        : `Only texts in ${profileOf(info.language).name} were searched. For those in other languages, choose the works to look in.`,
    );
  }
  const [{ statistics }, { prior }] = await Promise.all([
    termStatistics(call, info.language, true),
    priorFor(call, info, groups, true),
  ]);
  const ranker = new Ranker(statistics, groups, 'fused', prior);
  const effort = {
    postings: ranker.shared(CANDIDATES_OF_A_LINE.postings, 4 * top),
    proximity: ranker.shared(CANDIDATES_OF_A_LINE.proximity, CANDIDATES_OF_A_LINE.proximity / 2),
  };

  const lines: ApparatusLine[] = [];
  for (const passage of passages) {
    call.job.report('Reading line by line', lines.length / passages.length);
    await call.job.yieldOrCancel();
    const excerpt = new Excerpt(passage.document, passage.tokens);
    const findings = findingsOf(
      ranker.rankAndJudge(passage, effort).map((hits) => distinct(hits)),
      passage,
      top + 1,
      Math.max(FOLDED_AMONG, 2 * top),
    );
    const { locus, line } = excerpt.passage;
    const entry: ApparatusLine = {
      locus,
      line,
      target: excerpt.passage,
      sources: [],
      sameWork: [],
      reception: [],
      unordered: [],
    };
    for (const each of across)
      findings.push(
        ...(await searchAcross(call, { target: passage, groups: each, count: top, method: 'fused' })).groups,
      );
    for (const group of findings) {
      const listed = intertextsOf(group.slice(0, top + 1), excerpt, info).filter(isWorthListing);
      if (listed.length) entry[relationOf(group[0].document.info, info)].push(...listed.slice(0, top));
    }
    lines.push(entry);
  }
  return { target: new Excerpt(target.document, target.tokens).passage, lines, notes };
}
