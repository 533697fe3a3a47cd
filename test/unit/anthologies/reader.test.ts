import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseExtractedFeatures, readExtractedFeatures } from '../../../src/corpus/readers/extracted-features';
import { scanOf } from '../../support/anthology';

// Both were packed by Python's bz2.
const packed = readFileSync('test/fixtures/anthologies/two-streams.json.bz2');
const bomb = readFileSync('test/fixtures/anthologies/100-mb-of-spaces.json.bz2');
const json = (value) => Buffer.from(JSON.stringify(value));
const withPages = (...pages) => json({ features: { pages } });
const body = (tokenPosCount) => ({ tokenPosCount });

test('schema 1.0, packed: only the body counts, summed over tags and cited by page', () => {
  const [document] = readExtractedFeatures('a.json.bz2', packed).documents;
  expect(document.text).toBe('[1] Laub ×3  \n\n[2] fällt ×1  \n\n');
  expect(document.loci.map(({ label }) => label)).toEqual(['1', '2']);
  expect(document.metadata).toEqual({
    id: 'test.ark:/1/2',
    title: 'Two leaves',
    year: 1856,
    yearIsEdition: true,
    language: 'de',
  });
  expect(parseExtractedFeatures(packed).pages[0].header).toEqual([['Kopf', 1]]);
});

test('schema 1.5: an editor is no author, and 9999 no year', () => {
  const metadata = {
    title: 'Tales /',
    pubDate: '9999',
    language: 'und',
    enumerationChronology: 'v.2',
    names: ['Gull, Edith 1877- ed. ', 'Reed, Ted '],
  };
  const pages = [{ seq: '00000003', body: body({ sea: { NN: 1 } }) }];
  const volume = parseExtractedFeatures(json({ id: 'x.1', metadata, features: { pages } }));
  expect(volume.metadata).toEqual({ id: 'x.1', title: 'Tales, v.2', authors: ['Reed, Ted'] });
  expect(volume.pages[0].seq).toBe(3);
});

test('schema 2.0: pages may have no body', () => {
  const { metadata, pages } = parseExtractedFeatures(Buffer.from(`\ufeff${scanOf().json}`));
  expect(metadata).toMatchObject({ id: 'test.1', title: 'Tales from the coast', authors: ['Gull, Edith, 1901-1980.'] });
  expect(pages[0]).toMatchObject({ seq: 1, body: [], lines: 0 });
});

test.each([
  ['a download cut short', packed.subarray(0, 60), /damaged/],
  ['JSON cut short', Buffer.from('{"features": {"pages": ['), /damaged/],
  ['other JSON', json([1]), /not a HathiTrust/],
  ['a page with no number', withPages({ body: null }), /pages\.0\.seq/],
  ['a page twice', withPages({ seq: 1 }, { seq: '01' }), /page 1 comes twice/],
  ['a count that is text', withPages({ seq: 1, body: body({ a: { DT: '2' } }) }), /no proper count/],
  ['an absurd count', withPages({ seq: 1, body: body({ a: { DT: 1e12 } }) }), /20 million/],
  ['no words', withPages({ seq: 1 }), /no words/],
  ['a file that unpacks without end', bomb, /over 4 MB/],
])('%s is a problem, not a document', (_, bytes, message) => {
  expect(readExtractedFeatures('a.json', bytes)).toEqual({
    documents: [],
    problems: [{ file: 'a.json', line: null, message: expect.stringMatching(message) }],
  });
});
