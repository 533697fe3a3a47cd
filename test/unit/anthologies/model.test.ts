import fc from 'fast-check';
import { expect, test } from 'vitest';
import { score } from '../../../src/features/anthologies/evaluation/score';
import { bestStarts, marginals } from '../../../src/features/anthologies/model/chain';
import { fitWeights } from '../../../src/features/anthologies/model/fit';
import { paperFeatures } from '../../../src/features/anthologies/pages/paper';

test('decoding agrees with trying every set of starts', () => {
  const anyScores = fc.array(
    fc.integer({ min: -50, max: 50 }).map((n) => n / 10),
    { maxLength: 8 },
  );
  fc.assert(
    fc.property(anyScores, fc.integer({ min: 1, max: 3 }), (scores, gap) => {
      const sets = Array.from({ length: 2 ** scores.length }, (_, bits) =>
        [...scores.keys()].filter((i) => bits & (1 << i)),
      ).filter((set) => set.every((start, i) => !i || start - set[i - 1] >= gap));
      const sum = (set) => set.reduce((total, i) => total + scores[i], 0);
      const mass = (some) => some.reduce((total, set) => total + Math.exp(sum(set)), 0);
      const best = bestStarts(Float64Array.from(scores), gap);
      expect(sets).toContainEqual(best);
      expect(sum(best)).toBeCloseTo(Math.max(...sets.map(sum)), 9);
      marginals(Float64Array.from(scores), gap).probabilities.forEach((p, i) =>
        expect(p).toBeCloseTo(mass(sets.filter((set) => set.includes(i))) / mass(sets), 9),
      );
    }),
  );
});

test('with a gap of one the fit is logistic regression', () => {
  const rows = Array.from({ length: 40 }, (_, i) => [1, ((i * 7) % 11) / 5 - 1, ((i * 3) % 7) / 3 - 1]);
  const starts = [...rows.keys()].filter((i) => ((i * 7) % 11) + (i % 4) > 8);
  const weights = fitWeights([{ rows, starts }], { gap: 1, prior: [0, 0, 0], ridge: 1 });
  // From scikit-learn 1.9's LogisticRegression(C=1).
  [-1.18211, 2.52615, 0.19811].forEach((expected, k) => expect(weights[k]).toBeCloseTo(expected, 2));
});

test('the paper’s features, worked by hand', () => {
  const page = (length, head) => ({ body: [['w', length]], header: [[head, 1]], footer: [] });
  // Lengths 2, 2, 6, 6 have mean 4 and deviation 2. " abc " and " abd " share one of five trigrams.
  const features = paperFeatures([page(1, 'abc'), page(1, 'abd'), page(5, 'xyz'), page(5, 'ABD')]);
  expect(features[1]).toEqual({ lengths: [-1, -1, 1], headers: [0.2, 1], products: [1, -1, -1, 0.2] });
});

test('starts and predictions are matched one to one', () => {
  const starts = [
    { lead: 8, seq: 10 },
    { lead: 20, seq: 20 },
    { lead: 22, seq: 22 },
  ];
  expect(score([{ starts, predictions: [8, 9, 21, 40] }])).toEqual({
    starts: 3,
    predictions: 4,
    exact: 1,
    withinPage: 2,
    strictExact: 0,
    strictWithinPage: 2,
  });
});
