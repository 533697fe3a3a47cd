import { parse } from 'csv-parse/sync';
import { strFromU8, unzipSync } from 'fflate';
import { DomUtils, parseDocument } from 'htmlparser2';
import { describe, expect, test } from 'vitest';
import { notebookOn } from '../../support/notebook';
import { POEMS } from '../../support/poems';

describe('an apparatus', async () => {
  const { engine, passage, link, after } = notebookOn(POEMS);
  const parallel = async (file, line, relation) => ({
    ...(await passage(file, line)),
    relation,
    language: file === 'ornus.tess' ? 'la' : 'en',
    evidence: { kind: 'verbal echo', strength: null, summary: 'shares ash', links: [{}, {}] },
  });
  const lineOf = async (line, parallels) => {
    const target = await passage('war.tess', line);
    return {
      target,
      locus: target.locus,
      line: line + 1,
      sources: [],
      sameWork: [],
      reception: [],
      unordered: [],
      ...parallels,
    };
  };
  const ash = await parallel('voyage.tess', 2, 'sources');
  const lines = [
    await lineOf(3, {
      sources: [{ ...(await parallel('ornus.tess', 0, 'sources')), through: ash }, ash],
      sameWork: [await parallel('war.tess', 7, 'sameWork')],
    }),
    await lineOf(6, { sources: [await parallel('voyage.tess', 7, 'sources')] }),
  ];
  await link(['war.tess', 3], ['voyage.tess', 2], { note: 'The <same> tree\u0007.' });
  await link(['war.tess', 6], ['voyage.tess', 7], { verdict: 'rejected' });
  await link(['voyage.tess', 0], ['war.tess', 6]);
  const target = await passage('war.tess', 3, 6);
  const exported = (format, acceptedOnly = false) =>
    engine.call('exportApparatus', { target, lines, format, acceptedOnly });
  const PARAGRAPHS = [
    'Parallels to Younger, War 1.4–2.2',
    'A question mark follows each parallel that Lectio proposed and that has not been checked.',
    '1.4 an ancient ash tree trembles on the plain,',
    'Sources: Elder, Voyage 1.3 an ancient ash tree trembles on the ridge [The <same> tree .]; ' +
      'Vergil, Aeneid 2.626 (?) ac veluti summis antiquam in montibus ornum (by way of Elder, Voyage 1.3).',
    'In the same work: 2.3 (?) but mothers barred each gate against him still.',
    '2.2 spears flashed as silver herring glittered once,',
    'Sources: Elder, Voyage 1.1 The harbour slept beneath a copper moon.',
  ];

  test('reads alike in Markdown and Word, with all that is accepted and nothing that is rejected', async () => {
    const markdown = (await exported('markdown')).replace(/<!--.*-->|^[#>] |[*\\]/gm, '');
    expect(markdown.trim().split('\n\n')).toEqual(PARAGRAPHS);
    const xml = strFromU8(unzipSync(Buffer.from(await exported('docx'), 'base64'))['word/document.xml']);
    const paragraphs = DomUtils.getElementsByTagName('w:p', parseDocument(xml, { xmlMode: true }));
    expect(paragraphs.map(DomUtils.textContent)).toEqual(PARAGRAPHS);
  });

  test('tells the accepted from the proposed in CSV and TEI, or keeps only the accepted', async () => {
    const rows = async (acceptedOnly?) =>
      parse(await exported('csv', acceptedOnly), { columns: true }).map((row) => `${row.Source}: ${row.Verdict}`);
    expect(await rows()).toEqual([
      'Voyage 1.3: accepted',
      'Aeneid 2.626: proposed',
      'War 2.3: proposed',
      'Voyage 1.1: accepted',
    ]);
    expect(await rows(true)).toEqual(['Voyage 1.3: accepted', 'Voyage 1.1: accepted']);
    const quotations = DomUtils.getElementsByTagName('cit', parseDocument(await exported('tei'), { xmlMode: true }));
    expect(quotations.map(({ attribs }) => attribs.type)).toEqual([
      'target',
      'accepted',
      'proposed',
      'proposed',
      'target',
      'accepted',
    ]);
  });

  test('is not taken for a text when it is saved among them', async () => {
    const docx = Buffer.from(await exported('docx'), 'base64');
    await after({
      'a.md': await exported('markdown'),
      'a.xml': await exported('tei'),
      'a.csv': await exported('csv'),
      'a.docx': docx,
    });
    expect(await engine.call('documents', {})).toHaveLength(3);
  });
});
