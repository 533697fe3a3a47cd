import fc from 'fast-check';
import { expect, test } from 'vitest';
import { VectorSpace } from '../../../src/models/vectors/vector-space';
import { seededRandom } from '../../../src/numeric/random';

const WORDS = 50;
const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);
const unit = (vector) => vector.map((value) => value / Math.hypot(...vector));

const spaces = fc.tuple(fc.nat(), fc.constantFrom(32, 64, 128)).map(([seed, dimensions]) => {
  const random = seededRandom(seed);
  const words = Array.from({ length: WORDS }, () =>
    unit(Float32Array.from({ length: dimensions }, () => random() - 0.5)),
  );
  const ids = Int32Array.from(words.keys());
  const vectors = Float32Array.from(words.flatMap((word) => [...word]));
  return {
    words,
    space: new VectorSpace({ stems: words.map(String), dimensions, vectors, rowOfStem: ids, stemOfRow: ids }),
  };
});

test('any number of words get the neighbours that plain arithmetic gives them', () => {
  fc.assert(
    fc.property(spaces, fc.nat(9), ({ words, space }, count) => {
      const found = space.nearest(words.slice(0, count), 5, -1);
      expect(found.map(([first]) => first.stem)).toEqual([...Array(count).keys()]);
      found.forEach((neighbours, word) => {
        const best = words.map((other) => dot(words[word], other)).sort((a, b) => b - a);
        neighbours.forEach(({ stem, cosine }, rank) => {
          expect(cosine).toBeCloseTo(best[rank], 3);
          expect(space.cosine(word, stem)).toBeCloseTo(best[rank], 3);
        });
      });
    }),
    { numRuns: 20 },
  );
});

test('a pool has the length and the direction of its words’ weighted sum', () => {
  const weights = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 1, maxLength: WORDS });
  fc.assert(
    fc.property(spaces, weights, ({ words, space }, each) => {
      const sum = words[0].map((_, i) =>
        dot(
          each,
          words.map((word) => word[i]),
        ),
      );
      space.load(words.slice(-4));
      each.forEach((weight, row) => space.add(row, weight));
      expect(space.pool() / Math.hypot(...sum)).toBeCloseTo(1, 3);
      words.slice(-4).forEach((word, slot) => expect(space.poolDot(slot)).toBeCloseTo(dot(unit(sum), word), 3));
      expect([space.pool(), space.poolDot(0)]).toEqual([0, 0]);
    }),
    { numRuns: 20 },
  );
});
