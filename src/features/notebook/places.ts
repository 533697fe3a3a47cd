import { Follower, type HeldDocument } from '../../context/anchor/follow';
import { Texts, type Unsaved } from '../../context/anchor/texts';
import type { Call } from '../../context/call';
import { resolveDocuments, type DocumentQuery } from '../../context/selection';
import type { Place, Range } from '../../store/place';

/** A place, or without a range a whole document. */
export type Held = HeldDocument & { range?: Range };

/** Where places that were found earlier now are; null for one that is lost. A document gives its beginning. */
export async function followPlaces(
  call: Call,
  { places, unsaved }: { places: Held[]; unsaved?: Unsaved },
): Promise<(Place | null)[]> {
  const follower = new Follower(new Texts(await call.corpus(), unsaved));
  const follow = ({ range, ...held }: Held) => {
    if (range) {
      const found = follower.place({ ...held, range });
      return found?.document.place(found.span);
    }
    const document = follower.document(held);
    return document?.place({ start: document.stored.body.start, end: document.stored.body.start });
  };
  const followed: (Place | null)[] = [];
  for (const held of places) {
    await call.job.yieldOrCancel();
    followed.push(follow(held) ?? null);
  }
  return followed;
}

/** The digest of the document at a place in the editor, which lets a selection there be asked about again later. */
export async function digestAt(call: Call, { range, ...query }: DocumentQuery & { range: Range }) {
  const documents = resolveDocuments(await call.corpus(), query).map(({ document }) => document);
  const own = documents.find((each) => each.offsetAt(range.start) < each.stored.body.end) ?? documents.at(-1);
  return own?.stored.digest;
}
