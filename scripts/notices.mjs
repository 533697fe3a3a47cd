import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
const NOTICE_FILE = /^(licen[cs]e|copying|notice)/i;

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
  const heading = [
    `${name} ${version}`,
    `Licence: ${license ?? licenses?.map(({ type }) => type).join(' OR ') ?? 'see below'}`,
    ...(author ? [`Author: ${author.name ?? author}`] : []),
  ];
  return [heading.join('\n'), ...texts].join('\n\n');
}

export function writeNotices(path, folders) {
  const notices = [...new Set([...new Set(folders)].map(noticeOf))].sort();
  writeFileSync(path, `${['Lectio includes parts of these packages.', ...notices].join(`\n\n${'='.repeat(80)}\n`)}\n`);
}
