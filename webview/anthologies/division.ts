import type { AnthologyActions } from '../../src/extension/anthologies/register';
import type { AnthologyView, EditedPart, Part } from '../../src/features/anthologies/api';
import { actionsOf, ask, messageOf } from '../shared/host';
import { redrawBetweenClicks } from './clicks';

export const own = actionsOf<AnthologyActions>();

type Credited = Pick<EditedPart, 'title' | 'authors' | 'year'>;

const creditsOf = (parts: Credited[]) =>
  parts.map(({ title, authors, year }) => JSON.stringify([title, authors ?? [], year])).sort();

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
  /** While the scholar is asked whether to discard the corrections. */
  isDiscarding = false;
  /** While contents are being imported. */
  importing?: { pasted: string; complaint: string };
  private corrections = 0;
  private saving: Promise<unknown> = Promise.resolve();
  private readonly earlier: EditedPart[][] = [];

  constructor(readonly view: AnthologyView) {
    ({ parts: this.parts, state: this.state, alsoIn: this.alsoIn } = view);
    this.at = this.stories[0]?.start ?? view.places[0];
  }

  get provenance(): AnthologyView['provenance'] {
    return this.view.provenance;
  }

  get stories(): EditedPart[] {
    return this.parts.filter(({ setAside }) => !setAside);
  }

  get canUndo(): boolean {
    return this.earlier.length > 0;
  }

  get isAsProposed(): boolean {
    const summary = (parts: (Part & Credited)[]) =>
      JSON.stringify([parts.map(({ start, setAside }) => [start, setAside]), creditsOf(parts)]);
    return summary(this.parts) === summary(this.view.proposal.parts);
  }

  /** The page, or the line with text on it, that is nearest. */
  nearest(place: number): number {
    return this.view.places.reduce((best, each) => (Math.abs(each - place) < Math.abs(best - place) ? each : best));
  }

  /** The place that a typed number means: a blank line stands for the next with text. Throws if there is none. */
  placeTyped(typed: string): number {
    const { places, unit } = this.view;
    const place = /^\d+$/.test(typed) && Number(typed) > 0 && places.find((each) => each >= Number(typed));
    if (place) return place;
    throw new Error(`Give a ${unit} from ${places[0]} to ${places.at(-1)}.`);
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
    this.at = place;
    redrawBetweenClicks();
  }

  add(start: number): void {
    const title = this.view.proposal.chapters.find((part) => part.start === start)?.title ?? '';
    this.replace([...this.parts, { start, title, setAside: false }]);
  }

  move(part: EditedPart, start: number): void {
    if (this.parts.some((other) => other !== part && other.start === start))
      throw new Error(`Another part already begins at ${this.view.unit} ${start}.`);
    this.describe([part], { start, isLost: undefined });
    this.show(start);
  }

  remove(part: EditedPart): void {
    this.replace(this.parts.filter((each) => each !== part));
  }

  /** Changes parts in place, since each has its row by its identity. */
  describe(parts: EditedPart[], details: Partial<EditedPart>): void {
    this.earlier.push(structuredClone(this.parts));
    for (const part of parts) Object.assign(part, details);
    this.save();
  }

  replace(parts: EditedPart[]): void {
    this.earlier.push(structuredClone(this.parts));
    this.parts = parts;
    this.save();
  }

  undo(): void {
    if (!this.canUndo) return;
    this.parts = this.earlier.pop()!;
    this.save();
  }

  setAccepted(accepted: boolean): void {
    this.isAccepting = accepted;
    this.state = accepted ? 'accepted' : 'draft';
    for (const part of this.parts) part.isLost = undefined;
    this.save();
  }

  /** Resolves once all that has been done so far is saved. */
  async saved(): Promise<void> {
    await this.saving;
  }

  /** Whether the text or its stories have been changed elsewhere, with nothing here that would be lost by showing that. */
  async isOutdated(): Promise<boolean> {
    const { corrections } = this;
    await this.saving;
    const { sha1, parts } = await ask('savedStories', { file: this.view.file });
    if (corrections !== this.corrections || this.failure) return false;
    return sha1 !== this.view.sha1 || (parts.length > 0 && String(creditsOf(parts)) !== String(creditsOf(this.parts)));
  }

  save(): void {
    this.parts.sort((a, b) => a.start - b.start);
    if (this.state === 'proposed' || !this.stories.length) this.state = 'draft';
    this.isDiscarding = false;
    this.step = 'Saving';
    this.saving = this.send();
    redrawBetweenClicks();
  }

  private async send(): Promise<void> {
    const { file, sha1, unit } = this.view;
    const revision = this.corrections ? undefined : this.view.revision;
    const number = ++this.corrections;
    const ifLatest = (change: () => void) => {
      if (number !== this.corrections) return;
      change();
      redrawBetweenClicks();
    };
    try {
      await own(
        'saveCorrection',
        { file, sha1, unit, revision, parts: this.parts, draft: this.state !== 'accepted' },
        { signal: new AbortController().signal, onProgress: ({ message }) => ifLatest(() => (this.step = message)) },
      );
      const { parts, alsoIn } = await ask('savedStories', { file });
      ifLatest(() => {
        for (const part of this.parts) part.sameStory = parts.find(({ start }) => start === part.start)?.sameStory;
        Object.assign(this, { alsoIn, step: undefined, failure: undefined, isAccepting: false });
      });
    } catch (error) {
      ifLatest(() => Object.assign(this, { step: undefined, failure: messageOf(error) }));
    }
  }
}
