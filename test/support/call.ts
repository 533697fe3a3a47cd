import { resolve } from 'node:path';
import { Call } from '../../src/engine/call';
import { Workspace } from '../../src/engine/workspace';
import { Job } from '../../src/store/job';
import { indexFolderOf } from './corpus';

/** What a method of the engine is given, for testing the functions that several methods share. */
export const callOn = (folder, settings = {}, job = new Job()) =>
  new Call(
    new Workspace({ roots: [folder], settings, distFolder: resolve('dist'), indexFolder: indexFolderOf(folder) }),
    job,
  );
