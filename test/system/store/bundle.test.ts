import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { profileOf } from '../../../src/language/languages';
import { corpusOf } from '../../support/corpus';

// The build loads some packages late, so these go through the built thread.

test('each encoding is read as it was written', async () => {
  const english = `${'The oak stood + nodded ~{ by the door. '.repeat(9000)}It’s a café.`;
  const czech = 'Byl pozdní večer, první máj, byl lásky čas. Hrdliččin zval ku lásce hlas, kde borový zaváněl háj.';
  const savings = {
    ascii: english.slice(0, 400),
    'iso-8859-2': `${czech} O lásce šeptal tichý mech; květoucí strom lhal lásky žel, svou lásku slavík růži pěl.`,
    'utf-16be': english,
    'utf-8': english,
    'windows-1250': czech,
    'windows-1252': english,
  };
  const entries = Object.entries(savings);
  const corpus = await corpusOf(
    Object.fromEntries(entries.map(([name, text]) => [`${name}.txt`, iconv.encode(text, name)])),
  );
  expect(
    entries.filter(([name, text]) => corpus.document(`${name}.txt`)?.text() !== text).map(([name]) => name),
  ).toEqual([]);
});

test.each([
  ['id', 'membaca'],
  ['de', 'katzen'],
])('the stemmer for %s is found', async (language, word) => {
  const lexicon = (await corpusOf({ 'a.txt': `---\nlanguage: ${language}\n---\n${word}` })).lexicon(language);
  const stem = lexicon.stems.word(lexicon.stemOfForm[lexicon.forms.find(word)]);
  expect(stem).not.toBe(word);
  expect(stem).toBe(profileOf(language).stem(word));
});
