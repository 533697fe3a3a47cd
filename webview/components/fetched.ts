import { html } from 'lit';
import type { Provenance } from '../../src/engine/protocol';
import { setProvenance } from '../shared/provenance';
import { Component, type Content } from './component';
import { Loading, type Loader } from './loading';
import { printedChildren } from './printed';

interface Options {
  inputs: readonly unknown[];
  loader: Loader<unknown>;
  view: (value: unknown) => Content;
}

class Fetched extends Component<Options> {
  private readonly loading = new Loading(() => this.requestUpdate());
  private told?: Provenance;
  private inputs?: readonly unknown[];

  override willUpdate(): void {
    const { inputs, loader } = this.options;
    if (inputs.length !== this.inputs?.length || inputs.some((input, at) => !Object.is(input, this.inputs![at])))
      this.loading.load(loader);
    this.inputs = inputs;
    const provenance = (this.loading.value as { provenance?: Provenance } | undefined)?.provenance;
    setProvenance(this, provenance);
    if (provenance && provenance !== this.told)
      this.dispatchEvent(new CustomEvent('provenance', { detail: provenance, bubbles: true }));
    this.told = provenance;
    if (this.loading.hasFailed) this.dispatchEvent(new Event('failure', { bubbles: true }));
  }

  override render() {
    return this.loading.render(this.options.view);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.loading.cancel();
  }

  override async printedForm() {
    await this.loading.settled;
    await this.updateComplete;
    return printedChildren(this);
  }
}
customElements.define('lectio-fetched', Fetched);

/**
 * A part of the page that is fetched when it is first drawn, and again when one of `inputs` is another value or object.
 * Exports within it carry the answer's `provenance`, if it has one.
 */
export const fetched = <Value>(inputs: readonly unknown[], loader: Loader<Value>, view: (value: Value) => Content) =>
  html`<lectio-fetched .options=${{ inputs, loader, view }}></lectio-fetched>`;
