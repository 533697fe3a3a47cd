import type { DocumentInfo } from '../../../corpus/model';
import type { Excerpt } from '../../../store/excerpt';
import { chronology, relationOf } from '../chronology';
import type { Finding } from '../searcher';
import type { Intertext } from '../types';

/** Window references are looked for among so many of the best sources. */
const AMONG_BEST = 10;
const LEAST_COMMON_WORDS = 2;

/** One group's findings, with their evidence. */
export function intertextsOf(findings: Finding[], target: Excerpt, targetInfo: DocumentInfo): Intertext[] {
  const intertexts = findings.map((finding): Intertext => {
    const { info } = finding.document;
    const { source, evidence } = finding.explain(target);
    return {
      ...source,
      score: Number(finding.score.toPrecision(6)),
      language: info.language,
      relation: relationOf(info, targetInfo),
      chronology: info.work === targetInfo.work ? 'undetermined' : chronology(info, targetInfo),
      evidence,
      copies: intertextsOf(finding.copies ?? [], target, targetInfo),
    };
  });
  if (intertexts[0]?.relation === 'sources') markWindowReferences(intertexts.slice(0, AMONG_BEST), findings);
  return intertexts;
}

/**
 * A window reference (Thomas 1986): the target has words that a source and a later one share, and looks through the
 * later to the earlier, from which it takes a further word.
 */
function markWindowReferences(intertexts: Intertext[], findings: Finding[]): void {
  const words = intertexts.map(({ evidence }) =>
    evidence.links
      .filter(({ kind, isSlight }) => kind !== 'related meaning' && !isSlight)
      .map(({ target }) => target.start),
  );
  intertexts.forEach((source, index) => {
    const between = intertexts.find((other, otherIndex) => {
      const common = words[index].filter((word) => words[otherIndex].includes(word));
      return (
        common.length >= LEAST_COMMON_WORDS &&
        (source.evidence.strength ?? other.evidence.strength) &&
        chronology(findings[index].document.info, findings[otherIndex].document.info) === 'earlier'
      );
    });
    if (!between) return;
    const { score, language, relation, chronology: order, evidence, copies, through, ...passage } = between;
    source.through = passage;
  });
}
