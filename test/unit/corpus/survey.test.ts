import { symlinkSync, truncateSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderOf } from '../../support/corpus';
import { catalogueOf, catalogueOfFolders } from '../../support/reading';

const texts = (...names) => Object.fromEntries(names.map((name) => [name, 'text']));

describe('metadata', () => {
  test('may be Excel’s tab-delimited text, with the era in a column of its own', async () => {
    const table = 'file\tyear\tera\r\na.txt\t19\tBCE\r\nb.txt\t65\tCE\r\n';
    const { documents } = await catalogueOf({ ...texts('a.txt', 'b.txt'), 'metadata.txt': table });
    expect(documents.map(({ date }) => date && date.year)).toEqual([-19, 65]);
  });

  test('an era is not put on a year that has its own, or may be a translation’s', async () => {
    const table = 'file,year,era,subcorpus\na.txt,AD 8,BCE,\nb.txt,1697,BCE,\nc.txt,1871,,BC';
    const { documents, problems } = await catalogueOf({ ...texts('a.txt', 'b.txt', 'c.txt'), 'metadata.csv': table });
    expect(documents.map(({ date }) => date && date.year)).toEqual([8, null, 1871]);
    expect(problems).toMatchObject([expect.stringMatching(/^metadata.csv:3 .*1697 BCE or 1697 CE/)]);
  });

  test.each([
    ['Jane,Austen,', ['Jane Austen']],
    ['NA,Homer,', ['Homer']],
    ['Karl; Friedrich,Marx; Engels,', ['Karl Marx', 'Friedrich Engels']],
    ['Mary Ann,Evans,George Eliot', ['George Eliot']],
    ['Jane,,', []],
  ])('first name, last name and author: %s', async (row, authors) => {
    const table = `file,First Name,last_name,author\na.txt,${row}`;
    const [document] = (await catalogueOf({ ...texts('a.txt'), 'metadata.csv': table })).documents;
    expect(document).toMatchObject({ authors, columns: { 'first name': row.split(',')[0] } });
  });

  test('comes from the table, then the file, then its name', async () => {
    const { documents } = await catalogueOf({
      'Name_Named_1900.md': '---\ntitle: Own\nauthor: Own Author (1800-1880)\n---\ntext',
      'metadata.csv': 'file,author,language,Genre\nName_Named_1900.md,Ann Reed,Latin,ode',
    });
    expect(documents).toMatchObject([
      {
        authors: ['Ann Reed'],
        birth: null,
        title: 'Own',
        date: { year: 1900 },
        language: 'la',
        columns: { genre: 'ode' },
      },
    ]);
  });

  test.each([
    'texts/Café.txt',
    'Café.txt',
    'café',
    '.\\texts\\CAFE\u0301.TXT',
    'C:\\Users\\me\\corpus\\texts\\Café.txt',
  ])('a row finds its file as %s', async (name) => {
    const { documents, problems } = await catalogueOf({
      ...texts('texts/Café.txt'),
      'Metadata.tsv': `file\tyear\n${name}\t1851`,
    });
    expect([documents[0].date.year, problems]).toEqual([1851, []]);
  });

  test('what is wrong is named at its line, and left out', async () => {
    const rows = [
      'file,year,birth,death,language',
      '',
      'gone.txt,1',
      'x.txt,2',
      'a/x.txt,1700,1800,1870',
      'b/x.txt,1851-02-30,99,66,Elvish',
      'b/x.txt,3',
      '../../secret.txt,4',
      'c/x.txt,5',
    ];
    const { documents, problems } = await catalogueOf({
      ...texts('a/x.txt', 'b/x.txt'),
      'metadata.csv': rows.join('\n'),
    });
    expect(documents.map(({ date, birth }) => [date && date.year, birth])).toEqual([
      [null, 1800],
      [null, null],
    ]);
    expect(
      problems
        .map((problem) => problem.split(' ')[0].slice(-1))
        .sort()
        .join(''),
    ).toBe('345666789');
  });

  test('an author has one spelling and one life', async () => {
    const { documents } = await catalogueOf({
      ...texts('a.txt', 'b.txt', 'cicero.orator.tess', 'cicero.topica.tess', 'kjv.john.tess', 'kjv.luke.tess'),
      'metadata.csv':
        'file,author,born\na.txt,"Austen, Jane",1775\nb.txt,Jane Austen,\ncicero.orator.tess,M. Tullius Cicero,106 BC\nkjv.john.tess,John,',
    });
    expect(documents.map(({ authors, birth }) => `${authors} ${birth}`)).toEqual([
      'Jane Austen 1775',
      'Jane Austen 1775',
      'M. Tullius Cicero -106',
      'M. Tullius Cicero -106',
      'John null',
      'KJV null',
    ]);
  });

  test('the first word of a name is no author where the text or the table shows it to be part of the title', async () => {
    const { documents } = await catalogueOf({
      'Austen_Emma_1815.txt': 'Jane Austen\nEmma\n\nEmma Woodhouse, handsome, clever, and rich',
      'Bleak_House_1853.txt': 'London. To Bleak House, from Bleak House and at Bleak House.',
      'Hard_Times_1854.txt': 'Now, what I want is, Facts.',
      'Moby_Dick_1851.txt': 'MOBY-DICK;\nor, THE WHALE.\n\nCall me Ishmael.',
      'metadata.csv': 'file,title\nHard_Times_1854.txt,Hard Times: For These Times',
    });
    expect(documents.map(({ authors, title, date }) => [authors, title, date && date.year])).toEqual([
      [['Austen'], 'Emma', 1815],
      [[], 'Bleak House', 1853],
      [[], 'Hard Times: For These Times', 1854],
      [[], 'Moby Dick', 1851],
    ]);
  });

  test('an unknown first word is an author where the text or the table shows it', async () => {
    const { documents } = await catalogueOf({
      'Lyall_Donovan_1882.txt': 'A novel, by Edna Lyall.\n\nThe term had ended.',
      'Ouida_Moths_1880.txt': 'MOTHS.\n\nThe sea was blue.',
      'Yonge_Heartsease_1854.txt': 'The sun shone.',
      'metadata.csv': 'file,author\nYonge_Heartsease_1854.txt,"Yonge, Charlotte"',
    });
    expect(documents.map(({ authors, title }) => [authors.join(), title])).toEqual([
      ['Lyall', 'Donovan'],
      ['Ouida', 'Moths'],
      [expect.stringContaining('Charlotte'), 'Heartsease'],
    ]);
  });

  test('namesakes born a generation apart are two authors', async () => {
    const { documents } = await catalogueOf({
      ...texts('a.txt', 'b.txt'),
      'metadata.csv': 'file,author,birth\na.txt,Samuel Butler,1613\nb.txt,Samuel Butler,1835',
    });
    expect(documents.map(({ authors }) => authors[0])).toEqual([
      'Samuel Butler (born 1613)',
      'Samuel Butler (born 1835)',
    ]);
  });

  test('a table describes single rows of another by id, and ids are unique', async () => {
    const { byId, problems } = await catalogueOf({
      'a.csv': 'id,text,year\np1,one,1990\np2,two,1991',
      'b.csv': 'id,text\np1,three',
      'metadata.csv': 'id,year,language\np2,2001,French\np9,2002,',
    });
    expect(Object.keys(byId)).toEqual(['p1', 'p2', 'b.csv#p1']);
    expect(byId.p2).toMatchObject({ date: { year: 2001 }, language: 'fr' });
    expect(problems).toEqual([
      expect.stringMatching(/^b.csv.*“p1” belongs to another/),
      expect.stringMatching(/^metadata.csv:3/),
    ]);
  });
});

