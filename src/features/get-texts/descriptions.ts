import { toCsv } from '../../base/csv';
import { fileNameOf, pathOf, type Collection, type StarterText } from './collections';

export const metadataOf = ({ texts }: Collection): string =>
  toCsv({
    columns: ['file', 'title', 'author', 'year', 'birth', 'death', 'language'],
    rows: texts.map((text) => [
      fileNameOf(text),
      text.title,
      text.author,
      text.year,
      text.birth,
      text.death,
      text.language,
    ]),
  });

export function creditOf({ name, texts }: Collection): string {
  const entry = (text: StarterText) =>
    `- ${text.author}, ${text.title}. Edition: ${text.edition}.\n` +
    `  https://github.com/${text.repository}/blob/${text.commit}/${pathOf(text)}`;
  const terms = new Set(texts.map(({ repository }) => `https://github.com/${repository}`));
  return `# ${name}

These texts are from the Perseus Digital Library, Tufts University, under a Creative Commons Attribution-ShareAlike
licence. The terms are at ${[...terms].join(' and ')}.
Each file is unchanged but for its name, and its header names those who prepared it.

The editions are old and have slips of scanning: check a reading before you print it.

The dates in metadata.csv are conventional and mostly approximate. They were added by Lectio, and you can change them.

${texts.map(entry).join('\n')}
`;
}
