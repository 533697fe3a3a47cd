import { join, resolve } from 'node:path';
import { Job } from '../../src/base/job';
import { Workspace } from '../../src/context/workspace';
import type { Corpus } from '../../src/store/corpus';

/** Some folders of the data, read as Lectio reads any corpus. */
export function corpusOf(data: string, work: string, folders: string[]): Promise<Corpus> {
  const roots = folders.map((folder) => join(data, folder));
  const indexFolder = join(work, `index-${folders.join('-').replaceAll('/', '-')}`);
  return new Workspace({ roots, settings: {}, distFolder: resolve('dist'), indexFolder }).corpus(new Job());
}
