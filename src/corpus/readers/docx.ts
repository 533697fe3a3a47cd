import { UserError } from '../../base/user-error';
import type { SourceDocument } from '../model';
import { openArchive } from './archive';
import { parseElements } from './elements';
import { withoutGutenberg } from './gutenberg';
import { parseMarkup } from './markup';
import { metadataOfProperties } from './properties';
import { PARAGRAPH, raised, TextBuilder } from './text-builder';

/** Tracked deletions, former styles, the second copy of a text box, and phonetic guides. */
const LEFT_OUT = new Set(['del', 'movefrom', 'pprchange', 'rprchange', 'fallback', 'rt', 'tabs']);
const CHARACTERS = new Map([
  ['tab', ' '],
  ['ptab', ' '],
  ['nobreakhyphen', '-'],
]);

/** A Word document's main text, with tracked changes accepted and without notes, comments or running heads. */
export async function readDocx(bytes: Uint8Array): Promise<SourceDocument> {
  const entry = await openArchive(bytes, 'Word document');
  const main = parseElements(entry('_rels/.rels') ?? '')
    .all('relationship')
    .find(({ attributes }) => attributes.type?.endsWith('/officeDocument'))?.attributes.target;
  const body = entry(main?.replace(/^\//, '') ?? 'word/document.xml');
  if (body === undefined) throw new UserError('This Word document is damaged: it has no main text.');

  const text = new TextBuilder();
  let [inText, isHidden, isRaised, isContents] = [false, false, false, false];
  parseMarkup(body, 'xml', {
    open(name, { 'w:val': value = '' }) {
      inText = name === 't';
      if (name === 'p') isContents = false;
      else if (name === 'r') isHidden = isRaised = false;
      else if (name === 'vanish') isHidden = !['0', 'false', 'off'].includes(value);
      else if (name === 'vertalign') isRaised = value === 'superscript';
      else if (name === 'txbxcontent') text.end(PARAGRAPH);
      else if (name === 'br' || name === 'cr') text.lineBreak();
      else if (name === 'pstyle') {
        isContents = /^(TOC|TM|Verzeichnis|Sommario)\d/.test(value);
        text.heading(Number(/^(?:Heading|Titre|berschrift|Titolo)(\d)$/i.exec(value)?.[1]) || undefined);
      } else if (CHARACTERS.has(name)) text.write(CHARACTERS.get(name)!);
      return !LEFT_OUT.has(name);
    },
    text(piece) {
      if (inText && !isHidden && !isContents) text.write(isRaised ? raised(piece) : piece);
    },
    close(name) {
      inText = false;
      if (name !== 'p') return;
      text.end(PARAGRAPH);
      text.heading(undefined);
    },
  });
  const properties = parseElements(entry('docProps/core.xml') ?? '');
  const metadata = metadataOfProperties(properties.all('title')[0]?.text(), properties.all('creator')[0]?.text());
  return withoutGutenberg({ ...text.done(), metadata });
}
