import { posix } from 'node:path';
import * as z from 'zod';
import type { UserFile } from '../user-file';

const pattern = z.looseObject({
  /** Where in a name the author stands. */
  author: z.enum(['first', 'last', 'none']),
  /** Whether a number at either end is a year. */
  year: z.boolean(),
});

/** How the names of a folder's files are read. */
export type NamePattern = Pick<z.infer<typeof pattern>, 'author' | 'year'>;
export type NameChoice = NamePattern & { folder: string };

/** The patterns that the scholar has chosen in place of Lectio's judgement. */
export const nameChoicesFile: UserFile<{ folders: NameChoice[] }> = {
  name: 'file-names.json',
  version: 1,
  schema: z.looseObject({ folders: z.array(pattern.extend({ folder: z.string() })) }),
  empty: { folders: [] },
};

/** `.` for the first open folder. */
export const folderOfFile = (file: string): string => posix.dirname(file);
