// First, since it stands in for the PDF reader's process.
import { readOne, wordsOf } from '../../support/reading';
import { describe, expect, test } from 'vitest';
import { numberInHeading } from '../../../src/corpus/citations/heading-numbers';
import { citeLoci, spanOfLocus } from '../../../src/store/locus';
import { corpusOf } from '../../support/corpus';
import { docxWith, epubWith, pdfWith, teiWith } from '../../support/formats.mjs';

/** Each text holds, between braces, the citation that a reader of the printed book would give that place. */
async function check(file, content) {
  const { text, loci } = await readOne(file, content);
  const places = [...text.matchAll(/\{(.*?)\}/g)];
  expect(places).not.toEqual([]);
  expect(places.map(({ index }) => loci.findLast(({ offset }) => offset <= index)?.label ?? '')).toEqual(
    places.map((place) => place[1]),
  );
}

const declaring = (scheme, body) =>
  teiWith(body).replace('</teiHeader>', `<encodingDesc><refsDecl>${scheme}</refsDecl></encodingDesc>$&`);
const cts = (path) =>
  `<cRefPattern replacementPattern="#xpath(/tei:TEI/tei:text/tei:body${path.replace(/\/(?=\w)/g, '/tei:')})"/>`;
const part = (type, n, ...inner) => `<div type="textpart" subtype="${type}" n="${n}">${inner.join('')}</div>`;
const edition = (...inner) => `<div type="edition" n="urn:cts:latinLit:x.y.z">${inner.join('')}</div>`;

describe('TEI', () => {
  const satires = edition(
    part('book', 1, part('poem', 1, '<l n="1">{1.1}</l>')),
    part('book', 4, part('poem', 10, '<l n="81">{10.81}</l>')),
  );
  test.each([
    ['a CTS pattern', cts("/div/div/div[@n='$1']//l[@n='$2']")],
    [
      'citeStructure',
      `<citeStructure match="/TEI/text/body/div/div/div" use="@n"><citeStructure match="l" use="@n"/></citeStructure>`,
    ],
    [
      'citeStructure by type',
      `<citeStructure match="//div[@subtype='poem']" use="@n"><citeStructure match=".//l" use="@n"/></citeStructure>`,
    ],
    ['refState', '<refState unit="poem"/><refState unit="line"/>'],
  ])('a book that %s leaves out is not cited', (_, scheme) => check('a.xml', declaring(scheme, satires)));

  test.each([
    [
      'a header that would give two poems one number',
      cts("/div/div/div[@n='$1']/l[@n='$2']"),
      edition(...[1, 2].map((book) => part('book', book, part('poem', 1, `<l n="1">{${book}.1.1}</l><l n="2">x</l>`)))),
    ],
    [
      'chapters that are marked within sections',
      cts("/div/div[@n='$1']"),
      edition(part('section', 5, '<p><milestone unit="chapter" n="3"/>{5}</p>')),
    ],
    [
      'sections within a paragraph',
      cts("/div/div[@n='$1']//seg[@n='$2']"),
      edition(part('chapter', 7, '<p><seg n="1">{7.1}</seg> <seg n="2">{7.2}</seg></p>')),
    ],
    [
      'a count by position',
      '<citeStructure match="/TEI/text/body/div" use="position()"><citeStructure match="p" use="position()"/></citeStructure>',
      '<div><p>{1.1}</p></div><div><p>{2.1}</p><p>{2.2}</p></div>',
    ],
    [
      'cards, where a translator’s lines have no numbers',
      '<refState unit="book"/><refState unit="card"/>',
      part(
        'book',
        2,
        '<milestone unit="card" n="1"/><l n="tr">{2.1}</l><milestone unit="card" n="67"/><l n="tr">{2.67}</l>',
      ),
    ],
    [
      'the printer’s lines beside a declared scheme',
      cts("/div/div[@n='$1']"),
      edition(part('section', 3, '<p>{3} <lb n="5"/>{3}</p>')),
    ],
  ])('%s', (_, scheme, body) => check('a.xml', declaring(scheme, body)));

  const long = 'word '.repeat(700);
  test.each([
    [
      'Stephanus pages',
      '<div type="section" n="17"><p><milestone unit="page" n="17"/><milestone unit="section" n="17a"/>{17a}</p></div>',
    ],
    [
      'a chapter that is only a milestone',
      '<div type="chapter" n="5"><p><milestone unit="section" n="1"/>{5.1}<milestone unit="chapter" n="6"/><milestone unit="section" n="1"/>{6.1}</p></div>',
    ],
    [
      'prose in a play',
      '<div n="3"><div n="1"><l n="3.1.130">{3.1.130}</l><p><lb n="3.1.131"/>{3.1.131} <lb/>{3.1.132}</p></div></div>',
    ],
    [
      'Y on the later pieces of a line',
      '<l n="4">{4}</l><l>{5}</l><l part="Y">{5}</l><l part="Y">{5}</l><l>{6}</l><l n="7">{7}</l>',
    ],
    ['Y on all pieces', '<l n="4">{4}</l><l part="Y">{5}</l><l part="Y">{5}</l><l>{6}</l><l n="7">{7}</l>'],
    ['pieces that each count as a line', '<l n="4" part="I">{4}</l><l part="F">{5}</l><l n="6">{6}</l>'],
    ['lettered lines', '<l n="a">{a}</l><l>{1}</l><l n="2">{2}</l>'],
    ['a numbered song in a play', '<div><l n="9">{9}</l></div><div><div type="lyric" n="2"><l>{10}</l></div></div>'],
    ['a quotation that is numbered with the poem', '<l n="1">{1}</l><quote><l n="2">{2}</l></quote>'],
    ['more lines than numbers', '<l n="10">{10}</l><l>{11}</l><l>{11}</l><l>{11}</l><l n="12">{12}</l>'],
    ['a misprinted number', '<l n="3">{3}</l><l>x</l><l>x</l><l n="9">{6}</l><l>{7}</l><l>x</l><l n="9">{9}</l>'],
    ['lines numbered by the page', '<p><pb n="8"/><lb n="30"/>{p. 8} <pb n="9"/><lb n="1"/>{p. 9}</p>'],
    [
      'chapters with pages',
      '<div type="chapter"><pb n="9"/><head>THE GHOST</head><p>{ch. 1, p. 9} <pb n="10"/>{ch. 1, p. 10}</p></div><div type="chapter"><p>{ch. 2, p. 10}</p></div>',
    ],
    [
      'numbered chapters without pages',
      `<div type="chapter" n="4"><head>Storm</head><p>{ch. 4, para. 1}</p><p>{ch. 4, para. 2} ${long}</p></div>`,
    ],
    [
      'depths in place of numbers',
      ['I', 'II']
        .map(
          (n, i) =>
            `<div n="1"><head>Buch ${n}.</head><div n="2"><head>§. 7.</head><p>{bk. ${i + 1}, § 7}</p></div></div>`,
        )
        .join(''),
    ],
    [
      'poems that have only titles',
      ['Oak', 'Elm']
        .map((name) => `<div type="poem"><head>${name}</head><l>x</l><l n="2">{“${name}”, 2}</l></div>`)
        .join(''),
    ],
  ])('%s', (_, body) => check('a.xml', teiWith(body)));
});

