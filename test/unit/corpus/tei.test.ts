import fc from 'fast-check';
import { expect, test } from 'vitest';
import { offsetOfPart } from '../../../src/corpus/stories/anchors';
import { teiWith } from '../../support/formats.mjs';
import { read, readOne, wordsOf } from '../../support/reading';

const citedLines = ({ text, loci }) => loci.map(({ offset, label }) => `${label} ${text.slice(offset).split('\n')[0]}`);
const metadataOf = async (fileDesc, standOff?) =>
  (await readOne('a.xml', teiWith('<p>x</p>', fileDesc, standOff))).metadata;

test('every line is cited by book and line, though only some are numbered', () =>
  fc.assert(
    fc.asyncProperty(fc.array(fc.array(fc.boolean(), { minLength: 1 }), { minLength: 1 }), async (books) => {
      const line = (isNumbered, i) => `<l${isNumbered || !i ? ` n="${i + 1}"` : ''}>verse <hi>text</hi></l>`;
      const body = books.map(
        (lines, i) =>
          `<div type="textpart" n="${i + 1}"><div subtype="card" type="textpart" n="7">${lines.map(line).join('\n')}</div></div>`,
      );
      const document = await readOne('a.xml', teiWith(`<div type="edition" n="urn:cts:x">${body.join('')}</div>`));
      expect(citedLines(document)).toEqual(
        books.flatMap((lines, b) => lines.map((_, l) => `${b + 1}.${l + 1} verse text`)),
      );
    }),
    { numRuns: 40 },
  ));

// Each line's text is the citation that a reader of the printed edition would give it.
test.each([
  ['an excerpt', '<div n="2"><l>2.628</l><l>2.629</l><l n="630">2.630</l><l>2.631</l></div>'],
  ['poems without numbers', '<div type="poem"><l>1</l><l n="2">2</l></div><div type="poem"><l>1</l><l>2</l></div>'],
  ['scenes numbered through', '<div n="1"><l n="5">1.5</l></div><div n="2"><l>2.6</l><l n="7">2.7</l></div>'],
  ['a song in a scene', '<div n="1"><l n="40">1.40</l><div type="song"><l>1.41</l></div><l>1.42</l></div>'],
  ['a motto', '<div n="3"><l>3</l><l n="1">3.1</l></div>'],
  [
    'stanzas',
    '<div n="4"><lg n="1"><l n="1">4.1.1</l><l>4.1.2</l></lg><lg n="2"><l n="1">4.2.1</l><l>4.2.2</l></lg></div>',
  ],
  ['stanzas numbered through', '<div n="4"><lg n="1"><l n="1">4.1</l></lg><lg n="2"><l n="2">4.2</l></lg></div>'],
  ['numbers that repeat the outer', '<div n="1"><div n="1.2"><p>1.2</p><l n="1.2.1">1.2.1</l></div></div>'],
])('the citations of %s', async (_, body) => {
  const document = await readOne('a.xml', teiWith(body));
  expect(document.loci.map(({ label }) => label)).toEqual(document.text.split(/\n+/));
});

test('prose is cited by its divisions and milestones, and verse quoted in it is not', async () => {
  const body = `<div1 n="3"><p><milestone unit="chapter" n="1"/><milestone unit="section" n="1"/>one<quote><l n="9">verse</l></quote>
    <milestone unit="section" n="2"/>two</p><p><milestone unit="chapter" n="2"/>three</p></div1>`;
  expect(citedLines(await readOne('a.xml', teiWith(body)))).toEqual(['3.1.1 one', '3.1.2 two', '3.2 three']);
});

test('a play shows its speakers but does not count them, and invents no line numbers', async () => {
  const document = await readOne(
    'a.xml',
    teiWith('<div n="1"><div n="2"><sp><speaker>Ham.</speaker><l>To be</l><l>or not</l></sp></div></div>'),
  );
  expect(document.text).toBe('Ham.\nTo be\nor not');
  expect(wordsOf(document)).toBe('To be or not');
  expect(citedLines(document)).toEqual(['1.2 Ham.']);
});

