import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lemmasOf } from '../../../src/features/words/lemmas';
import { lookUp, packWordMap } from '../../../src/language/lemmatizer/word-map';
import { nameKey } from '../../../src/models/meaning/transliteration';

test('a packed map answers as a Map does, for words that it has and words that it lacks', () => {
  const word = fc.stringMatching(/^[abαβ]{0,5}$/);
  const numbers = fc.array(fc.constantFrom(0, 7, 300, 70_000), { minLength: 1, maxLength: 2 });
  const entries = fc.array(fc.tuple(word, numbers), { minLength: 1, maxLength: 120, size: 'max' });
  fc.assert(
    fc.property(entries, fc.array(word), (pairs, others) => {
      const map = new Map(pairs);
      const packed = packWordMap(map);
      for (const each of [...map.keys(), ...others]) expect(lookUp(packed, each)).toEqual(map.get(each) ?? []);
    }),
    { seed: 1, numRuns: 60 },
  );
});

// The lemmas are those of Liddell and Scott, and of Lewis and Short.
test.each([
  ['grc', 'ἔθηκε', 'τίθημι'],
  ['grc', 'ἤλυθε', 'ἔρχομαι'],
  ['grc', 'νηυσί', 'ναῦς'],
  ['grc', 'πολέμοιο', 'πόλεμος'],
  ['grc', 'ἄλγε', 'ἄλγος'],
  ['grc', 'ΜΗΝΙΝ', 'μῆνις'],
  ['grc', 'ὀλβίοισιν', 'ὄλβιος'],
  ['grc', 'παρήμειβον', 'παραμείβω'],
  ['la', 'Iunonis', 'Iuno'],
  ['la', 'inferretque', 'infero'],
  ['la', 'sīdera', 'sidus'],
])('%s: %s is from %s', (language, word, lemma) => {
  expect(lemmasOf(word, language).headwords[0]).toBe(lemma);
});

test('an ambiguous form has all its lemmas, a guess says so, and nonsense has none', () => {
  expect(lemmasOf('regis', 'la')).toEqual({ headwords: ['rex', 'rego'], isGuess: false });
  expect(lemmasOf('παρήμειβον', 'grc').isGuess).toBe(true);
  expect(lemmasOf('ξζψξζψ', 'grc').headwords).toEqual([]);
  expect(lemmasOf('rex', 'fr').headwords).toEqual([]);
});

test('a name has one key in all three languages', () => {
  expect(new Set(['θαμυρις', 'thamyris', 'thamyri'].map(nameKey)).size).toBe(1);
  expect(new Set(['φοινοδαμας', 'phoenodamas'].map(nameKey)).size).toBe(1);
  expect(nameKey('εκτωρ')).not.toBe(nameKey('nestor'));
});
