import { UserError } from '../../base/user-error';
import type { SourceDocument } from '../model';
import { openArchive } from './archive';
import { parseElements, type XmlElement } from './elements';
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

/** The level of each style of heading, by its id. Word names its own styles in English, whatever the language of their ids. */
function headingLevels(styles: string): Map<string | undefined, number> {
  const levelOf = (style: XmlElement) =>
    /^heading (\d)$/i.exec(style.all('name')[0]?.attributes['w:val'] ?? '')?.[1] ??
    Number(style.all('outlinelvl')[0]?.attributes['w:val']) + 1;
  return new Map(
    parseElements(styles)
      .all('style')
      .map((style) => [style.attributes['w:styleid'], Number(levelOf(style))]),
  );
}

/** A Word document's main text, with tracked changes accepted and without notes, comments or running heads. */
export async function readDocx(bytes: Uint8Array): Promise<SourceDocument[]> {
  const entry = await openArchive(bytes, 'Word document');
  const main = parseElements(entry('_rels/.rels') ?? '')
    .all('relationship')
    .find(({ attributes }) => attributes.type?.endsWith('/officeDocument'))?.attributes.target;
  const body = entry(main?.replace(/^\//, '') ?? 'word/document.xml');
  if (body === undefined) throw new UserError('This Word document is damaged: it has no main text.');

  const text = new TextBuilder();
  const levels = headingLevels(entry('word/styles.xml') ?? '');
  let [inText, isHidden, isRaised, inProperties] = [false, false, false, false];
  /** With `runsOn`, the paragraph is only a dropped capital, or its mark has been deleted. */
  let paragraph: { isContents?: boolean; runsOn?: boolean; level?: number; isTitle?: boolean } = {};
  parseMarkup(body, 'xml', {
    open(name, { 'w:val': value = '', 'w:dropcap': dropCap = 'none' }) {
      inText = name === 't';
      if (name === 'p') paragraph = {};
      else if (name === 'ppr') inProperties = true;
      else if (name === 'r') isHidden = isRaised = false;
      else if (name === 'vanish') isHidden = !['0', 'false', 'off'].includes(value);
      else if (name === 'vertalign') isRaised = value === 'superscript';
      else if (name === 'txbxcontent') text.end(PARAGRAPH);
      else if (name === 'br' || name === 'cr') text.lineBreak();
      else if (dropCap !== 'none' || (inProperties && (name === 'del' || name === 'movefrom'))) paragraph.runsOn = true;
      else if (name === 'outlinelvl') paragraph.level = Number(value) + 1;
      else if (name === 'pstyle') {
        paragraph.isContents = /^(TOC|TM|Verzeichnis|Sommario)\d/.test(value);
        paragraph.isTitle = /^(Title|Subtitle|Author|Date)$/.test(value);
        paragraph.level = levels.get(value) || Number(/^Heading(\d)$/i.exec(value)?.[1]);
      } else if (CHARACTERS.has(name)) text.write(CHARACTERS.get(name)!);
      return !LEFT_OUT.has(name);
    },
    text(piece) {
      if (!inText || isHidden || paragraph.isContents) return;
      const { level, isTitle } = paragraph;
      // Level 10 is Word's body text.
      if (level && level < 10) {
        text.division({ level });
        text.heading(level);
      } else if (isTitle) text.heading(1, { titlesDivision: false });
      paragraph.level = paragraph.isTitle = undefined;
      text.write(isRaised ? raised(piece) : piece);
    },
    close(name) {
      inText = false;
      if (name === 'ppr') inProperties = false;
      else if (name === 'p' && !paragraph.runsOn) text.end(PARAGRAPH);
    },
  });
  const properties = parseElements(entry('docProps/core.xml') ?? '');
  const creator = properties.all('creator')[0]?.text();
  // Lectio's own exports quote the corpus, and must not become part of it.
  if (creator === 'Lectio') return [];
  const metadata = metadataOfProperties(properties.all('title')[0]?.text(), creator);
  return [withoutGutenberg({ ...text.done(), metadata })];
}
