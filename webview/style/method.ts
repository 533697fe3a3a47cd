import type { AuthorsReport } from '../../src/features/style/api';
import { whole } from '../shared/format';

const DECORRELATED_DELTA =
  'Decorrelated Delta takes the 2,000 words found in most works, steadies their frequencies by a square root, turns them into z-scores, and discounts what words share with each other, so that one habit, such as dialogue or old spelling, is not counted many times over. It then compares texts by cosine. It never looks at who wrote what.';

export const VERIFICATION =
  'Texts are compared by the words found in most works, and by the words that begin their sentences and clauses, once what words share with each other has been discounted, as in Decorrelated Delta. The passage’s own work is left out. An author’s likeness is how far they stand out from all the other authors, who serve as impostors, in standard deviations.';

const SOURCES = {
  own: 'your own list',
  'built-in': 'Lectio’s list',
  commonest: 'the words that most authors use, since Lectio has no list for this language',
};

export const overviewMethod = ({ contentFree }: AuthorsReport): string[] => [
  'Likeness, Time and Network follow Hughes, Foti, Krakauer and Rockmore, “Quantitative patterns of stylistic influence in the evolution of literature” (2012). An author is the summed counts of content-free words in the works that they wrote alone, as shares of 1. Two authors differ by the symmetrised Kullback–Leibler divergence d = ½[KL(P‖Q) + KL(Q‖P)], in nats, and their similarity is exp(−d/0.5). Shares are smoothed towards what is usual, and d allows for their uncertainty, so that a short text is neither odd nor typical merely for being short.',
  'An author’s year is the midpoint of their life, or else the median year of their works. Their neighbours are those above the 0.998 quantile of their own similarities, and at least one. The mean gap to neighbours is tested against 500 shufflings of the years, so p is never below 0.002. Bands are two standard deviations of 500 bootstrap samples. Likeness is not proof of influence: genre, spelling and editors move these words too.',
  `${DECORRELATED_DELTA} Cosine Delta (1,000 words) and Burrows’s Delta (300) are the classic measures on the commonest words. The tree is Ward’s, with support from 100 resamplings of the words; the map shows the first two principal components of the z-scores.`,
  ...(contentFree
    ? [
        `The ${whole(contentFree.words.length)} content-free words found here, from ${SOURCES[contentFree.source]}: ${contentFree.words.join(', ')}.`,
      ]
    : []),
];
