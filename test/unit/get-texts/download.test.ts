import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { COLLECTIONS } from '../../../src/features/get-texts/collections';
import { downloadCollection } from '../../../src/features/get-texts/download';
import { Job } from '../../../src/base/job';
import { callOn } from '../../support/call';
import { folderOf } from '../../support/corpus';
import { readOne } from '../../support/reading';
import { useTextsServer } from '../../support/texts-server';

const [EPIC, LATIN, GREEK] = COLLECTIONS;
const mock = useTextsServer();
const placesIn = (parent = folderOf()) => ({ address: `${mock.address}/`, parent, waiting: folderOf() });

beforeEach(() => void Object.assign(mock, { requests: [], answers: {} }));

test('Latin epic arrives as a corpus with its own titles and dates, cited by line, and credited', async () => {
  const places = placesIn();
  const folder = await downloadCollection(LATIN, places, new Job());
  expect(mock.requests).toContain(
    '/PerseusDL/canonical-latinLit/00e67c3a01c2e69a838e25fbb5ddc134539d7fa3/data/phi0917/phi001/phi0917.phi001.perseus-lat2.xml',
  );
  const { documents, problems } = await callOn(folder).corpus();
  expect(problems).toEqual([]);
  const infos = documents.map(({ info }) => info).sort((a, b) => a.date.year - b.date.year);
  expect(infos.map(({ authors, title, date, language }) => `${authors}, ${title}, ${date.year}, ${language}`)).toEqual([
    'Lucretius, De Rerum Natura, -55, la',
    'Vergil, Georgics, -29, la',
    'Vergil, Aeneid, -19, la',
    'Ovid, Metamorphoses, 8, la',
    'Lucan, Bellum Civile, 65, la',
    'Valerius Flaccus, Argonautica, 90, la',
    'Statius, Thebaid, 92, la',
    'Statius, Achilleid, 96, la',
    'Silius Italicus, Punica, 100, la',
  ]);
  const { text, loci } = await readOne('a.xml', readFileSync(join(folder, 'Lucan - Bellum Civile.xml')));
  expect(loci.map(({ offset, label }) => `${label} ${text.slice(offset).split('\n')[0]}`)).toEqual([
    '1.136 Qualis frugifero quercus sublimis in agro,',
    '1.137 “Exuvias veteres populi sacrataque gestans”',
  ]);
  expect(readFileSync(join(folder, 'README.md'), 'utf8')).toMatch(/Perseus Digital Library[^]*Weise, 1835/);
  expect(readdirSync(places.waiting)).toEqual([]);
});

test('Greek epic is dated before the common era', async () => {
  const { documents, problems } = await callOn(await downloadCollection(GREEK, placesIn(), new Job())).corpus();
  expect(problems).toEqual([]);
  expect(documents.map(({ info }) => `${info.authors} ${info.date.year} ${info.language}`)).toEqual([
    'Apollonius Rhodius -250 grc',
    'Hesiod -700 grc',
    'Hesiod -700 grc',
    'Homer -750 grc',
    'Homer -725 grc',
  ]);
});

test('Greek and Latin epic arrive as one folder, each poem in its own language', async () => {
  const { documents } = await callOn(await downloadCollection(EPIC, placesIn(), new Job())).corpus();
  const languageOf = (title) => documents.find(({ info }) => info.title === title).info.language;
  expect([documents.length, languageOf('Odyssey'), languageOf('Aeneid')]).toEqual([14, 'grc', 'la']);
  expect(mock.requests.filter((url) => url.startsWith('/PerseusDL/canonical-greekLit/'))).toHaveLength(5);
});

test('what the scholar has under the same name is left alone', async () => {
  const parent = folderOf({ 'Latin Epic/metadata.csv': 'mine', 'Latin Epic 2': 'mine too' });
  expect(basename(await downloadCollection(LATIN, placesIn(parent), new Job()))).toBe('Latin Epic 3');
  expect(readdirSync(join(parent, 'Latin Epic'))).toEqual(['metadata.csv']);
  expect(readFileSync(join(parent, 'Latin Epic', 'metadata.csv'), 'utf8')).toBe('mine');
  expect(readFileSync(join(parent, 'Latin Epic 2'), 'utf8')).toBe('mine too');
});

const cutShort = (response) =>
  response.writeHead(200, { 'content-length': 9999 }).write('<TEI>', () => response.destroy());

test.each([
  ['is missing', (response) => response.writeHead(404).end(), /Lucan.*404/],
  ['is cut short', cutShort, /could not download Lucan/],
  ['is a page to sign in', (response) => response.end('<!DOCTYPE html><title>Sign in</title>'), /web page/],
  ['is cancelled', (response, cancel) => response.write('<TEI>', cancel), /cancelled/],
])('when a text %s nothing is made, and the next try goes on from that text', async (_, answer, message) => {
  const places = placesIn();
  const stop = new AbortController();
  mock.answers.phi0917 = (response) => answer(response, () => stop.abort(new Error('cancelled')));
  await expect(downloadCollection(LATIN, places, new Job(stop.signal))).rejects.toThrow(message);
  expect(readdirSync(places.parent)).toEqual([]);

  Object.assign(mock, { requests: [], answers: {} });
  const folder = await downloadCollection(LATIN, places, new Job());
  expect(mock.requests.map((url) => url.split('/')[5])).toEqual([
    'phi0917',
    'phi1035',
    'phi1020',
    'phi1020',
    'phi1345',
  ]);
  expect(readdirSync(folder)).toHaveLength(11);
  expect(readFileSync(join(folder, 'Lucan - Bellum Civile.xml'), 'utf8')).toMatch(/quercus[^]*<\/TEI>$/);
});
