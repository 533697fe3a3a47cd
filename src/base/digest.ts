import { createHash } from 'node:crypto';

/** A short name for some content. */
export const digest = (content: string | Uint8Array): string =>
  createHash('sha1').update(content).digest('hex').slice(0, 16);