test('the text is the editor’s, without apparatus', async () => {
  const body = `<p>a <app>\n<lem>lemma</lem>\n<rdg>variant</rdg></app> b<note>gloss</note> <choice><sic>teh</sic> <corr>the</corr></choice>
    <app><rdg>first</rdg><rdg>second</rdg></app> exam<g ref="char:EOLhyphen"/>ple won\n<lb break="no"/>\nder <del>suspect</del>
    <subst><del>old</del><add>new</add></subst><fw>catchword</fw></p><div type="apparatus"><p>no</p></div>`;
  expect((await readOne('a.xml', teiWith(body))).text).toBe('a lemma b the first example wonder suspect new');
});

test('entities: HTML’s and the file’s own are read, an external one is not', async () => {
  const type = '<!DOCTYPE TEI [<!ENTITY own "Tro&iuml;a"><!ENTITY outside SYSTEM "other.txt">]>';
  const { text } = await readOne(
    'a.xml',
    type + teiWith('<p>&aelig;ther &own; &outside; &#x3b1; <![CDATA[&amp;]]></p>'),
  );
  expect(text).toBe('æther Troïa \ufffd α &amp;');
});

test('ELTeC’s header gives life dates and the first edition', async () => {
  const header = `<titleStmt><title>The Oak : ELTeC edition</title><author>Reed, Ann [pseud.] (1857-1903).</author></titleStmt>
    <publicationStmt><date when="2021-04-09"/></publicationStmt>
    <sourceDesc><bibl type="printSource"><date>1899</date></bibl><bibl type="firstEdition"><date>1887</date></bibl></sourceDesc>`;
  expect(await metadataOf(header)).toEqual({
    title: 'The Oak',
    authors: ['Reed, Ann'],
    birth: 1857,
    death: 1903,
    year: 1887,
  });
});

test('a printed source’s date is only an edition’s', async () => {
  const header = `<titleStmt><author>Reed, John, 1554?-1605.</author></titleStmt><publicationStmt><date>2004</date></publicationStmt>
    <sourceDesc><biblFull><publicationStmt><date>Anno M.DC.XV. [1615]</date></publicationStmt></biblFull></sourceDesc>`;
  expect(await metadataOf(header)).toMatchObject({ birth: 1554, death: 1605, year: 1615, yearIsEdition: true });
});

test('DraCor dates a play by its first printing or performance', async () => {
  const header = `<titleStmt><author><persName><forename>John</forename><surname>Reed</surname></persName><idno>Q1</idno></author></titleStmt>
    <sourceDesc><biblFull><author>Reed, John, 1554?-1605.</author></biblFull></sourceDesc>`;
  const events = (written) =>
    `<standOff><listEvent><event type="written" when="${written}"/><event type="print" when="1594"/><event type="premiere" when="1592"/></listEvent></standOff>`;
  expect(await metadataOf(header, events(1590))).toEqual({
    authors: ['John Reed'],
    birth: 1554,
    death: 1605,
    year: 1592,
  });
  expect((await metadataOf(header, events(1575))).year).toBe(1575);
});

test('a teiCorpus holds several documents', async () => {
  const { documents } = await read(
    'a.xml',
    `<teiCorpus><teiHeader/>${teiWith('<p>one</p>')}${teiWith('<p>two</p>')}</teiCorpus>`,
  );
  expect(documents.map(({ key, text }) => `${key}: ${text}`)).toEqual(['text 1: one', 'text 2: two']);
});

test('a file that is cut short, or is other XML, says so', async () => {
  expect(await read('a.xml', teiWith('<p>one</p><p>two</p>').slice(0, -24))).toMatchObject({
    documents: [{ text: 'one\n\ntwo' }],
    problems: [{ message: expect.stringMatching(/ends before/) }],
  });
  expect((await read('a.xml', '<rss><item>x</item></rss>')).problems[0].message).toMatch(/not TEI/);
});

