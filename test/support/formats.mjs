import { strToU8, zipSync } from 'fflate';

// Each of these saves a list of paragraphs in one format, following that format's specification.

const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
const tagged = (paragraphs, open = '<p>', close = '</p>') =>
  paragraphs.map((each) => open + escaped(each) + close).join('\n');
const inGroups = (items, size) =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, i) => items.slice(i * size, (i + 1) * size));
const wrapped = (paragraph) => paragraph.match(/\S.{0,69}(?= |$)|\S+/g) ?? [];

export const zipOf = (entries) =>
  Buffer.from(zipSync(Object.fromEntries(Object.entries(entries).map(([name, text]) => [name, strToU8(text)]))));

export const teiWith = (body, fileDesc = '<titleStmt><title>Opus</title></titleStmt>', afterHeader = '') =>
  `<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader><fileDesc>${fileDesc}</fileDesc></teiHeader>${afterHeader}
<text><body>${body}</body></text></TEI>`;

/** The chapters are stored, and named, in the reverse of their order in the spine. */
export function epubWith(chapters, metadata = '<dc:title>Opus</dc:title>', entries = {}) {
  const names = chapters.map((_, i) => `chapter ${chapters.length - i}.xhtml`);
  const pages = chapters.map((body, i) => [
    `book/${names[i]}`,
    `<html xmlns="http://www.w3.org/1999/xhtml"><head><title/></head><body>${body}</body></html>`,
  ]);
  return zipOf({
    mimetype: 'application/epub+zip',
    'META-INF/container.xml': '<container><rootfiles><rootfile full-path="book/book.opf"/></rootfiles></container>',
    'book/book.opf': `<package><metadata>${metadata}</metadata><manifest>${names
      .map((name, i) => `<item id="c${i}" href="${encodeURI(name)}" media-type="application/xhtml+xml"/>`)
      .join('')}</manifest><spine>${names.map((_, i) => `<itemref idref="c${i}"/>`).join('')}</spine></package>`,
    ...Object.fromEntries(pages.reverse()),
    ...entries,
  });
}

export const docxWith = (body, properties = '') =>
  zipOf({
    'word/document.xml': `<w:document><w:body>${body}</w:body></w:document>`,
    'docProps/core.xml': `<cp:coreProperties>${properties}</cp:coreProperties>`,
  });

/** Each page is a list of lines in Latin-1; an empty one leaves a gap. */
export function pdfWith(pages) {
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    '',
    '<< /Type /Font /Subtype /Type1 /BaseFont /Times-Roman /Encoding /WinAnsiEncoding >>',
  ];
  const add = (object) => `${objects.push(object)} 0 R`;
  const kids = pages.map((lines) => {
    const shown = lines.map((line) => `(${line.replace(/[\\()]/g, '\\$&')}) Tj T*`).join('\n');
    const stream = `BT /F1 8 Tf 12 TL 20 800 Td\n${shown}\nET`;
    const content = add(`<< /Length ${stream.length} >>\nstream\n${stream}\nendstream`);
    return add(
      `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Resources << /Font << /F1 3 0 R >> >> /Contents ${content} >>`,
    );
  });
  objects[1] = `<< /Type /Pages /Kids [${kids.join(' ')}] /Count ${kids.length} >>`;
  let pdf = '%PDF-1.4\n';
  const offsets = objects.map((object, i) => {
    const offset = pdf.length;
    pdf += `${i + 1} 0 obj\n${object}\nendobj\n`;
    return `${String(offset).padStart(10, '0')} 00000 n \n`;
  });
  const size = objects.length + 1;
  pdf += `xref\n0 ${size}\n0000000000 65535 f \n${offsets.join('')}trailer\n<< /Size ${size} /Root 1 0 R >>\nstartxref\n${pdf.length}\n%%EOF\n`;
  return Buffer.from(pdf, 'latin1');
}

const plain = (paragraphs) => paragraphs.map((each) => wrapped(each).join('\n')).join('\n\n');

/** By file name. */
export const WRITERS = {
  'plain.txt': plain,
  'gutenberg.txt': (paragraphs) =>
    `Title: Opus\n\n*** START OF THE PROJECT GUTENBERG EBOOK OPUS ***\n\n${plain(paragraphs)}\n\n*** END OF THE PROJECT GUTENBERG EBOOK OPUS ***\nLicence`,
  'markdown.md': (paragraphs) =>
    `---\ntitle: Opus\n---\n${paragraphs.map((each) => `[${each}](https://example.org/page)`).join('\n\n')}`,
  'author.work.tess': (paragraphs) => paragraphs.map((each, i) => `<auth. op. 1.${i + 1}>\t${each}`).join('\n'),
  'tei.xml': (paragraphs) => teiWith(tagged(paragraphs, '<p>', '<note>gloss</note></p>')),
  'page.html': (paragraphs) => `<!doctype html><title>Opus</title><style>p {}</style>${tagged(paragraphs, '<p>', '')}`,
  'book.epub': (paragraphs) => epubWith(inGroups(paragraphs, 50).map((chapter) => tagged(chapter))),
  'word.docx': (paragraphs) => docxWith(tagged(paragraphs, '<w:p><w:r><w:t>', '</w:t></w:r></w:p>')),
  'print.pdf': (paragraphs) => pdfWith(inGroups(plain(paragraphs).split('\n'), 60)),
  'rows.csv': (paragraphs) =>
    `id,year,text\n${paragraphs.map((each, i) => `${i},1900,"${each.replaceAll('"', '""')}"`).join('\n')}`,
  'rows.jsonl': (paragraphs) => paragraphs.map((text, id) => JSON.stringify({ id, year: 1900, text })).join('\n'),
};
