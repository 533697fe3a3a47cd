import * as z from 'zod';
import type { UserFile } from '../user-file';

const part = z.looseObject({
  /** Where it begins in a volume of word counts: the page's place in the scan. */
  page: z.int().optional(),
  /** Its last page, where blank pages or a half-title lie between it and the next part. */
  lastPage: z.int().optional(),
  /** Where it begins in a full text: its first words, which still say where when lines are added above. */
  opening: z.string().trim().min(1).optional(),
  /** Which of how many places with those words, if there are several. */
  occurrence: z.tuple([z.int(), z.int()]).optional(),
  /** Where the words were when it was saved: only to show the scholar, once they are gone. */
  line: z.int().optional(),
  title: z.string().default(''),
  /** What follows the `#` in its id, where its present title would give another. */
  key: z.string().optional(),
  /** Front or back matter, an editor's note or the like. */
  setAside: z.boolean().optional(),
  authors: z.array(z.string()).optional(),
  year: z.int().optional(),
  /** A name that all printings of one story share; `false` if the scholar says that it is no reprint. */
  sameStory: z.union([z.string(), z.literal(false)]).optional(),
});

const volume = z.looseObject({
  file: z.string(),
  /** HathiTrust's. */
  volumeId: z.string().optional(),
  /** By these two a renamed file is known again. */
  size: z.int().optional(),
  sha1: z.string().optional(),
  /** Corrected but not accepted, so that the volume still counts as one work. */
  draft: z.boolean().optional(),
  /** Saved as Lectio proposed them, and so of no use for refitting. */
  unreviewed: z.boolean().optional(),
  /** Each runs to the beginning of the next. What comes before the first is set aside. */
  parts: z.array(part),
});

export type SavedPart = z.infer<typeof part>;
export type SavedVolume = z.infer<typeof volume>;

export const storiesFile: UserFile<{ volumes: SavedVolume[] }> = {
  name: 'stories.json',
  version: 1,
  schema: z.looseObject({ volumes: z.array(volume) }),
  empty: { volumes: [] },
};

/** What the reader is told of a volume. */
export interface StoryInstructions {
  volumeId?: string;
  parts: (SavedPart & {
    key: string;
    /** The file of the printing that is counted, if that is another. */
    reprintOf?: string;
  })[];
}
