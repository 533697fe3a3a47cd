const FORMATS = {
  plain: ['txt', 'text', 'utf-8', 'utf8', ''],
  markdown: ['md', 'markdown'],
  tess: ['tess'],
  tei: ['xml', 'tei'],
  html: ['html', 'htm', 'xhtml'],
  epub: ['epub'],
  docx: ['docx'],
  pdf: ['pdf'],
  table: ['csv', 'tsv', 'tab'],
  jsonLines: ['jsonl', 'ndjson', 'jsonl.gz'],
  extractedFeatures: ['json', 'json.bz2'],
};

export type Format = keyof typeof FORMATS;

const byExtension = new Map(
  Object.entries(FORMATS).flatMap(([format, extensions]) => extensions.map((each) => [each, format as Format])),
);

const EXTENSION = /\.((?:jsonl?\.)?(?:gz|bz2)|utf-8|code-workspace|[a-z][a-z\d]{0,9}|7z)$/i;

export const baseName = (file: string): string => file.slice(file.lastIndexOf('/') + 1);
export const extensionOf = (file: string): string => EXTENSION.exec(file)?.[1].toLowerCase() ?? '';
export const withoutExtension = (file: string): string => file.replace(EXTENSION, '');
export const formatOf = (file: string): Format | undefined => byExtension.get(extensionOf(file));

/** Whether each row of the file is a document. */
export const holdsRows = (file: string): boolean => formatOf(file) === 'table' || formatOf(file) === 'jsonLines';

/** Whether the lines of the text that the scholar reads are those of the file, and not only of the reading view. */
export const showsFileLines = (file: string): boolean =>
  ['plain', 'markdown', 'tess'].includes(formatOf(file) ?? 'plain');

const namesMetadata = (file: string) => /meta[-_ ]?dat(a|en|i)|m[ée]tadonn[ée]es/i.test(baseName(file));

/** Excel saves a table with tabs as `.txt`. */
export const isMetadataTable = (file: string): boolean =>
  (formatOf(file) === 'table' && namesMetadata(file)) || /(^|\/)metadata\.txt$/i.test(file);

const ABOUT_THE_FOLDER =
  /^(read[-_ ]?me([-_. ].*)?|(un)?licen[cs]e([-_.](mit|cc|gpl|apache|bsd|data|code|en).*)?|copying|copyright|notice|changelog|citation|contributing|code_of_conduct|makefile|dockerfile|requirements|package(-lock)?|tsconfig|__cts__|stop[-_]?(words|list).*)$/i;

/** Pictures, sound, programs and the like, which nobody expects to be read. */
const NOT_TEXT = new Set(
  `png jpg jpeg gif svg webp tif tiff bmp ico jp2 heic mp3 mp4 m4a wav ogg mov avi css js mjs ts py pyc r rmd rproj rdata
  rds ipynb sh bat exe dll db sqlite ini cfg toml yml yaml lock log bak tmp ttf otf woff woff2 dtd xsd xsl xslt rng
  rnc bib cff lnk url vsix mallet code-workspace`.split(/\s+/),
);

export const isAboutTheFolder = (file: string): boolean => ABOUT_THE_FOLDER.test(withoutExtension(baseName(file)));

/** What to do about a file of no known format; undefined if it is plainly not meant as a text. */
export function adviceOn(file: string): string | undefined {
  const extension = extensionOf(file);
  if (NOT_TEXT.has(extension)) return undefined;
  if (/^(xls[xm]?|ods|numbers)$/.test(extension)) return 'Save the sheet as CSV.';
  if (/^(zip|gz|tgz|bz2|xz|tar|rar|7z)$/.test(extension)) return 'Unpack the archive into the folder.';
  return 'If it is a text, save it as plain text (.txt) or DOCX.';
}
