import { expect, test } from 'vitest';
import { seededRandom } from '../../../src/numeric/random';
import { temporalDisparity } from '../../../src/features/style/authors/disparity';

test('there is no year 0: from 19 BCE to 65 CE is 83 years', () => {
  expect(temporalDisparity([[1], [0]], [-19, 65], seededRandom(1)).mean).toBe(83);
});
