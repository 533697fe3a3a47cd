import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { docxWith, epubWith, pdfWith, zipOf } from '../../support/formats.mjs';
import { read, readOne, wordsOf } from '../../support/reading';

const problemOf = async (file, content) => (await read(file, content)).problems[0]?.message;

describe('Project Gutenberg', () => {
  test.each([
    [
      'of the 1990s',
      'The Project Gutenberg Etext of The Oak, by Ann Reed\n\nMay, 1994 [Etext #9]\n*END*THE SMALL PRINT! FOR PUBLIC DOMAIN ETEXTS*Ver.04.29.93*END*\n\nThis etext was prepared by A Volunteer.\n\n',
      '\nEnd of The Project Gutenberg Etext of The Oak',
    ],
    [
      'of the 2000s',
      'Title: The\n       Oak\n\nAuthor: Ann Reed\n\nRelease Date: May, 2004\n\n*** START OF THIS PROJECT GUTENBERG EBOOK THE\nOAK ***\n\n\nProduced by A Volunteer and\nanother\n\n',
      "\nEnd of Project Gutenberg's The Oak\n\n*** END OF THIS PROJECT GUTENBERG EBOOK THE OAK ***\nlicence",
    ],
    [
      'of today',
      'Title: The Oak\r\n\r\nAuthor: Ann Reed\r\n\r\nAuthor of introduction, etc.: Other\r\n\r\nRelease date: June 10, 2022\r\n\r\n*** START OF THE PROJECT GUTENBERG EBOOK 9 ***\r\n[Illustration: a tree]',
      '\r\n*** END OF THE PROJECT GUTENBERG EBOOK 9 ***\r\nlicence',
    ],
  ])('%s: only the book is words, and its release is not its year', async (_, header, licence) => {
    const document = await readOne('9.txt', `${header}The oak stood.${licence}`);
    expect(wordsOf(document)).toBe('The oak stood');
    expect(document.metadata).toMatchObject({ title: 'The Oak', authors: ['Ann Reed'] });
    expect(document.metadata.year).toBeUndefined();
  });

  test('a text that only speaks of it is left whole', async () => {
    expect(wordsOf(await readOne('a.txt', 'Project Gutenberg began.\n\nIt grew.'))).toBe(
      'Project Gutenberg began It grew',
    );
  });
});

test('.tess: ranges, untagged lines, supplements and slips', async () => {
  const lines = [
    '<sen.\u00a0ag.\u00a0110-4>\tunus',
    '<et> duo',
    '<sen. ag. 115 >\ttres.<sen. ag. 116>\tquattuor',
    '<sen. ag. 1.7 quinque <in> sex',
  ];
  const document = await readOne('a.b.tess', lines.join('\r\n'));
  expect(wordsOf(document)).toBe('unus et duo tres quattuor quinque in sex');
  expect(document.loci.map(({ label }) => label)).toEqual(['110-4', '115', '116', '1.7']);
});

describe('Markdown', () => {
  test('front matter is metadata and markup is not words', async () => {
    const front =
      '---\r\ntitle: Ode\r\nauthor:\r\n  - Ann Reed\r\n  - name: Tom Hale\r\ndate: 1819-05-01\r\ngenre: ode\r\n---\r\n';
    const body =
      '# Head {#top}\r\n\r\nSee [this](http://x.org "tip") <b>now</b>[^note] ![alt](a.png)\r\n```\r\ncode\r\n```\r\n\r\n    verse\r\n<!-- aside -->';
    const document = await readOne('a.md', front + body);
    expect(wordsOf(document)).toBe('Head See this now verse');
    expect(document.metadata).toMatchObject({
      title: 'Ode',
      authors: ['Ann Reed', 'Tom Hale'],
      year: 1819,
      columns: { genre: 'ode' },
    });
  });

  test('no link is cut in a paragraph that is read in pieces', async () => {
    const sentences = Array.from(
      { length: 900 },
      (_, at) => `${'*a* '.repeat(at % 5)}[b *c*\nd](far/away "tip") <i>e</i>`,
    );
    const expected = sentences.map((_, at) => `${'a '.repeat(at % 5)}b c d e`);
    expect(wordsOf(await readOne('a.md', sentences.join(' ')))).toBe(expected.join(' '));
  });

  test('a rule at the top is not front matter, and a fault in front matter is placed', async () => {
    expect(wordsOf(await readOne('a.md', '---\nAn epigraph\n---\nText'))).toBe('An epigraph Text');
    expect((await read('a.md', '---\ntitle: A\ndate: 1851-02-30\n---\nText')).problems).toMatchObject([{ line: 3 }]);
    expect((await read('a.md', '---\ntitle: Emma: a novel\n---\nText')).problems).toMatchObject([{ line: 2 }]);
  });
});

