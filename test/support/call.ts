import { Call } from '../../src/context/call';
import { Workspace } from '../../src/context/workspace';
import { Job } from '../../src/base/job';
import { distFolder, indexFolderOf } from './corpus';

/** What a method of the engine is given, for testing the functions that several methods share. */
export const callOn = (folder, settings = {}, job = new Job()) =>
  new Call(new Workspace({ roots: [folder], settings, distFolder, indexFolder: indexFolderOf(folder) }), job);
