import { cpSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { DomUtils, parseDocument } from 'htmlparser2';
import { describe, expect, test } from 'vitest';
import { writeFiles } from '../../support/corpus';
import { notebookOn } from '../../support/notebook';
import { POEMS, VOYAGE, WAR } from '../../support/poems';

const FILE = '.lectio/notebook.json';
const ASH = [
  ['war.tess', 3],
  ['voyage.tess', 2],
] as const;
const HERRING = [
  ['war.tess', 6],
  ['voyage.tess', 7],
] as const;

const FOUND = { kind: 'quotation', summary: 'shares ash' };

describe('the notebook', () => {
  test('keeps one entry for a parallel, from whichever end it is judged', async () => {
    const { link, passage, engine, after } = notebookOn(POEMS);
    await link(...ASH, { note: ' A simile. ', tags: ['trees', ' trees', ''] });
    await link(ASH[1], ASH[0], { verdict: 'rejected' });
    expect(await after()).toMatchObject([{ verdict: 'rejected', note: 'A simile.', tags: ['trees'] }]);
    const target = await passage('war.tess', 3);
    const pairs = [2, 3].map(async (line) => ({ target, source: await passage('voyage.tess', line) }));
    expect(await engine.call('judgements', { pairs: await Promise.all(pairs) })).toMatchObject([
      { verdict: 'rejected' },
      { verdict: null },
    ]);
  });

  test('changes one line of its file for a note, and none for a reading', async () => {
    const { link, folder, after } = notebookOn(POEMS);
    await Promise.all([link(...HERRING), link(...ASH)]);
    const lines = () => readFileSync(join(folder, FILE), 'utf8').split('\n');
    const before = lines();
    expect(before.filter((line) => line.includes('"locus"')).map((line) => line.match(/\d\.\d/)[0])).toEqual([
      '1.4',
      '1.3',
      '2.2',
      '2.3',
    ]);
    await after({ 'war.tess': `<war 1.0>\tA proem\n${WAR}` });
    expect(lines()).toEqual(before);
    await link(['war.tess', 4], ASH[1], { note: 'New.' });
    expect(lines().filter((line, i) => line !== before[i])).toEqual(['      "note": "New.",']);
  });

  test('takes a raised figure for the plain one that it saved, but not for another', async () => {
    const page = (mark) => ({
      'oak.html': `<p>The ancient oak${mark} trembles on the windy plain.<p>The farmers strike it with their axes until it falls.`,
    });
    const { link, after } = notebookOn({ ...POEMS, ...page('12') });
    await link(['oak.html', 0], ASH[1]);
    expect((await after(page('<sup>12</sup>')))[0].target).toMatchObject({
      text: expect.stringContaining('oak¹²'),
      remark: null,
    });
    expect((await after(page('<sup>13</sup>')))[0].target.remark).toContain('When saved it read');
  });

  test('quotes Markdown with a space where a reader sees one', async () => {
    // CommonMark 0.31, 2.5 and 6.6: the entity is a no-break space, and the tag is passed on as a line break.
    const { passage } = notebookOn({ 'oak.md': 'The ancient&nbsp;oak<br>trem**bles** on the plain.' });
    expect((await passage('oak.md', 0)).text).toBe('The ancient oak trembles on the plain.');
  });

  test('follows two files that exchange their names', async () => {
    const { link, after } = notebookOn(POEMS);
    await link(...ASH);
    const [{ target, source }] = await after({ 'war.tess': VOYAGE, 'voyage.tess': WAR });
    expect([target.passage, source.passage]).toMatchObject([
      { file: 'voyage.tess', locus: '1.4' },
      { file: 'war.tess', locus: '1.3' },
    ]);
  });

  test('stays with an edited file rather than its untouched copy, and comes back with a file that was away', async () => {
    const { link, after, folder } = notebookOn(POEMS);
    await link(...ASH);
    const [edited] = await after({ 'war copy.tess': WAR, 'war.tess': WAR.replace('plain', 'field') });
    expect(edited.target).toMatchObject({ file: 'war.tess', text: 'an ancient ash tree trembles on the field,' });
    renameSync(join(folder, 'voyage.tess'), join(folder, '.away'));
    expect((await after())[0].source).toMatchObject({ passage: null, citation: 'Voyage 1.3' });
    expect((await after({ 'voyage.tess': VOYAGE }))[0].source).toMatchObject({ passage: { line: 3 }, remark: null });
  });

  test('follows a row of a table when rows are added above it', async () => {
    const rows = [
      'We propose a new method for drawing large graphs.',
      'We propose a new method for drawing small maps.',
    ];
    const table = (texts) =>
      `title,text,language\n${texts.map((text) => `${text.split(' ').at(-1)},${text},en`).join('\n')}\n`;
    const { engine, passage, after } = notebookOn({ ...POEMS, 'papers.csv': table(rows) });
    const { id } = (await engine.call('documents', { file: 'papers.csv' }))[1];
    const text = (await engine.call('documentText', { id })).split('\n');
    const start = { line: text.indexOf(rows[1]), character: 0 };
    const target = await engine.call('selectedPassage', {
      selection: { file: 'papers.csv', id, range: { start, end: start } },
    });
    await engine.call('saveParallel', { target, source: await passage('war.tess', 0), changes: {} });
    const [entry] = await after({ 'papers.csv': table(['We propose nothing at all.', ...rows]) });
    expect(entry.target).toMatchObject({ text: rows[1], remark: null });
  });

  test('takes a passage from unsaved text, and refuses one that is gone, typed, or linked to itself', async () => {
    const { engine, passage } = notebookOn(POEMS);
    const unsaved = { 'war.tess': `<war 1.0>\tA proem\n${WAR}` };
    const [target, source] = [await passage('war.tess', 4, 4, unsaved['war.tess']), await passage('voyage.tess', 2)];
    const save = (params) => engine.call('saveParallel', { target, source, changes: {}, ...params });
    await expect(save({ target: await passage('war.tess', 0, 0, unsaved['war.tess']) })).rejects.toThrow('no longer');
    const typed = await engine.call('selectedPassage', { selection: { text: 'an ancient ash' } });
    await expect(save({ target: typed })).rejects.toThrow('Save this text in the folder');
    await expect(save({ target: source })).rejects.toThrow('overlap');
    expect((await save({ unsaved })).target.passage.line).toBe(5);
    expect((await engine.call('notebook', {}))[0].target.passage.line).toBe(4);
  });

  test('holds a verdict on several lines for each of them, and a note on one does not overturn it', async () => {
    const { link, passage, engine } = notebookOn(POEMS);
    await link(['war.tess', 2, 4], ['voyage.tess', 1, 3], { verdict: 'rejected' }, FOUND);
    const pairs = [{ target: await passage(...ASH[0]), source: await passage(...ASH[1]) }];
    expect(await engine.call('judgements', { pairs })).toEqual([{ entry: null, verdict: 'rejected' }]);
    expect(await link(...ASH, { note: 'Only a tree.' }, FOUND)).toMatchObject({ verdict: 'rejected' });
  });

  test('gives a link made by hand its own lines, and leaves a rejection as it is', async () => {
    const { link, after } = notebookOn(POEMS);
    await link(['war.tess', 2, 4], ['voyage.tess', 1, 3], { verdict: 'rejected' }, FOUND);
    await link(['war.tess', 3, 4], ['voyage.tess', 2, 3]);
    await link(['war.tess', 2, 4], ['voyage.tess', 1, 3]);
    expect(await after()).toMatchObject([
      { verdict: 'rejected', target: { citation: 'War 1.3–5' } },
      { verdict: 'accepted', target: { citation: 'War 1.4–5' }, source: { citation: 'Voyage 1.3–4' } },
    ]);
  });

  test('does not accept a result for an empty note or no tags', async () => {
    const { link, after } = notebookOn(POEMS);
    await link(...ASH, { note: ' ' }, FOUND);
    await link(...ASH, { tags: [''] }, FOUND);
    expect(await after()).toEqual([]);
  });

  test('quotes prose without the line breaks of its file', async () => {
    const line = 'the quick brown fox jumps over the lazy dog and runs far into the wood';
    const { passage } = notebookOn({ 'prose.txt': `${line}\r\n`.repeat(6) });
    expect((await passage('prose.txt', 1, 2)).text).toBe(`${line} ${line}`);
  });

  test.each([
    ['<<<<<<< ours\n{}\n=======\n{}\n>>>>>>> theirs\n', 'merge conflict'],
    ['{"version": 2, "entries": []}', 'newer Lectio'],
    ['{"version": 1, "entries": [{"id": "a"}]}', 'damaged'],
  ])('leaves alone a file that it cannot read: %s', async (content, message) => {
    const { link, folder } = notebookOn({ ...POEMS, [FILE]: content });
    await expect(link(...ASH)).rejects.toThrow(message);
    expect(readFileSync(join(folder, FILE), 'utf8')).toBe(content);
  });

  test('cites anew what 0.2.0 saved in an edition that is now read better', async () => {
    const fixture = (ending) => readFileSync(`test/fixtures/formats/notebook-1-edition.${ending}`);
    const entries = await notebookOn({ 'port.xml': fixture('xml'), [FILE]: fixture('json') }).after();
    expect(entries).toMatchObject([
      {
        target: {
          citation: 'The Port, ch. 1, p. 7',
          text: expect.stringMatching(/^The boats .* harbour, .* ropes\.$/),
        },
        source: { citation: 'The Port, ch. 2, p. 9', remark: null },
      },
      {
        target: { citation: 'The Port, ch. 1, p. 7', text: 'harbour,' },
        source: { citation: 'The Port, ch. 2, p. 8' },
      },
    ]);
  });

  test('opens version 1, with or without its digests, and keeps fields added by hand', async () => {
    const { folder, after, link } = notebookOn(POEMS);
    cpSync('test/fixtures/formats/notebook-1.json', join(folder, FILE));
    const expected = [
      { tags: ['trees'], target: { passage: { locus: '1.4' }, remark: null }, source: { passage: { locus: '1.3' } } },
    ];
    expect(await after()).toMatchObject(expected);
    writeFiles(folder, {
      [FILE]: readFileSync(join(folder, FILE), 'utf8').replace(/"digest": "\w+"/g, '"digest": ""'),
    });
    expect(await after()).toMatchObject(expected);
    await link(...HERRING);
    expect(JSON.parse(readFileSync(join(folder, FILE), 'utf8')).entries[0].seen).toBe('in the second edition');
  });
});

describe('an export', async () => {
  const { link, engine, after } = notebookOn(POEMS);
  const note = '=1+1 <et> & [sic](x) *\u0007\n1. second line';
  await link(
    ['war.tess', 3, 4],
    ['ornus.tess', 0],
    { note, tags: ['trees & "shrubs"'] },
    { kind: 'shared theme', summary: 'ash ~ ornum' },
  );
  await link(...HERRING, { verdict: 'rejected' });
  const exported = (format, filter = {}) => engine.call('exportNotebook', { format, ...filter });

  test('to CSV holds no formula, and the rejected only on request', async () => {
    expect(parse(await exported('csv'), { columns: true })).toMatchObject([
      {
        Target: 'War 1.4–5',
        Source: 'Aeneid 2.626',
        'Source author': 'Vergil',
        Note: `'${note.replace('\u0007', '')}`,
      },
    ]);
    expect(parse(await exported('csv', { rejected: true }), { columns: true })).toHaveLength(2);
    await expect(exported('csv', { tag: 'none' })).rejects.toThrow('no accepted parallels tagged “none”');
  });

  test('to Markdown keeps brackets and lines as they are', async () => {
    const markdown = await exported('markdown');
    expect(markdown).toContain('> an ancient ash tree trembles on the plain,  \n> hung round with');
    expect(markdown).toContain('\\=1+1 \\<et\\> \\& \\[sic\\](x) \\*');
    expect(markdown).toContain('\n1\\. second line');
  });

  test('to Markdown quotes a passage once for all its parallels, without the search’s remarks', async () => {
    const { link, engine } = notebookOn(POEMS);
    await link(...ASH, { note: 'The same tree.', tags: ['trees'] }, FOUND);
    await link(ASH[0], ['ornus.tess', 0], { verdict: 'accepted' }, FOUND);
    const markdown = await engine.call('exportNotebook', { format: 'markdown' });
    expect(
      markdown
        .replace(/<!--.*-->/g, '')
        .trim()
        .split('\n\n'),
    ).toEqual([
      '## Younger, War 1.4',
      '> an ancient ash tree trembles on the plain,',
      'Compare Vergil, Aeneid 2.626:',
      '> ac veluti summis antiquam in montibus ornum',
      'Compare Elder, Voyage 1.3:',
      '> an ancient ash tree trembles on the ridge',
      'The same tree.',
    ]);
  });

  test('to TEI links quotations that are there, in their languages', async () => {
    const tei = parseDocument(await exported('tei'), { xmlMode: true });
    const named = (name, within = tei) => DomUtils.getElementsByTagName(name, within);
    const at = (pointer) => DomUtils.findOne(({ attribs }) => `#${attribs['xml:id']}` === pointer, tei.children);
    const [{ attribs }] = named('link', named('standOff')[0]);
    const ends = attribs.target.split(' ').map(at);
    expect(ends.map((end) => named('quote', end)[0].attribs['xml:lang'])).toEqual(['en', 'la']);
    expect(ends.map((end) => named('ptr', end)[0].attribs.target)).toEqual([
      'war.tess#line=3,5',
      'ornus.tess#line=0,1',
    ]);
    expect(DomUtils.textContent(named('term')[0])).toBe('trees & "shrubs"');
    expect(DomUtils.textContent(named('note')[0])).toBe('=1+1 <et> & [sic](x) * 1. second line');
  });

  test('is not taken for a text when it is saved among them, and says which passages are lost', async () => {
    const files = {
      'a.md': await exported('markdown'),
      'a.xml': await exported('tei'),
      'a.csv': await exported('csv'),
    };
    await after({ ...files, 'ornus.tess': '<aen. 1.1>\tarma virumque cano\n' });
    expect(await engine.call('documents', {})).toHaveLength(3);
    for (const format of ['markdown', 'tei', 'csv'])
      expect(await exported(format)).toContain('no longer in ornus.tess');
  });
});