test('HTML: no scripts, menus, notes or page numbers', async () => {
  const { text, metadata } = await readOne(
    'a.html',
    '<title>Ode</title><meta name="Author" content="Ann Reed"><nav>Home</nav><script>a<b</script><h1>One</h1>' +
      '<p>Caf&eacute; <span class="pagenum">[Pg 3]</span>o<i>a</i>k<br>next<p hidden>no<p>last',
  );
  expect(text).toBe('One\n\nCafé oak\nnext\n\nlast');
  expect(metadata).toMatchObject({ title: 'Ode', authors: ['Ann Reed'] });
});

test.each([
  ['a.html', '<p><sup>1</sup>The oak<sup>12</sup> and elm<sup><a href="#n">a</a></sup> fell'],
  ['a.html', '<header>Log in</header><main>The oak and elm fell<ol class="references"><li>See</ol></main>Privacy'],
  ['a.htm', '<xml>Normal</xml>The oak and elm fell<div style="mso-element:footnote-list">See</div>'],
  ['a.html', '<!-- <main> --><p>The oak and elm fell'],
  ['a.html', '<main> </main><p>The oak and elm fell'],
  ['a.html', '<img alt="W"><main>The oak and elm fell</main>'],
  ['a.md', '|The|oak|\n|-|-|\n|and&nbsp;elm<br>fell||'],
  ['a.csv', 'text,abstract\nNA,The oak and elm fell'],
  [
    'a.docx',
    docxWith(`<w:p><w:r><w:t>The oak</w:t></w:r><w:r><w:rPr><w:vertAlign w:val="superscript"/></w:rPr><w:t>3</w:t></w:r>
      <w:r><w:ptab/><w:t>and</w:t><w:txbxContent><w:p><w:r><w:t>elm fell</w:t></w:r></w:p></w:txbxContent></w:r></w:p>`),
  ],
])('the words of %s are those that a reader sees (%#)', async (file, content) =>
  expect(wordsOf(await readOne(file, content))).toBe('The oak and elm fell'),
);

test.each(['{\\rtf1\\ansi An oak}', '<!DOCTYPE html><p>An oak'])('%s is no plain text', async (content) =>
  expect(await read('a.txt', content)).toMatchObject({
    documents: [],
    problems: [{ message: expect.stringContaining('RTF, HTML') }],
  }),
);

describe('EPUB', () => {
  test('follows the spine, and tells authors from translators and editions from works', async () => {
    const { text, metadata } = await readOne(
      'a.epub',
      epubWith(
        ['<p>First<a epub:type="noteref">1</a></p><aside epub:type="footnote">A note</aside>', '<p>Second</p>'],
        `<dc:title>Ode</dc:title><dc:creator>Ann Reed</dc:creator><dc:creator id="t">Tom Hale</dc:creator>
         <meta refines="#t" property="role">trl</meta><dc:date>2011-03-04T00:00:00Z</dc:date>`,
      ),
    );
    expect(text).toBe('First\n\nSecond');
    expect(metadata).toMatchObject({ title: 'Ode', authors: ['Ann Reed'], year: 2011, yearIsEdition: true });
  });

  test('leaves out the publisher’s pages', async () => {
    const pages = ['titlepage', 'imprint', 'chapter', 'colophon', 'copyright-page'];
    const book = epubWith(pages.map((type) => `<section epub:type="${type}"><p>${type}</p></section>`));
    expect((await readOne('a.epub', book)).text).toBe('chapter');
  });

  test('says that it is copy-protected', async () => {
    const encryption = {
      'META-INF/encryption.xml': '<encryption><CipherReference URI="book/chapter%201.xhtml"/></encryption>',
    };
    expect(await problemOf('a.epub', epubWith(['x'], '', encryption))).toMatch(/copy-protected/);
  });
});

describe('DOCX', () => {
  const run = (text) => `<w:r><w:t>${text}</w:t></w:r>`;
  test('joins runs and accepts tracked changes', async () => {
    const body = `<w:p>${run('An o')}${run('ak')}<w:del><w:r><w:delText> elm</w:delText></w:r></w:del><w:ins>${run(' tree')}</w:ins>
      <w:r><w:instrText>PAGE</w:instrText></w:r><w:r><w:br/></w:r>${run('stood')}</w:p><w:p>${run('here')}</w:p>`;
    expect((await readOne('a.docx', docxWith(body))).text).toBe('An oak tree\nstood\n\nhere');
  });

  test.each([
    ['a dropped capital', '<w:framePr w:dropCap="drop"/>'],
    ['a deleted paragraph mark', '<w:rPr><w:del w:id="1"/></w:rPr>'],
  ])('%s parts no word', async (_, properties) => {
    const body = `<w:p><w:pPr>${properties}</w:pPr>${run('O')}</w:p><w:p>${run('ak')}</w:p><w:p>${run('tree')}</w:p>`;
    expect((await readOne('a.docx', docxWith(body))).text).toBe('Oak\n\ntree');
  });

  test('does not take the typist for the author', async () => {
    const metadataWith = async (properties) => (await readOne('a.docx', docxWith(run('x'), properties))).metadata;
    expect((await metadataWith('<dc:creator>Office User</dc:creator>')).authors).toBeUndefined();
    expect((await metadataWith('<dc:title>Ode</dc:title><dc:creator>Ann Reed</dc:creator>')).authors).toEqual([
      'Ann Reed',
    ]);
  });
});