describe('works in parts', () => {
  test('are joined by their names, and share what is said of one', async () => {
    const { documents } = await catalogueOf({
      ...texts(
        'Eliot_Middlemarch_Vol1_1871.txt',
        'Eliot_Middlemarch_Vol2_1872.txt',
        'a.b.part.1.tess',
        'a.b.part.2.tess',
        'a.b.tess',
      ),
      'metadata.csv': 'file,genre\nEliot_Middlemarch_Vol2_1872.txt,novel',
    });
    expect(documents[0]).toMatchObject({
      title: 'Middlemarch, vol. 1',
      workTitle: 'Middlemarch',
      date: { year: 1871 },
      columns: { genre: 'novel' },
    });
    expect(documents.map(({ work }) => work)).toEqual([
      'Eliot_Middlemarch.txt',
      'Eliot_Middlemarch.txt',
      'a.b.tess (in parts)',
      'a.b.tess (in parts)',
      'a.b.tess',
    ]);
  });

  test('are joined by a column, but not across authors', async () => {
    const { documents } = await catalogueOf({
      ...texts('a.txt', 'b.txt', 'c.txt'),
      'metadata.csv': 'file,work,author\na.txt,Poems,Ann Reed\nb.txt,Poems,"Reed, Ann"\nc.txt,Poems,Tom Hale',
    });
    expect(documents.map(({ work, workTitle }) => `${work} ${workTitle}`)).toEqual([
      'Poems Poems',
      'Poems Poems',
      'c.txt Poems',
    ]);
  });
});

