import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { dictionary } from '../../../src/models/latin-lexicon';
import { Job } from '../../../src/base/job';
import { downloadLexicon } from '../../../src/features/get-texts/lexicon';
import { callOn } from '../../support/call';
import { folderOf, writeFiles } from '../../support/corpus';
import { LEXICON, useLexiconServer } from '../../support/lexicon-server';

const open = (chosen, folder = folderOf()) => dictionary(callOn(folder, { 'lectio.latinLexicon': chosen }), 'la');

let lexicon;
beforeAll(async () => void (lexicon = await open(LEXICON)));

test.each([
  ['every lemma, the commonest first, and no rare one', 'regis', ['rex', 'rego']],
  ['a rare word where nothing else fits', 'lyram', ['lyra']],
  ['a radical that the entry gives', 'rexit', ['rego']],
  ['a radical that the model makes', 'uolauere', ['volo2']],
  ['endings from a constant', 'regebamus', ['rego']],
  ['an ending that replaces the parent’s', 'regabamus', []],
  ['an ending added to the parent’s', 'filiabus', ['filia']],
  ['the parent’s beside it', 'filiis', ['filia']],
  ['an ending that the model lacks', 'tenebram', []],
  ['an optional suffix', 'quemnam', ['quis']],
  ['a fixed suffix', 'quemque', ['quisque']],
  ['an enclitic', 'umbrasque', ['umbra']],
  ['a contraction', 'uolarunt', ['volo2']],
  ['an assimilated prefix', 'appellat', ['adpello']],
  ['a second spelling', 'syluis', ['silva']],
  ['an irregular form', 'bubus', ['bos']],
])('%s: %s', (_, form, lemmas) => expect(lexicon.lemmasOf(form)).toEqual(lemmas));

test('an entry has its quantities, parts and gloss', () => {
  expect(lexicon.glossOf('volo2')).toEqual({ headword: 'vŏlo', parts: 'as, are', gloss: 'to fly' });
  expect(lexicon.glossOf('adpello').gloss).toBe('to address: to name');
  expect(lexicon.glossOf('nemo')).toBeUndefined();
});

test('synonyms share a gloss and a part of speech, and are not names', () => {
  expect(['rex', 'umbra', 'bos', 'Roma'].map((lemma) => lexicon.synonymsOf(lemma))).toEqual([
    ['princeps'],
    ['tenebrae'],
    [],
    [],
  ]);
});

test('there is none unless one is chosen, and none for other languages', async () => {
  expect(await open('')).toBeUndefined();
  expect(await dictionary(callOn(folderOf(), { 'lectio.latinLexicon': LEXICON }), 'en')).toBeUndefined();
});

test('the program’s folder will do, files saved on Windows too, and a changed file is read again', async () => {
  const folder = folderOf();
  const data = join(folder, 'Collatinus', 'data');
  cpSync(LEXICON, data, { recursive: true });
  for (const name of readdirSync(data)) {
    writeFiles(data, { [name]: `\ufeff${readFileSync(join(data, name), 'utf8').replaceAll('\n', '\r\n')}` });
  }
  expect((await open('Collatinus', folder)).lemmasOf('regis')).toEqual(['rex', 'rego']);
  writeFiles(data, { 'lemmes.en': 'rex:monarch' });
  expect((await open('Collatinus', folder)).glossOf('rex').gloss).toBe('monarch');
});

test('a wrong folder is refused with what is wrong', async () => {
  await expect(open('nowhere')).rejects.toThrow(/does not exist/);
  await expect(open(folderOf({ 'lemmes.la': '', 'irregs.la': '' }))).rejects.toThrow(/lacks modeles\.la, lemmes\.en/);
});

describe('a download', () => {
  const server = useLexiconServer();
  const download = (storage) => downloadLexicon(server.address, join(storage, 'lexicon'), new Job(), open);
  beforeEach(() => void (server.answers = {}));

  test('gives a lexicon, even without the supplement', async () => {
    const storage = folderOf();
    server.answers = { 'lem_ext.la': 404 };
    await download(storage);
    expect((await open(join(storage, 'lexicon'))).lemmasOf('regis')).toEqual(['rex', 'rego']);
  });

  test.each([
    [{ 'lemmes.en': 404 }, /could not download lemmes\.en.*404/],
    [{ 'lem_ext.la': 500 }, /could not download lem_ext\.la.*500/],
    [{ 'lemmes.la': '<html>Sign in to the network</html>' }, /sign in/],
    [{ 'lemmes.en': '429: Too Many Requests' }, /something else/],
    [{ 'lemmes.la': '! Only a comment' }, /no words/],
    [{ 'irregs.la': 'x'.repeat(33 * 2 ** 20) }, /far larger/],
  ])('that fails leaves the former one: %#', async (answers, message) => {
    const storage = folderOf({ 'lexicon/lemmes.la': 'former' });
    server.answers = answers;
    await expect(download(storage)).rejects.toThrow(message);
    expect(readdirSync(storage)).toEqual(['lexicon']);
    expect(readFileSync(join(storage, 'lexicon', 'lemmes.la'), 'utf8')).toBe('former');
  });
});
