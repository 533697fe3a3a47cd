import { html } from 'lit';
import { when } from 'lit/directives/when.js';
import type { Row } from '../../src/extension/intertexts/page';
import { link } from '../components/controls';
import { counted } from '../shared/format';
import { markedText } from './marked-text';
import { resultList } from './result-row';
import { askHost, LINES_AT_ONCE, RELATIONS, rowsOfLine, type Reading } from './state';

/** The apparatus: each line or sentence of the selection, and under it its few best parallels of each kind. */
export function byLine(reading: Reading, first?: Row) {
  const { state, chosen, linesShown } = reading;
  const rest = state.lines.length - linesShown;
  const showMore = () => {
    reading.linesShown += LINES_AT_ONCE;
    return reading.loadVerdicts();
  };
  return html`<div class="by-line">
    ${state.lines.slice(0, linesShown).map((line) => {
      const { target, locus } = line;
      const rows = rowsOfLine(line);
      const links = chosen?.target.start === target.start ? chosen.source.evidence.links : [];
      const relation = ({ source }: Row, index: number) =>
        source.relation === rows[index - 1]?.source.relation ? '' : RELATIONS[source.relation].name;
      return html`<section>
        <h2>
          ${link(locus ?? `line ${line.line}`, () => askHost('openTarget', target), 'Go to this line')}
          <span class="passage">${markedText(target, links, 'target')}</span>
          ${when(!rows.length, () => html`<span class="muted">No parallel stands out.</span>`)}
        </h2>
        ${resultList(reading, rows, relation, first)}
      </section>`;
    })}
    ${when(rest > 0, () => html`<p class="end">${link(`Show more (${counted(rest, 'line')} to go)`, showMore)}</p>`)}
  </div>`;
}
