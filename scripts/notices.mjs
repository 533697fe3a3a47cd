import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
const NOTICE_FILE = /^(licen[cs]e|copying|notice)/i;

const MICROSOFT = 'Copyright (c) Microsoft Corporation';
const ONNX_PARTS =
  'The libraries compiled into its WebAssembly have their notices in ' +
  'https://github.com/microsoft/onnxruntime/blob/main/ThirdPartyNotices.txt';

/** Packages under the MIT licence that are published without its text. */
const COPYRIGHTS = {
  '@microsoft/fast-element': MICROSOFT,
  '@microsoft/fast-foundation': MICROSOFT,
  '@microsoft/fast-web-utilities': MICROSOFT,
  'onnxruntime-common': MICROSOFT,
  'onnxruntime-web': `${MICROSOFT}\n${ONNX_PARTS}`,
  'stopwords-iso':
    'Copyright (c) Gene Diaz\nIts sources: https://github.com/stopwords-iso/stopwords-iso/blob/master/CREDITS.md',
};
const MIT_TERMS = /Permission is hereby[^]*/.exec(readFileSync('LICENSE', 'utf8'))[0].trim();

/** Code that other packages have built into their own, where esbuild cannot see it. */
const INLINED = ['is-any-array', 'ml-array-rescale', 'ml-array-max', 'ml-array-min'].map(
  (name) => `node_modules/${name}`,
);
const PDF_JS = `PDF.js (within unpdf)
Licence: Apache-2.0
Author: Mozilla Foundation

${/^[^]*END OF TERMS AND CONDITIONS/.exec(readFileSync('node_modules/assemblyscript/LICENSE', 'utf8'))[0].trim()}`;

/** The folders of the packages that have code in the bundles that esbuild describes. */
export const bundledPackages = (metafiles) =>
  metafiles
    .flatMap(({ outputs }) => Object.values(outputs))
    .flatMap(({ inputs }) => Object.entries(inputs).filter(([, { bytesInOutput }]) => bytesInOutput))
    .flatMap(([path]) => PACKAGE_FOLDER.exec(path) ?? []);

function noticeOf(folder) {
  const { name, version, license, licenses, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && NOTICE_FILE.test(entry.name))
    .map((entry) => readFileSync(join(folder, entry.name), 'utf8').trim());
  if (!texts.length && COPYRIGHTS[name]) texts.push(COPYRIGHTS[name], MIT_TERMS);
  const heading = [
    `${name} ${version}`,
    `Licence: ${license ?? licenses?.map(({ type }) => type).join(' OR ') ?? 'see below'}`,
    ...(author ? [`Author: ${author.name ?? author}`] : []),
  ];
  return [heading.join('\n'), ...texts].join('\n\n');
}

export function writeNotices(path, folders) {
  const notices = [...new Set([...new Set([...folders, ...INLINED])].map(noticeOf)), PDF_JS].sort();
  writeFileSync(path, `${['Lectio includes parts of these packages.', ...notices].join(`\n\n${'='.repeat(80)}\n`)}\n`);
}
