import { expect, test } from 'vitest';
import { Call } from '../../../src/context/call';
import { BREAK, trainingText } from '../../../src/models/vectors/sample';
import { Job } from '../../../src/base/job';
import { engineOn, folderOf } from '../../support/corpus';

const CONSONANTS = 'bcdfghklmnprtvz';

test('a corpus past the cap is sampled to about the cap, whatever its files’ order', async () => {
  const texts = [...CONSONANTS].map((own, i) =>
    Array.from({ length: 3000 + 700 * i }, (_, at) => `${own}or${CONSONANTS[Math.floor(at / 1000)]}ak`).join(' '),
  );
  const engine = engineOn(folderOf(Object.fromEntries(texts.map((text, i) => [`${i}.txt`, text]))));
  const corpus = await new Call(engine.workspace, new Job()).corpus();
  const lexicon = corpus.lexicon(corpus.documents[0].info.language);
  const sampleOf = async (documents) => {
    const { stems, rows } = await trainingText(documents, lexicon, new Job(), 60_000);
    return { stems, words: rows.filter((row) => row !== BREAK).sort() };
  };
  const sample = await sampleOf(corpus.documents);
  expect(sample.words.length).toBeGreaterThan(50_000);
  expect(sample.words.length).toBeLessThan(70_000);
  expect(await sampleOf(corpus.documents.toReversed())).toEqual(sample);
});
