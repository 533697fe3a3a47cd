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
    evidence: { kind: 'verbal echo', strength: null, summary: 'shares ash', links: [] },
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
  const target = await passage('war.tess', 3, 6);
  const exported = (format, acceptedOnly = false) =>
    engine.call('exportApparatus', { target, lines, format, acceptedOnly });
  const PARAGRAPHS = [
    'Parallels to Younger, War 1.4–2.2',
    '1.4 an ancient ash tree trembles on the plain,',
    'Sources: Vergil, Aeneid 2.626 ac veluti summis antiquam in montibus ornum (by way of Elder, Voyage 1.3); ' +
      'Elder, Voyage 1.3 an ancient ash tree trembles on the ridge [The <same> tree .].',
    'In the same work: 2.3 but mothers barred each gate against him still.',
  ];

  test('reads alike in Markdown and Word, without the rejected', async () => {
    const markdown = (await exported('markdown')).replace(/<!--.*-->|^[#>] |[*\\]/gm, '');
    expect(markdown.trim().split('\n\n')).toEqual(PARAGRAPHS);
    const xml = strFromU8(unzipSync(Buffer.from(await exported('docx'), 'base64'))['word/document.xml']);
    const paragraphs = DomUtils.getElementsByTagName('w:p', parseDocument(xml, { xmlMode: true }));
    expect(paragraphs.map(DomUtils.textContent)).toEqual(PARAGRAPHS);
  });

  test('tells the accepted from the proposed in CSV and TEI, or keeps only the accepted', async () => {
    const rows = async (acceptedOnly?) =>
      parse(await exported('csv', acceptedOnly), { columns: true }).map((row) => `${row.Source}: ${row.Verdict}`);
    expect(await rows()).toEqual(['Aeneid 2.626: proposed', 'Voyage 1.3: accepted', 'War 2.3: proposed']);
    expect(await rows(true)).toEqual(['Voyage 1.3: accepted']);
    const quotations = DomUtils.getElementsByTagName('cit', parseDocument(await exported('tei'), { xmlMode: true }));
    expect(quotations.map(({ attribs }) => attribs.type)).toEqual(['target', 'proposed', 'accepted', 'proposed']);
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
