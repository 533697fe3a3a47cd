import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lastAtMost, topIndices } from '../../../src/numeric/arrays';

const values = fc.array(fc.integer({ min: -5, max: 20 }), { maxLength: 300, size: 'max' });

test('topIndices is the head of a stable sort', () => {
  fc.assert(
    fc.property(values, fc.nat(40), fc.integer({ min: -6, max: 5 }), (list, count, floor) => {
      const sorted = [...list.keys()].filter((i) => list[i] > floor).sort((a, b) => list[b] - list[a]);
      expect(topIndices(list, count, floor)).toEqual(sorted.slice(0, count));
    }),
  );
});

test('lastAtMost agrees with a scan', () => {
  fc.assert(
    fc.property(values, fc.integer({ min: -7, max: 22 }), (list, value) => {
      list.sort((a, b) => a - b);
      expect(lastAtMost(list, value)).toBe(list.findLastIndex((each) => each <= value));
    }),
  );
});
