import * as docx from 'docx';
import type { Paragraph } from './paragraphs';
import { withoutControls } from './xml';

/** In twentieths of a point. */
const [INDENT, SPACE] = [567, 160];

/** In base 64. Its `creator` property keeps it out of the index, if it is saved among the texts. */
export function apparatusAsWord(title: string, paragraphs: Paragraph[], provenance: string): Promise<string> {
  const children = paragraphs.map(
    ({ runs, isLemma }) =>
      new docx.Paragraph({
        style: isLemma ? 'Lemma' : 'Parallels',
        children: runs.map(
          ({ text, style }) =>
            new docx.TextRun({ text: withoutControls(text), bold: style === 'bold', italics: style === 'italic' }),
        ),
      }),
  );
  const heading = new docx.Paragraph({ text: withoutControls(title), heading: docx.HeadingLevel.HEADING_1 });
  return docx.Packer.toBase64String(
    new docx.Document({
      creator: 'Lectio',
      title: withoutControls(title),
      description: withoutControls(provenance),
      styles: {
        paragraphStyles: [
          { id: 'Lemma', name: 'Lemma', paragraph: { keepNext: true, spacing: { before: SPACE } } },
          { id: 'Parallels', name: 'Parallels', paragraph: { indent: { left: INDENT } } },
        ],
      },
      sections: [{ children: [heading, ...children] }],
    }),
  );
}
