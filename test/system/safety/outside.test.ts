import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join, relative } from 'node:path';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { Marked } from 'marked';
import { expect, test } from 'vitest';
import manifest from '../../../package.json';
import { toCsv } from '../../../src/base/csv';
import { notebookAsMarkdown } from '../../../src/features/notebook/export/markdown';
import { engineOn, folderOf, lectio, writeFiles } from '../../support/corpus';
import { teiWith } from '../../support/formats.mjs';
import { notebookOn } from '../../support/notebook';
import { POEMS, WAR } from '../../support/poems';

const NOTEBOOK = readFileSync('test/fixtures/formats/notebook-1.json', 'utf8');

test('no row, entry, entity or link reads a file outside the folder', async () => {
  const outside = folderOf({ 'war.tess': `${WAR}<war 3.1>\tclassified` });
  const folder = folderOf({ 'own.txt': 'The oak.' });
  const secret = join(outside, 'war.tess');
  const names = [secret, relative(folder, secret), 'file.tess', 'folder/war.tess'];
  const { entries } = JSON.parse(NOTEBOOK);
  const pointingAt = (file, id) => ({ ...entries[0], id: String(id), target: { ...entries[0].target, file } });
  symlinkSync(secret, join(folder, 'file.tess'));
  symlinkSync(outside, join(folder, 'folder'));
  writeFiles(folder, {
    'metadata.csv': `file,year\n${names.map((name) => `${name},1900`).join('\n')}`,
    'entity.xml': `<!DOCTYPE TEI [<!ENTITY x SYSTEM "file://${secret}">]>${teiWith('<p>The elm &x;</p>')}`,
    '.lectio/notebook.json': JSON.stringify({ entries: names.map(pointingAt) }),
    '.lectio/stories.json': JSON.stringify({ volumes: names.map((file) => ({ file, parts: [] })) }),
  });
  const engine = engineOn(folder);
  const { problems } = await engine.call('index', {});
  expect(problems.filter(({ message }) => /leads out/.test(message)).map(({ file }) => file)).toEqual([
    'file.tess',
    'folder',
  ]);
  expect((await engine.call('documents', {})).map(({ file }) => file)).toEqual(['entity.xml', 'own.txt']);
  expect(await engine.call('documentText', { id: 'entity.xml' })).not.toContain('classified');
  expect((await engine.call('notebook', {})).map(({ target }) => target.passage)).toEqual([null, null, null, null]);
  for (const file of names) {
    const range = { start: { line: 0, character: 0 }, end: { line: 0, character: 5 } };
    await expect(engine.call('documentText', { id: file })).rejects.toMatchObject({ name: 'UserError' });
    await expect(engine.call('anthology', { file })).rejects.toMatchObject({ name: 'UserError' });
    await expect(engine.call('selectedPassage', { selection: { file, range } })).rejects.toMatchObject({
      name: 'UserError',
    });
  }
});

test('no link in place of a stored file reads or writes outside the folder', async () => {
  const table = 'file,year\n';
  const outside = folderOf({ 'notebook.json': NOTEBOOK, 'table.csv': table });
  const folder = folderOf({ 'own.txt': 'The oak.' });
  symlinkSync(outside, join(folder, '.lectio'));
  symlinkSync(join(outside, 'table.csv'), join(folder, 'metadata.csv'));
  const engine = engineOn(folder);
  for (const [method, params] of [
    ['notebook', {}],
    ['removeEntry', { id: JSON.parse(NOTEBOOK).entries[0].id }],
    ['stopListFile', { language: 'en' }],
    ['editMetadata', { ids: ['own.txt'], column: 'year', value: '1900' }],
  ])
    await expect(engine.call(method, params)).rejects.toThrow(/leads out/);
  expect(readdirSync(outside).map((name) => readFileSync(join(outside, name), 'utf8'))).toEqual([NOTEBOOK, table]);
});

test('every setting that is free text, and so could name a path or an address, needs trust', () => {
  const { configuration } = manifest.contributes;
  const free = Object.entries(configuration.properties).filter(
    ([, { type, enum: among }]) => type === 'string' && !among,
  );
  expect(manifest.capabilities.untrustedWorkspaces.restrictedConfigurations.toSorted()).toEqual(
    free.map(([name]) => name).sort(),
  );
  // Not even a trusted folder chooses where downloads come from.
  for (const [name, { scope }] of free) if (/address/i.test(name)) expect(scope).toBe('machine');
});

const MARKS = ['=', '+', '-', '@', ' ', '\t', '\n', '\r', ';', ',', '"', '\x1b[2J', '\x9b', 'SUM(1)', "cmd|'/c'!A1"];
const MARKUP = ['[a](command:x)', '![a](b)', '<img>', '**', '_', '`', '\\', '\n# ', '\n---\n', '\n\n', '1. ', '&lt;'];
const ADDRESSES = ['https://example.org/a_b', 'www.example.org', 'a@example.org'];
const made = (parts) => fc.array(fc.constantFrom(...parts), { maxLength: 8 }).map((all) => all.join(''));

test('no cell of a CSV is a formula, whether the spreadsheet expects commas or semicolons', () => {
  fc.assert(
    fc.property(made(MARKS), (text) => {
      const csv = toCsv({ columns: ['id', 'title'], rows: [[1, text]] });
      expect(parse(csv, { record_delimiter: '\n' })[1][1]).not.toMatch(/^[-=+@]|^ +=/);
      expect(csv.split(/[;\n\r]/)).not.toContainEqual(expect.stringMatching(/^ *(=|[-+@](SUM|cmd))/));
      expect(csv).not.toMatch(/[^\P{Cc}\t\n\r]/u);
    }),
    { numRuns: 1000 },
  );
  expect(toCsv({ columns: ['said;--so'], rows: [[-19]] })).toBe('said;--so\n-19\n');
});

test('no title, passage or note becomes markup in a Markdown export', () => {
  const markupIn = (text) => {
    const end = { citation: text, authors: [text], text, passage: {} };
    const entry = { target: end, source: end, verdict: 'accepted', note: text, tags: [text], found: null };
    const [marked, types] = [new Marked(), new Set()];
    marked.walkTokens(marked.lexer(notebookAsMarkdown([entry], text)), ({ type, raw }) => {
      if (!['text', 'escape', 'br', 'paragraph', 'space'].includes(type))
        types.add(type === 'html' ? raw.replace(/^<!--(?:(?!--).)*-->\s*$/s, 'comment') : type);
    });
    return types;
  };
  fc.assert(
    fc.property(
      made([...MARKUP, ...ADDRESSES, ' ']),
      (text) => void expect(markupIn(`${text}x`)).toEqual(markupIn('x')),
    ),
  );
});

test('no text steers the terminal', async () => {
  const CODES = '\x1b]0;title\x07\x9b2J';
  const { folder, link } = notebookOn({ ...POEMS, [`${CODES}.txt`]: 'The ash.', [`${CODES}.doc`]: '' });
  await link(['war.tess', 3], ['voyage.tess', 2], { note: CODES, tags: [CODES] });
  for (const [command, ...options] of [
    ['index'],
    ['index', '--json'],
    ['index', '--csv'],
    ['notebook', '--markdown'],
    ['notebook', '--tei'],
  ]) {
    const { stdout, stderr } = lectio(command, folder, ...options);
    expect(stdout).toContain('0;title');
    expect(stdout + stderr).not.toMatch(/[^\P{Cc}\t\n]/u);
  }
});