describe('books without numbering of their own', () => {
  test.each([
    [
      'volumes',
      [
        '<h1>Volume II</h1><h2>CHAPTER XIV.</h2><h3>The Storm</h3><p>{vol. 2, ch. 14, para. 1}</p><p>{vol. 2, ch. 14, para. 2}</p>',
      ],
    ],
    [
      'a preface',
      [
        '<h1>Opus</h1><h2>Preface</h2><p>{“Preface”}</p>',
        '<section epub:type="chapter"><h2>I</h2><p>{ch. 1}</p></section>',
      ],
    ],
    [
      'stories in chapters',
      ['Oak', 'Elm'].map((name) => `<h2>${name}</h2><h3>Chapter 1</h3><p>{“${name}”, ch. 1}</p>`),
    ],
    ['headings that are only typed', ['<p>Chapter One</p><p>{ch. 1}</p><p>Chapter Twenty-Two</p><p>{ch. 22}</p>']],
    [
      'printed pages',
      [
        '<h2>Chapter 3</h2><p><span epub:type="pagebreak" title="45"/>{ch. 3, p. 45} <span class="pagenum">[Pg 46]</span>{ch. 3, p. 46}</p>',
      ],
    ],
  ])('an EPUB with %s', (_, chapters) => check('a.epub', epubWith(chapters)));

  test('a Word document', () => {
    const paragraph = (text, style = 'Normal') =>
      `<w:p><w:pPr><w:pStyle w:val="${style}"/></w:pPr><w:r><w:t>${text}</w:t></w:r></w:p>`;
    const body = [
      ['Opus', 'Title'],
      ['{para. 1}'],
      ['{para. 2}'],
      ['Chapter 2', 'Heading1'],
      ['{ch. 2, para. 1}'],
      ['x'],
    ];
    return check('a.docx', docxWith(body.map((each) => paragraph(...each)).join('')));
  });

  test.each([
    ['in its foot, but for the first', [['{p. 211} a'], ['{p. 212} b', '212'], ['{p. 213} c', '213']]],
    ['in its running head', [7, 8, 9].map((n) => [`THE OAK ${n}`, `{p. ${n}} ${'abc'[n - 7]}`])],
    [
      'above a library’s stamp',
      [7, 8, 9].map((n) => [`{p. ${n}} ${'abc'[n - 7]}`, `${n}`, 'Downloaded from the library']),
    ],
    ['nowhere', [['{PDF p. 1}'], ['{PDF p. 2}']]],
  ])('a PDF with the printed page %s', (_, pages) => check('a.pdf', pdfWith(pages)));

  test('a PDF’s footnotes can be read, but are not the author’s words', async () => {
    const page = pdfWith([['The oak stood', 'alone in the', 'x'.repeat(60)], ['field and fell.']]).toString('latin1');
    const note = '/F1 6 Tf (1 See Reed, p. 200.) Tj'.padEnd(65);
    const document = await readOne('a.pdf', Buffer.from(page.replace(`(${'x'.repeat(60)}) Tj`, note), 'latin1'));
    expect(wordsOf(document)).toBe('The oak stood alone in the field and fell');
    expect(document.text).toMatch(/fell\.\n\nNotes to PDF p\. 1\n1 See Reed/);
  });

  test.each([
    ['The Second Book', 'bk.', 2],
    ['Chapitre XLIX', 'ch.', 49],
    ['CHAPTER THE THIRTY-FIRST', 'ch.', 31],
    ['IV. The Storm', undefined, 4],
    ['I Go to Sea'],
    ['Part of the Plan'],
    ['1815'],
  ])('the heading “%s”', (heading, kind?, number?) =>
    expect(numberInHeading(heading)).toEqual(number && { kind, number }),
  );
});

