import * as z from 'zod';
import type { UserFile } from '../../corpus/user-file';

const count = z.int().nonnegative();

/** docs/development/formats.md describes each field. Every release must open what any earlier one has saved. */
const passage = z.looseObject({
  citation: z.string(),
  text: z.string(),
  authors: z.array(z.string()),
  title: z.string(),
  language: z.string(),
  file: z.string(),
  key: z.string().optional(),
  locus: z.string().optional(),
  digest: z.string(),
  start: count,
  end: count,
  before: z.string(),
  words: z.string().min(1),
  after: z.string(),
  rival: z.looseObject({ words: count, withContext: count }).optional(),
  landmarks: z.string(),
});

const entry = z.looseObject({
  id: z.string().min(1),
  verdict: z.enum(['accepted', 'rejected']),
  note: z.string().default(''),
  tags: z.array(z.string()).default([]),
  /** What the search said of it. A link made by hand has none. */
  found: z.looseObject({ kind: z.string(), summary: z.string() }).optional(),
  target: passage,
  source: passage,
});

const notebook = z.looseObject({
  entries: z
    .array(entry)
    .refine((all) => new Set(all.map(({ id }) => id)).size === all.length, 'Two entries have the same id'),
});

/** An anchor, with how its passage was cited and worded when it was saved. */
export type SavedPassage = z.infer<typeof passage>;
export type Entry = z.infer<typeof entry>;
export type Verdict = Entry['verdict'];
export type End = 'target' | 'source';

export const NOTEBOOK: UserFile<z.infer<typeof notebook>> = {
  name: 'notebook.json',
  version: 1,
  schema: notebook,
  empty: { entries: [] },
};
