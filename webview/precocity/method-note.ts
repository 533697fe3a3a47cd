import { counted, percent, whole } from '../shared/format';
import type { Report } from './report';

function representationNote({ representation, tuning }: Report): string {
  if (representation === 'topics')
    return 'Passages of 512 words or more are mixtures of topics. Distance is KL divergence in nats, with the passage as the reference distribution. Each year weighs the same.';
  if (representation === 'perplexity')
    return 'Passages of up to 512 words are read by two smoothed bigram models of equal size and one vocabulary, of an earlier and a later period. Novelty and transience are the two perplexities, and precocity is 2·(past − future)/(past + future). The paper fine-tuned RoBERTa instead.';
  const tuned = tuning?.steps
    ? `A linear projection was tuned on ${counted(tuning.pairs, 'pair')} of neighbouring passages, with personal names swapped; of ${whole(tuning.heldOut)} held out to choose when to stop, ${percent(tuning.foundAfter / tuning.heldOut)} picked out their neighbour, against ${percent(tuning.foundBefore / tuning.heldOut)} before.`
    : `The vectors were not tuned${tuning ? ', since tuning did not improve them' : tuning === null ? ', since the corpus has too few passages' : ''}.`;
  return `Passages of up to 512 words are vectors, and distance is cosine distance. Each year weighs the same. ${tuned}`;
}

export function methodNote(report: Report): string[] {
  const { window, works, scholarship, nearestOnly, workScore, leastAuthors } = report;
  const [quoted, trimmed] = [works.filter((work) => work.isQuoted), works.filter((work) => work.endsDropped)];
  return [
    `After Griebel and others, “Locating the Leading Edge of Cultural Change” (2024). A passage’s novelty is its mean distance from the ${counted(window, 'year')} before it, its transience that from the years after, and its precocity the difference. Its own year is left out. A high score says that a text looks later than its date, not that it caused what followed.`,
    `${representationNote(report)}${nearestOnly ? ' Only the nearest 5% of each year’s passages count.' : ''}`,
    `A work is not compared with works that share an author, nor with passages that have six of its words in quotation marks${scholarship ? ' or name its author' : ''}; ${counted(quoted.length, 'work')} had such passages. It is scored only where the corpus spans the whole window, with ${leastAuthors} other authors on either side.`,
    `A work’s score is the mean of ${workScore === 'top quarter' ? 'its top quarter of passages, which favours long works' : 'all its passages'}. Its standing and rank compare that score with works of similar date and length.${trimmed.length ? ` The first and last tenth of ${counted(trimmed.length, 'work')} were left out of the score.` : ''}`,
    'The p of a regression is the largest of three: with the works taken as independent, with each author counted once, and with each period given its own level.',
  ];
}