describe('PDF', () => {
  test('is cited by page, without running heads and page numbers', async () => {
    const bodies = ['an exam-', 'ple of it', 'and the end'];
    const document = await readOne('a.pdf', pdfWith(bodies.map((body, i) => ['THE OAK', body, String(i + 11)])));
    expect(document.text).toBe('an exam-\nple of it\nand the end');
    expect(document.loci.map(({ label }) => label)).toEqual(['p. 11', 'p. 12', 'p. 13']);
  });

  // ISO 32000-1, 9.3: Tf sets the size of type, and Ts its rise above the baseline.
  test.each([
    [
      'a note’s number',
      '(The oak) Tj /F1 5 Tf 3 Ts (12) Tj /F1 8 Tf 0 Ts ( fell in 1815) Tj',
      'The oak¹² fell in 1815',
    ],
    ['a lowered figure', '(H) Tj /F1 5 Tf -2 Ts (2) Tj /F1 8 Tf 0 Ts (O) Tj', 'H2O'],
    ['a dropped capital', '/F1 24 Tf (I) Tj /F1 8 Tf 12 Ts (n 1815) Tj', 'In 1815'],
  ])('raises only the figures that are raised in print: %s', async (_, operators, text) => {
    // In place of a line of the same length, so that the file's offsets hold.
    const blank = 'x'.repeat(100);
    const pdf = pdfWith([[blank]])
      .toString('latin1')
      .replace(`(${blank}) Tj`, operators.padEnd(105));
    expect((await readOne('a.pdf', Buffer.from(pdf, 'latin1'))).text).toBe(text);
  });

  test('says why it cannot be read', async () => {
    expect(await problemOf('a.pdf', pdfWith([[]]))).toMatch(/no text layer/);
    expect(await problemOf('a.pdf', 'not a PDF')).toMatch(/not a PDF/);
  });
});

describe('rows', () => {
  test('each is a document, without its publisher’s tags', async () => {
    const csv =
      'DOI,Title,Abstract,Venue\nx/1,One,"<p>If p<0.01 &amp; a<b,\nH<sub>2</sub>O</p>",Vis\nx/2,Two,,Vis\nx/1,Three,text,\n';
    const { documents, problems } = await read('a.csv', csv);
    expect(documents.map(({ key, text }) => [key, text])).toEqual([
      ['x/1', 'If p<0.01 & a<b,\nH2O'],
      ['x/2', ''],
      ['row 3', 'text'],
    ]);
    expect(documents[0].metadata).toMatchObject({ id: 'x/1', title: 'One', columns: { venue: 'Vis' } });
    expect(problems.map(({ line }) => line)).toEqual([4, 5]);
  });

  test.each([
    ['text,provenance\nThe oak,Abingdon Abbey', 1],
    ['text,provenance\nThe oak,Lectio divina', 1],
    ['text,locus,score\nThe oak,f. 12r,3', 1],
    ['Text,Provenance,Mine\nThe oak,Made with Lectio 1.0,x', 0],
  ])('%j is told from Lectio’s own exports', async (table, count) =>
    expect((await read('a.csv', table)).documents).toHaveLength(count),
  );

  test('a total, a row of units or a JSON array makes no documents', async () => {
    expect((await read('a.csv', 'id,n,text\n,-,\na,1,the oak\nTotal,1,')).documents).toMatchObject([{ key: 'a' }]);
    expect(await read('a.jsonl', '[\n{"text":"a"},\n{"text":"b"}\n]')).toMatchObject({
      documents: [],
      problems: [{ line: null }],
    });
  });

  test('Constellate’s records, with full text or only word counts', async () => {
    const common = { creator: ['Ann Reed'], publicationYear: 1950, language: ['eng'], bigramCount: { 'a b': 1 } };
    const records = [
      { id: 'a', ...common, fullText: ['page one', 'page two'], unigramCount: { page: 2 } },
      { id: 'b', ...common, unigramCount: { oak: 2, bell: '1', '12': 3 } },
    ];
    const { documents, problems } = await read(
      'a.jsonl.gz',
      gzipSync(`${records.map((each) => JSON.stringify(each)).join('\n')}\n{broken`),
    );
    expect(documents.map(wordsOf)).toEqual(['page one page two', 'oak oak bell']);
    expect(documents[1].metadata).toMatchObject({ authors: ['Ann Reed'], year: 1950, language: 'en' });
    expect(problems).toMatchObject([{ line: 3 }]);
  });

  test.each([
    ['citations.csv', 'citing,citing_year,cited,cited_year\na,1990,b,1989'],
    ['frequencies.csv', 'word,count\nthe,90\ntext,12\noak,7'],
    ['results.csv', 'Title,Text,Provenance\nOde,the oak,Lectio 0.1'],
    ['report.html', '<meta name="generator" content="Lectio"><p>the oak'],
    ['apparatus.docx', docxWith('<w:p><w:t>oak</w:t></w:p>', '<dc:creator>Lectio</dc:creator>')],
    ['notebook.md', '<!-- generator: Lectio -->\nthe oak'],
    ['tokens.txt', 'chunk1\tlectio\toak bell'],
    ['passages.jsonl', '{"key":"0123456789abcdef","text":"the oak"}'],
  ])('%s is neither a work nor a problem', async (file, content) => {
    expect(await read(file, content)).toEqual({ documents: [], problems: [] });
  });
});