describe('folders', () => {
  test('what is no text is passed over, and what might be one is named', async () => {
    const { byId, problems } = await catalogueOf(
      texts(
        'a.txt',
        'Licence to Kill.txt',
        'README.md',
        'LICENSE',
        '.git/x.txt',
        '~$a.docx',
        '._a.txt',
        '._metadata.csv',
        '~$metadata.csv',
        '.away.txt.icloud',
        'cover.jpg',
        'page.html',
        'page_files/frame.html',
        'my.code-workspace',
        'old.doc',
        'drafts/b.txt',
        'a.md',
      ),
      { '**/drafts': true, '**/*.txt': false, '**/*.md': { when: '$(basename).txt' } },
    );
    expect(Object.keys(byId)).toEqual(['Licence to Kill.txt', 'a.txt', 'page.html']);
    expect(problems).toEqual([
      expect.stringMatching(/^away.txt:null.*iCloud/),
      expect.stringMatching(/^old.doc:null Lectio does not read .doc files/),
    ]);
  });

  test('each file is read once through links, loops and overlapping roots', async () => {
    const [first, second] = [
      folderOf(texts('z/a.txt')),
      folderOf({ ...texts('a.txt'), 'metadata.csv': 'file,year\na.txt,1851' }),
    ];
    symlinkSync(first, join(first, 'z/loop'), 'junction');
    symlinkSync(join(first, 'z'), join(first, 'alias'), 'junction');
    symlinkSync(join(first, 'gone'), join(first, 'broken'), 'junction');
    const { documents, problems } = await catalogueOfFolders([first, second, join(first, 'z')]);
    expect(documents.map(({ file, date }) => `${file} ${date && date.year}`)).toEqual([
      'z/a.txt null',
      `../${basename(second)}/a.txt 1851`,
    ]);
    expect(problems).toEqual([expect.stringMatching(/^broken:null.*link/)]);
  });

  test('a file too large or too deep is refused unread', async () => {
    const folder = folderOf(texts('huge.txt', `${'d/'.repeat(41)}a.txt`));
    truncateSync(join(folder, 'huge.txt'), 257 * 2 ** 20);
    expect(await catalogueOfFolders([folder])).toMatchObject({
      documents: [],
      problems: [expect.stringMatching(/40 folders deep/), expect.stringMatching(/more than 256 MB/)],
    });
  });
});
