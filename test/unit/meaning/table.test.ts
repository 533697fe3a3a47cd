import { expect, test } from 'vitest';
import { profileOf } from '../../../src/language/languages';
import { foldSpelling } from '../../../src/language/vocabulary';
import { meaningTable } from '../../../src/models/meaning/table';
import { wordVectors } from '../../../src/models/vectors/corpus-vectors';
import { dot, rowsOf } from '../../../src/numeric/vectors';
import { callOn } from '../../support/call';
import { folderOf } from '../../support/corpus';
import { EPIC } from './texts';

const WORDS = {
  en: 'swords horses rivers kings wept slept mountains',
  la: 'gladiis equorum flumina regibus flevit dormiebat montium',
  grc: 'ξίφεσιν ἵππων ποταμοῖο βασιλῆες ἔκλαιε εὗδε οὔρεα',
};

function vectorsOf(language) {
  const [table, profile] = [meaningTable(language), profileOf(language)];
  const forms = WORDS[language].split(' ').map((word) => foldSpelling(word, profile));
  return forms.map((form) => table.vectorOf(table.rowOf(form, profile.stem(form))));
}

// This also fails when a stemmer has changed, and the table must be built again.
test.each([
  ['en', 'la'],
  ['la', 'grc'],
  ['grc', 'en'],
])('each word in %s is nearest to its translation in %s', (from, to) => {
  const others = vectorsOf(to);
  vectorsOf(from).forEach((vector, index) => {
    const cosines = others.map((other) => dot(vector, other));
    expect(cosines.indexOf(Math.max(...cosines))).toBe(index);
    expect(cosines[index]).toBeGreaterThan(0.5);
  });
});

test('a few lines of Latin have related words, though none is used twice', async () => {
  const { stems, vectors, dimensions } = await wordVectors(callOn(folderOf(EPIC)), 'la');
  const of = (form) => rowsOf(vectors, dimensions)[stems.indexOf(profileOf('la').stem(form))];
  expect(dot(of('siluis'), of('folia'))).toBeGreaterThan(dot(of('siluis'), of('iram')) + 0.1);
});
