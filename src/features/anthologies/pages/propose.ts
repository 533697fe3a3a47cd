import type { ScannedVolume } from '../../../corpus/readers/extracted-features';
import { namesApparatus } from '../apparatus';
import { shareOneCast } from '../cast';
import { bestStarts, marginals, scoresOf } from '../model/chain';
import { GAP, rowOf, type Weights } from '../model/weights';
import { asOneWork, setAsideMatter, type Proposal, type ProposedPart } from '../proposal';
import { evidenceOf } from './evidence';
import { lastPageOf } from './layout';
import { isHeadnote, isMatter } from './matter';
import { paperFeatures } from './paper';
import { Titles } from './titles';

/** Divides a volume of word counts into stories, and sets its front and back matter aside. */
export function proposeByPages({ pages, metadata }: ScannedVolume, weights: Weights): Proposal {
  const { leaves, contents, main, candidates, cues, casts } = evidenceOf(pages);
  const scores = scoresOf(cues.map(rowOf), rowOf(weights));
  // The main matter must begin with something, so only the pages after its first are in question.
  const later = scores.subarray(1);
  const probabilities = [1 / (1 + Math.exp(-scores[0])), ...marginals(later, GAP).probabilities];
  const starts = candidates.length ? [0, ...bestStarts(later, GAP).map((i) => i + 1)] : [];

  const titles = new Titles(leaves, contents, metadata);
  const parts = starts.map((start, i): ProposedPart => {
    const first = candidates[start];
    const last = lastPageOf(leaves, first, candidates[starts[i + 1]] ?? main.end);
    const title = titles.of({ start: first, end: last + 1 });
    const setAside = starts.length > 1 && (namesApparatus(title) || isHeadnote(leaves.slice(first, last + 1)));
    return { start: leaves[first].seq, end: leaves[last].seq, title, setAside, confidence: probabilities[start] };
  });
  setAsideMatter(parts, ({ start, end }) =>
    isMatter(
      leaves.filter(({ seq }) => seq >= start && seq <= end),
      leaves,
    ),
  );

  const stories = starts.filter((_, i) => !parts[i].setAside);
  const end = starts[parts.findLastIndex(({ setAside }) => !setAside) + 1] ?? candidates.length;
  const calledChapters = stories.filter((start) => cues[start].chapter).length > 0.75 * stories.length;
  // Linked stories share their characters too, so a volume catalogued as stories is always split.
  const calledStories = /\b(stories|tales|anthology)\b/i.test(metadata.title ?? '') && !calledChapters;
  const isOneWork =
    stories.length > 1 &&
    !calledStories &&
    (shareOneCast(casts, stories, end, calledChapters ? 0.5 : 0.1) ?? calledChapters);
  const kept = isOneWork ? asOneWork(parts, metadata.title ?? '') : parts;
  const after = leaves[main.end];
  const backMatter = after
    ? [{ start: after.seq, end: pages.at(-1)!.seq, title: '', setAside: true, confidence: 0 }]
    : [];

  const confidences = new Map(candidates.map((at, i) => [at, probabilities[i]]));
  const steps = paperFeatures(pages).map(({ headers: [likeness] }, at) => ({
    at: leaves[at].seq,
    length: leaves[at].tokens,
    likeness: leaves[at].header.length ? likeness : null,
    confidence: confidences.get(at) ?? 0,
  }));
  return { parts: [...kept, ...backMatter], chapters: isOneWork ? [...parts, ...backMatter] : [], steps };
}
