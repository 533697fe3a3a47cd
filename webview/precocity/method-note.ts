import { counted, percent, whole } from '../shared/format';
import type { Report } from './report';

const WHITENED =
  'Distance is cosine distance, once what contemporaries differ in has been discounted (whitening). Each year weighs the same.';

function representationNote({ representation, tuning, published, perplexities }: Report): string {
  if (perplexities)
    return 'Novelty and transience are perplexities computed elsewhere, and precocity is 2·(past − future)/(past + future).';
  if (representation === 'perplexity' && !published)
    return 'Passages of up to 512 words are scored by their words and short phrases: each by the log of how much commoner it is among later authors than among earlier ones, as far as the authors agree. Each author weighs the same, letters that transcriptions confuse count as one, and what contemporaries differ in, such as genre, is discounted. Novelty and transience are the perplexities that this gives, and precocity is 2·(past − future)/(past + future).';
  if (representation === 'topics' && !published)
    return `Passages of 512 words or more are mixtures of topics. ${WHITENED}`;
  if (representation === 'topics')
    return 'Passages of 512 words or more are mixtures of topics. Distance is KL divergence in nats, with the passage as the reference distribution. Each year weighs the same.';
  if (representation === 'perplexity')
    return 'Passages of up to 512 words are read by two smoothed bigram models of equal size and one vocabulary, of an earlier and a later period. Novelty and transience are the two perplexities, and precocity is 2·(past − future)/(past + future). The paper fine-tuned RoBERTa instead.';
  const tuned = tuning?.steps
    ? `A linear projection was tuned on ${counted(tuning.pairs, 'pair')} of neighbouring passages, with personal names swapped; of ${whole(tuning.heldOut)} held out to choose when to stop, ${percent(tuning.foundAfter / tuning.heldOut)} picked out their neighbour, against ${percent(tuning.foundBefore / tuning.heldOut)} before.`
    : `The vectors were not tuned${tuning ? ', since tuning did not improve them' : tuning === null ? ', since the corpus has too few passages' : ''}.`;
  return `Passages of up to 512 words are vectors. ${published ? 'Distance is cosine distance. Each year weighs the same.' : WHITENED} ${tuned}`;
}

export function methodNote(report: Report) {
  const { window, works, scholarship, nearestOnly, workScore, leastAuthors, published, windowReason } = report;
  const trimmed = works.filter((work) => work.endsDropped);
  return [
    `After Griebel and others, “Locating the Leading Edge of Cultural Change” (2024). A passage’s novelty is its mean distance from the ${counted(window, 'year')} before it, its transience that from the years after, and its precocity the difference. ${windowReason ?? ''} Its own year is left out, and so is boilerplate that many works begin or end with. A high score says that a text looks later than its date, not that it caused what followed.`,
    `${representationNote(report)}${nearestOnly ? ' Only the nearest 5% of each year’s passages count.' : ''}`,
    `A work is not compared with works that share an author, nor with passages that have six of its words in quotation marks${published ? '' : ' (eight, of a book)'}${scholarship ? ' or name its author' : ''}; ${counted(report.quoted, 'work')} had such passages. ${published ? `It is scored only where the corpus spans the whole window, with ${leastAuthors} other authors on either side.` : 'It is scored wherever another author wrote before it and another after it. Zero is what is usual at its date, and in its genre where the metadata names one.'}`,
    `A work’s score is the mean of ${workScore === 'top quarter' ? 'its top quarter of passages, which favours long works' : 'all its passages'}. Its standing and rank compare that score with works of similar date and length.${trimmed.length ? ` The first and last tenth of ${counted(trimmed.length, 'work')} were left out of the score.` : ''}`,
    works[0].rankRange !== null &&
      'The range of a rank comes from scoring against each half of the authors in turn. A work with few authors on a side has a wider range, and is drawn towards the middle.',
    report.hasEvidence &&
      'The p of a regression is the largest of three: with the works taken as independent, with each author counted once, and with each period given its own level.',
  ];
}
