import { messageOf } from './user-error';

const FULL = 'The disk is full. Make room on it and try again.';
const LOCKED = 'It is read-only, or open in another program. Close it there, or work on a copy that you may change.';

const FAULTS: Record<string, string | undefined> = {
  ENOSPC: FULL,
  EDQUOT: FULL,
  EFBIG: FULL,
  EACCES: LOCKED,
  EPERM: LOCKED,
  EBUSY: LOCKED,
  EROFS: 'The disk is read-only. Work on a copy that you may change.',
  ENOENT: 'Its folder does not exist.',
  ENOTDIR: 'Its folder does not exist.',
  EISDIR: 'A folder has that name.',
  ENOTEMPTY: 'That folder already exists.',
  ELOCKED: 'Another window is still saving it. Try again.',
};

/** Why something could not be written, and what to do about it. */
export const diskFault = (error: unknown): string =>
  FAULTS[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