// The Aeneid is encoded as by Perseus and punctuated as in print; the rest follows the TEI Guidelines, 3.3.3.
test.each([
  ['<p>It is spelled <q>Tübingen</q>, with <q rend="sq"> u </q>.</p>', 'It is spelled “Tübingen”, with ‘u’ .'],
  ['<p><said>He said <q>no</q></said> <said direct="false">that he would</said></p>', '“He said ‘no’” that he would'],
  [
    '<l><q>Quis iam locus</q> inquit <q>Achate</q>,</l><l><q rend="merge">quae regio?</q></l><l><q>En</q></l>',
    '“Quis iam locus” inquit “Achate,\nquae regio?”\n“En”',
  ],
  ['<l><q>a <q>b</q></q></l><l><q rend="merge"><q rend="merge">c</q> d</q></l>', '“a ‘b\nc’ d”'],
  ['<p><said next="#b">Who</said> he asked <said prev="#a">is it?</said></p>', '“Who” he asked “is it?”'],
  ['<q><l>one</l><l>two</l></q><l><q>arma</q>que<q/></l>', '“one\ntwo”\n“armaque”'],
  ['<p>as <quote>here</quote>: <quote><l>a verse</l></quote> <q rend="italic">sic</q></p>', 'as “here”:\na verse\nsic'],
  ['<p><said><label>ΣΩ.</label> τί;</said></p>', 'ΣΩ. τί;'],
  ['<p><q>"Yes"</q> « <q>oui</q> » <q>thought</q></p><p><said>— Non.</said></p>', '"Yes" « oui » thought\n\n— Non.'],
  ["<p><q>'Tis so</q> <q>b</q> ‘<q>c</q>’</p>", "“'Tis so” “b” ‘c’"],
])('quotation marks are put back once: %s', async (body, expected) => {
  expect((await readOne('a.xml', teiWith(body))).text).toBe(expected);
});

test('a paragraph that begins within a verse does not run into the last', async () =>
  expect((await readOne('a.xml', teiWith('<l>incipiam.<milestone unit="para"/>Fracti</l>'))).text).toBe(
    'incipiam. Fracti',
  ));

test('quotation marks move no citation and change no word', async () => {
  const body = '<l n="1"><q>a <q>b</q></q></l><sp><speaker>X.</speaker><l n="2"><q>c</q></l><l n="3">d</l></sp>';
  const document = await readOne('a.xml', teiWith(body));
  expect(citedLines(document)).toEqual(['1 “a ‘b’”', '2 “c”', '3 d']);
  expect(wordsOf(document)).toBe('a b c d');
});

test('a story saved before its text had quotation marks begins where it did', async () => {
  const document = await readOne(
    'a.xml',
    teiWith('<p>The end.</p><p><q>Who (if any) is <q>he</q>?</q> she asked.</p>'),
  );
  expect(offsetOfPart(document, { opening: 'Who (if any) is he? she asked.' })).toBe('The end.\n\n'.length);
});

test('HTML’s q has the marks that a browser gives it', async () =>
  expect((await readOne('a.html', '<p>He said <q>Say <q>no</q> now</q><p>Yes')).text).toBe(
    'He said “Say ‘no’ now”\n\nYes',
  ));

test.each([
  ['<p>har-<lb break="no"/>bour har<pc>-</pc>\n<pb n="2" break="no"/>bour</p>', 'harbour harbour', 'harbour harbour'],
  [
    '<l>the up<gap extent="1+ letters"><desc>•</desc></gap>ght<gap extent="1 word"/>heart</l>',
    'the up[…]ght […] heart',
    'the heart',
  ],
  [
    '<l><w>Hence</w> <pc>!</pc> <pc>(</pc> <w>Go</w> <pc>—</pc> <w>do</w> <w join="left">n’t</w> <pc>)</pc></l>',
    'Hence! (Go—don’t)',
    'Hence Go don’t',
  ],
])('the text and words of %s', async (body, text, words) => {
  const document = await readOne('a.xml', teiWith(body));
  expect([document.text, wordsOf(document)]).toEqual([text, words]);
});

test('a translation has its translator and his date, and the Latin that faces it has not', async () => {
  const header = `<titleStmt><author>Vergil</author></titleStmt>
    <sourceDesc><monogr><editor role="translator">Ann Reed</editor><imprint><date>1910</date></imprint></monogr></sourceDesc>`;
  const version = async (type, name) =>
    (
      await readOne(
        'a.xml',
        teiWith(`<div type="${type}" n="urn:cts:latinLit:phi0690.phi003.${name}"><p>x</p></div>`, header),
      )
    ).metadata;
  const work = { authors: ['Vergil'], year: 1910, workUrn: 'urn:cts:latinLit:phi0690.phi003' };
  expect(await version('translation', 'perseus-eng2')).toEqual({ ...work, translators: ['Ann Reed'], language: 'en' });
  expect(await version('edition', 'perseus-lat2')).toEqual({ ...work, yearIsEdition: true, language: 'la' });
});
