import type { AnthologyActions } from '../../src/extension/anthologies/register';
import type { AnthologyView, EditedPart } from '../../src/features/anthologies/api';
import { actionsOf, ask, messageOf } from '../shared/host';

export const own = actionsOf<AnthologyActions>();

/** `layout`: parts have come, gone or moved. `status`: only their details or the state of saving. */
export type Change = 'layout' | 'status' | 'place';

/** A volume's parts as the scholar corrects them. Every correction is saved at once, accepted or not. */
export class Division {
  parts: EditedPart[];
  state: AnthologyView['state'];
  alsoIn: AnthologyView['alsoIn'];
  /** The page or line on show. */
  at: number;
  failure?: string;
  /** The step that saving has reached, while it lasts. */
  step?: string;
  isAccepting = false;
  private corrections = 0;
  private saving: Promise<unknown> = Promise.resolve();
  private readonly earlier: EditedPart[][] = [];
  private readonly listeners: [Change[], () => void][] = [];

  constructor(readonly view: AnthologyView) {
    ({ parts: this.parts, state: this.state, alsoIn: this.alsoIn } = view);
    this.at = this.stories[0]?.start ?? view.places[0];
  }

  get stories(): EditedPart[] {
    return this.parts.filter(({ setAside }) => !setAside);
  }

  get canUndo(): boolean {
    return this.earlier.length > 0;
  }

  /** Calls `listener` now, and after each of these changes. */
  follow(changes: Change[], listener: () => void): void {
    this.listeners.push([changes, listener]);
    listener();
  }

  /** The page, or the line with text on it, that is nearest. */
  nearest(place: number): number {
    return this.view.places.reduce((best, each) => (Math.abs(each - place) < Math.abs(best - place) ? each : best));
  }

  endOf({ start }: EditedPart): number {
    const next = this.parts.find((part) => part.start > start)?.start ?? Infinity;
    return this.view.places.findLast((place) => place < next)!;
  }

  /** Lectio's, wherever the boundary came from; null where it did not weigh one. */
  confidenceAt(start: number): number | null {
    const { parts, steps } = this.view.proposal;
    const proposed = parts.find((part) => part.start === start && !part.setAside);
    return (proposed ?? steps.find(({ at }) => at === start))?.confidence || null;
  }

  show(place: number): void {
    this.at = this.nearest(place);
    this.tell('place');
  }

  add(start: number): void {
    const title = this.view.proposal.chapters.find((part) => part.start === start)?.title ?? '';
    this.replace([...this.parts, { start, title, setAside: false }]);
  }

  move(part: EditedPart, place: number): void {
    const start = this.nearest(place);
    const isTaken = this.parts.some((other) => other !== part && other.start === start);
    if (isTaken) this.tell('layout');
    else this.replace(this.parts.map((each) => (each === part ? { ...part, start, isLost: undefined } : each)));
    this.show(start);
  }

  remove(part: EditedPart): void {
    this.replace(this.parts.filter((each) => each !== part));
  }

  /** Changes details in place, so that the field in which the scholar is typing stays. */
  describe(parts: EditedPart[], details: Partial<EditedPart>, change: Change = 'status'): void {
    this.earlier.push(structuredClone(this.parts));
    for (const part of parts) Object.assign(part, details);
    this.save(change);
  }

  replace(parts: EditedPart[]): void {
    this.earlier.push(structuredClone(this.parts));
    this.parts = parts.toSorted((a, b) => a.start - b.start);
    this.save('layout');
  }

  undo(): void {
    this.parts = this.earlier.pop() ?? this.parts;
    this.save('layout');
  }

  setAccepted(accepted: boolean): void {
    this.isAccepting = accepted;
    this.state = accepted ? 'accepted' : 'draft';
    for (const part of this.parts) part.isLost = undefined;
    this.save('layout');
  }

  /** Resolves once all that has been done so far is saved. */
  async saved(): Promise<void> {
    await this.saving;
  }

  save(change: Change): void {
    if (this.state === 'proposed' || !this.stories.length) this.state = 'draft';
    this.step = 'Saving';
    this.saving = this.send();
    this.tell(change);
  }

  private async send(): Promise<void> {
    const { file, sha1, unit } = this.view;
    const revision = this.corrections ? undefined : this.view.revision;
    const number = ++this.corrections;
    const ifLatest = (change: () => void) => {
      if (number !== this.corrections) return;
      change();
      this.tell('status');
    };
    try {
      await own(
        'saveCorrection',
        { file, sha1, unit, revision, parts: this.parts, draft: this.state !== 'accepted' },
        { signal: new AbortController().signal, onProgress: ({ message }) => ifLatest(() => (this.step = message)) },
      );
      const { links, alsoIn } = await ask('storyLinks', { file });
      ifLatest(() => {
        for (const part of this.parts) part.sameStory = links.find(({ start }) => start === part.start)?.sameStory;
        Object.assign(this, { alsoIn, step: undefined, failure: undefined, isAccepting: false });
      });
    } catch (error) {
      ifLatest(() => Object.assign(this, { step: undefined, failure: messageOf(error) }));
    }
  }

  private tell(change: Change): void {
    for (const [changes, listener] of this.listeners) if (changes.includes(change)) listener();
  }
}
