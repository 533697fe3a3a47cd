import { posix } from 'node:path';
import { unescape } from 'node:querystring';
import { UserError } from '../../base/user-error';
import { languageTag } from '../../language/languages';
import { readYear } from '../dates';
import type { Metadata, Reading } from '../model';
import { openArchive } from './archive';
import { parseElements, type XmlElement } from './elements';
import { withoutGutenberg } from './gutenberg';
import { writeHtml } from './html';
import { PARAGRAPH, TextBuilder } from './text-builder';

function metadataOf(book: XmlElement): Metadata {
  const refinements = book.all('meta').filter(({ attributes }) => attributes.property === 'role');
  const roleOf = ({ attributes }: XmlElement) =>
    attributes['opf:role'] ?? refinements.find((meta) => meta.attributes.refines === `#${attributes.id}`)?.text();
  const authors = book.all('creator').filter((creator) => (roleOf(creator) ?? 'aut') === 'aut');
  const translators = [...book.all('creator'), ...book.all('contributor')].filter((each) => roleOf(each) === 'trl');
  const dateOf = (event: string) =>
    readYear(
      book
        .all('date')
        .find(({ attributes }) => (attributes['opf:event'] ?? 'publication') === event)
        ?.text() ?? '',
    ).year;
  const [original, edition] = [dateOf('original-publication'), dateOf('publication')];
  const isGutenberg = book.all('identifier').some((id) => id.text().includes('gutenberg.org'));
  const language = languageTag(book.all('language')[0]?.text() ?? '');
  return {
    title: book.all('title')[0]?.text() || undefined,
    authors: authors.length ? authors.map((author) => author.text()) : undefined,
    translators: translators.length ? translators.map((translator) => translator.text()) : undefined,
    // Calibre writes the year 101 for a date that it does not know.
    ...(original
      ? { year: original }
      : edition && edition > 1400 && !isGutenberg && { year: edition, yearIsEdition: true }),
    // Programs write English when nobody has chosen.
    language: language === 'en' ? undefined : language,
  };
}

/** An EPUB 2 or 3: the chapters in the order of its spine. */
export async function readEpub(file: string, bytes: Uint8Array): Promise<Reading> {
  const entry = await openArchive(bytes, 'EPUB');
  const path = parseElements(entry('META-INF/container.xml') ?? '').all('rootfile')[0]?.attributes['full-path'] ?? '';
  const [book] = parseElements(entry(path) ?? '').all('package');
  if (!book) throw new UserError('This EPUB is damaged: it has no list of its chapters.');
  const items = new Map(book.all('manifest', 'item').map(({ attributes }) => [attributes.id, attributes]));
  const locked = parseElements(entry('META-INF/encryption.xml') ?? '')
    .all('cipherreference')
    .map(({ attributes }) => unescape(attributes.uri ?? ''));
  const resolved = (href = '', from = path) => posix.join(posix.dirname(from), unescape(href.replace(/#.*/, '')));
  const publishers = book
    .all('guide', 'reference')
    .filter(({ attributes: { type = '', href } }) => /^(colophon|copyright|imprint)/.test(type) && !href?.includes('#'))
    .map(({ attributes }) => resolved(attributes.href));
  const chapters = book
    .all('spine', 'itemref')
    .filter(({ attributes }) => attributes.linear !== 'no')
    .map(({ attributes }) => items.get(attributes.idref))
    .filter((item) => item !== undefined)
    .filter((item) => /html/.test(item['media-type'] ?? 'html') && !item.properties?.split(' ').includes('nav'))
    .map(({ href }) => resolved(href))
    .filter((chapter) => !publishers.includes(chapter));
  const contents = resolved(items.get(book.all('spine')[0]?.attributes.toc)?.href);
  const titles = new Map(
    parseElements(entry(contents) ?? '')
      .all('navpoint')
      .map((point) => [resolved(point.all('content')[0]?.attributes.src, contents), point.all('navlabel')[0]?.text()]),
  );

  const text = new TextBuilder();
  const problems = [];
  for (const chapter of new Set(chapters)) {
    if (locked.includes(chapter)) throw new UserError('This EPUB is copy-protected, so its text cannot be read.');
    const page = entry(chapter);
    if (page === undefined) problems.push({ file, line: null, message: `Its chapter ${chapter} is missing.` });
    // Many e-books set their headings as plain paragraphs, and only the table of contents shows where chapters begin.
    else if (titles.has(chapter) && !/<h[1-6]/i.test(page)) text.division({ level: 2, name: titles.get(chapter) });
    if (page) writeHtml(page, 'xhtml', text);
    text.end(PARAGRAPH);
  }
  return { documents: [withoutGutenberg({ ...text.done(), metadata: metadataOf(book) })], problems };
}
