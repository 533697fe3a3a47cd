import { expect, test } from 'vitest';
import { estimateOf } from '../../../src/base/estimate';

test.each([
  [19, null],
  [34, 'about 30 seconds'],
  [56, 'about a minute'],
  [200, 'about 3 minutes'],
  [5399, 'about 90 minutes'],
  [5400, 'about 2 hours'],
])('%d seconds are %s', (seconds, words) => expect(estimateOf(seconds)).toBe(words));