test.each([
  ['<kjv.job 3.17>\t{Job 3.17}\n<kjv.1_kings 3.17>\t{1 Kings 3.17}\n<kjv.song_of_solomon 1.1>\t{Song of Solomon 1.1}'],
  ['<Gen. 1.1>\t{Gen. 1.1}\n<1 Cor. 1.1>\t{1 Cor. 1.1}'],
  ['<wal. gall. praef. 1>\t{Praef. 1}\n<wal. gall. 1>\t{1}'],
  ['<Vulgate 2 Samuel.1.1>\t{2 Samuel 1.1}\n<Vulgate Job.3.17>\t{Job 3.17}'],
])('works that are joined in one .tess file are named: %s', (text) => check('a.tess', text));

test.each([
  [['2.626', '2.631'], '2.626–631'],
  [['1.1', '1.1.1', '1.1.2'], '1.1.1–2'],
  [['1.756', '2.1'], '1.756–2.1'],
  [['Job 3.26', 'Job 4.1'], 'Job 3.26–4.1'],
  [['ch. 3, p. 45', 'ch. 3, p. 46'], 'ch. 3, pp. 45–46'],
  [['ch. 3, para. 9', 'ch. 4, para. 1'], 'ch. 3, para. 9 – ch. 4, para. 1'],
  [['1.5', '1.3', '1.4'], '1.3–5'],
  [['1.2', '1.5', '1.3'], '1.2–3, 5'],
])('%j is cited as %s', (loci, citation) => expect(citeLoci(loci)).toBe(citation));

describe('in the index', async () => {
  const translator =
    '<titleStmt><title>Aeneid</title><author>Vergil</author><editor role="translator">Ann Reed</editor></titleStmt><sourceDesc><imprint><date>1910</date></imprint></sourceDesc>';
  const corpus = await corpusOf({
    'poeta.mare.tess': [1, 2, 5, 3, 4, 6, 9, 10, 11].map((n) => `<mar. 1.${n}>\tv${'abcdefghijkl'[n]}`).join('\n'),
    'kjv.bible.tess':
      '<kjv.job 3.17>\tThere the wicked\n<kjv.job 3.18>\tThere the prisoners\n<kjv.joel 3.17>\tSo shall ye',
    'novel.xml': teiWith('<div type="chapter"><p><pb n="9"/>The oak <pb n="10"/>stood. It <pb n="11"/>fell.</p></div>'),
    'english.xml': teiWith('<div type="translation"><div n="2"><l n="5">Arms and the man</l></div></div>', translator),
    'rows.csv': 'id,title,text\nrow,Abstract,The oak stood.',
  });
  const placeAt = (id, locus) => {
    const document = corpus.document(id);
    const span = spanOfLocus(document, locus);
    return span && document.place(span).citation;
  };

  test.each([
    ['poeta.mare.tess', '1.3-5', 'Mare 1.3–5'],
    ['poeta.mare.tess', '1.4-6', 'Mare 1.3–6'],
    ['poeta.mare.tess', '1.10-1', 'Mare 1.10–11'],
    ['poeta.mare.tess', '1.6-2', undefined],
    ['kjv.bible.tess', 'job 3:17-18', 'Bible, Job 3.17–18'],
    ['novel.xml', 'pp. 10–11', 'Opus, ch. 1, pp. 10–11'],
    ['english.xml', '2.5', 'Aeneid (trans. Ann Reed, 1910) 2.5'],
  ])('%s at %s', (id, locus, citation) => expect(placeAt(id, locus)).toBe(citation));

  test('a sentence runs on over a page', () =>
    expect([...corpus.document('novel.xml').passageBounds()]).toEqual([0, 3, 5]));

  test('no line of the reading view is cited', () =>
    expect(corpus.document('row').place({ start: 0, end: 7 }).citation).toBe('Abstract'));
});
