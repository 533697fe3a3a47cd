import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { useEditor } from '../support/editor-suite';
import { until } from '../support/editor.mjs';
import { LEXICON, useLexiconServer } from '../support/lexicon-server';

const server = useLexiconServer();
const editor = useEditor({
  files: {
    'fabula.txt': 'Filia regis in silvis ambulabat, et tenebras non timebat.\n',
    'mythos.txt': 'ἡ δὲ θυγάτηρ τὸν ἵππον ἔλαβε καὶ εἰς τὴν ὕλην ἦλθεν.\n',
    'tale.txt': 'The daughter of the king was in the wood.\n',
  },
});

const chosenFolder = () => editor.evaluate((vscode) => vscode.workspace.getConfiguration('lectio').get('latinLexicon'));

test('Edit Stop Words opens the list of the chosen language', async () => {
  await editor.palette('Lectio: Edit Stop Words');
  await editor.pick('Latin');
  await until(async () => (await editor.editors()).some(({ name }) => name === 'stop-words.la.txt'));
  expect(readFileSync(join(editor.folder, '.lectio', 'stop-words.la.txt'), 'utf8').split('\n')).toContain('atque');
});

test('the hover on a Latin or Greek word gives its lemma, as a link to Logeion', async () => {
  await editor.open('fabula.txt');
  const latin = await editor.hover('timebat', /From timeo/);
  expect(await latin.locator('a').first().getAttribute('data-href')).toBe('https://logeion.uchicago.edu/timeo');
  await editor.open('mythos.txt');
  await editor.hover('ἔλαβε', /From λαμβάνω/);
});

test('a chosen lexicon gives every entry of a word in the hover, as plain text', async () => {
  await editor.palette('Lectio: Choose Latin Lexicon');
  await editor.pick('Choose a folder');
  await editor.page.getByText('Use This Lexicon').waitFor();
  await editor.chooseFolder(LEXICON);
  await editor.notification('17 headwords').waitFor();

  await editor.open('fabula.txt');
  const entries = await (await editor.hover('regis', /king/)).innerText();
  expect(entries).toMatch(/rex regis, m\. — king; ruler \(cf\. prīnceps\)\s+rĕgo .* to rule, guide/);
  const hover = await editor.hover('silvis', /forest/);
  expect(await hover.innerText()).toContain('[see](command:workbench.action.quit) *timber*');
  expect(await hover.locator('a').allTextContents()).toEqual(['silva']);
});

test('the lexicon can be put away, and is downloaded only when asked for', async () => {
  await editor.configure('lectio.latinLexicon', LEXICON);
  await editor.palette('Lectio: Choose Latin Lexicon');
  await editor.pick('Stop using the lexicon');
  await until(async () => (await chosenFolder()) === '');
  expect(server.requests).toEqual([]);

  await editor.configure('lectio.latinLexiconAddress', server.address);
  await editor.palette('Lectio: Choose Latin Lexicon');
  // By its host, so that the test can never download from anywhere else.
  await editor.pick(`from ${new URL(server.address).host}`);
  await until(async () => /collatinus$/.test(await chosenFolder()));
  await editor.hover('tenebras', /darkness/);
  expect(server.requests).toContain('/data/lemmes.la');
});
