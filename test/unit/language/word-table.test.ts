import { deserialize, serialize } from 'node:v8';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { packWords, WordTable } from '../../../src/language/word-table';

// Few letters, so that words differ in little: in length, far from their ends, or in a letter's upper byte.
const word = fc.string({ unit: fc.constantFrom('a', 'b', '\0', 'ÿ', 'š'), maxLength: 15, size: 'max' });
const plainWord = fc.string({ unit: fc.constantFrom('a', 'a', 'a', 'a', '\0'), maxLength: 15, size: 'max' });

test('words are numbered as a Map numbers them, one by one, all at once, or after saving', () => {
  fc.assert(
    fc.property(fc.array(fc.oneof(word, plainWord), { maxLength: 900, size: 'max' }), (words) => {
      const ids = new Map([...new Set(words)].map((each, id) => [each, id]));
      const expected = words.map((each) => ids.get(each));
      const [single, batched] = [new WordTable(), new WordTable()];
      expect(words.map((each) => single.add(each))).toEqual(expected);
      expect([...batched.addAll(packWords(words))]).toEqual(expected);
      expect(words.map((each) => batched.find(each))).toEqual(expected);
      expect(batched.wordsFrom(0)).toEqual([...ids.keys()]);
      expect(batched.find('c')).toBe(-1);

      const half = new WordTable();
      half.addAll(packWords(words.slice(0, words.length >> 1)));
      const restored = new WordTable(deserialize(serialize(half.saved())));
      expect(words.map((each) => restored.add(each))).toEqual(expected);
    }),
    { numRuns: 30 },
  );
});