test('a publisher’s tags and entities are no part of an author’s name', async () => {
  const { metadata } = await readOne('a.csv', 'author,text\n<b>Ren&eacute; Reed</b> &amp; Tom Hale,The oak.');
  expect(metadata.authors).toEqual(['René Reed', 'Tom Hale']);
});

describe('limits', () => {
  test('an archive that declares too much is refused unopened', async () => {
    const archive = zipOf({ 'word/document.xml': 'x' });
    const directory = archive.indexOf('PK\x01\x02');
    // The central directory's field for the unpacked size.
    archive.writeUInt32LE(300 * 2 ** 20, directory + 24);
    expect(await problemOf('a.docx', archive)).toMatch(/unpacks to more than 256 MB/);
  });

  test('an archive that holds more than it declares is refused, not cut short', async () => {
    const archive = zipOf({ 'word/document.xml': `<w:p><w:t>${'oak '.repeat(100_000)}</w:t></w:p>` });
    archive.writeUInt32LE(2000, archive.indexOf('PK\x01\x02') + 24);
    expect(await read('a.docx', archive)).toMatchObject({
      documents: [],
      problems: [{ message: expect.stringMatching(/damaged/) }],
    });
  });

  test('what a web server has added after an archive does no harm', async () => {
    const archive = zipOf({
      'word/document.xml': '<w:document><w:body><w:p><w:r><w:t>oak</w:t></w:r></w:p></w:body></w:document>',
    });
    expect(wordsOf(await readOne('a.docx', Buffer.concat([archive, Buffer.from('\r\n')])))).toBe('oak');
  });

  test('a text that was garbled before it was saved is named at the place', async () => {
    expect((await read('a.txt', 'The oak.\nI donâ€™t know.')).problems).toMatchObject([{ line: 2 }]);
  });

  test('endless nesting is refused', async () => {
    expect(await problemOf('a.html', '<div>'.repeat(100_000))).toMatch(/more than 20000 deep/);
  });

  test('word counts that would exhaust memory are refused', async () => {
    const unigramCount = Object.fromEntries(Array.from({ length: 99 }, (_, i) => ['a'.repeat(i + 1), 900_000]));
    expect(await problemOf('a.jsonl', JSON.stringify({ unigramCount }))).toMatch(/million words/);
  });
});

test('those who bound or published a scanned volume are not its authors', async () => {
  const names = [
    'Reed, Ann 1850-1900',
    'Hale, Tom, binder',
    'Lee, Joe. pbl',
    'Harper & Brothers',
    'Riverside Press',
    'Press, Sue',
  ];
  const pages = [{ seq: 1, body: { tokenPosCount: { oak: { NN: 1 } } } }];
  const { metadata } = await readOne('a.json', JSON.stringify({ metadata: { names }, features: { pages } }));
  expect(metadata.authors).toEqual(['Reed, Ann', 'Press, Sue']);
});

test.each([
  ['a.txt', '*mh=nin a)/eide qea\\ *phlhi+a/dew *)axilh=os', ''],
  ['a.tess', '<hom. il. 1.1>\t*MH=NIN A)/EIDE QEA\\ *PHLHI+A/DEW *)AXILH=OS', '<hom. il. 1.1>\t'],
])('Beta Code in %s is read as Greek', async (file, beta, tag) => {
  const { text, metadata } = await readOne(file, beta);
  expect(text.replaceAll('\u2060', '').normalize()).toBe(`${tag}Μῆνιν ἄειδε θεὰ Πηληϊάδεω Ἀχιλῆος`.normalize());
  expect(metadata.language).toBe('grc');
});
