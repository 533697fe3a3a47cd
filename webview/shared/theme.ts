/** Colours as plain values, so that a figure can be drawn for the editor or for paper. */
export interface Theme {
  dark: boolean;
  background: string;
  text: string;
  muted: string;
  /** For rules and for data in the background. */
  faint: string;
  /** Eight that colour-blind readers can tell apart. The first is for a single series. */
  series: string[];
  /** The two ends of `diverging`: rising or ahead, falling or behind. */
  warm: string;
  cool: string;
  /** For Plot's `color: { range, interpolate: 'lab' }`. */
  sequential: string[];
  diverging: string[];
}

// After Okabe and Ito's Color Universal Design palette, darkened or lightened to stand out from the background.
const ON_LIGHT = ['#0072b2', '#d55e00', '#009e73', '#c2619a', '#b98200', '#3d9fd6', '#5f4b9e', '#555555'];
const ON_DARK = ['#56b4e9', '#f08c3a', '#2fc79b', '#e295c1', '#f0e442', '#4f86e0', '#b9a7f2', '#bbbbbb'];

function themeOf(dark: boolean, background: string, text: string, contrast: boolean): Theme {
  const series = dark ? ON_DARK : ON_LIGHT;
  const [cool, warm] = series;
  const [muted, faint] = dark ? ['#a3a3a3', '#555555'] : ['#616161', '#c8c8c8'];
  return {
    dark,
    background,
    text,
    muted: contrast ? text : muted,
    faint: contrast ? '#808080' : faint,
    series,
    warm,
    cool,
    sequential: dark ? ['#20262e', '#2b6a99', '#56b4e9', '#f2f9fd'] : ['#f7fafc', '#9ccbe6', '#0072b2', '#062b47'],
    diverging: [cool, dark ? '#3a3a3a' : '#f2f2f2', warm],
  };
}

export const PAPER = themeOf(false, '#ffffff', '#1f1f1f', false);

export function editorTheme(): Theme {
  const kind = document.body.dataset.vscodeThemeKind ?? 'vscode-light';
  const { backgroundColor, color } = getComputedStyle(document.body);
  return themeOf(!kind.endsWith('light'), backgroundColor, color, kind.includes('high-contrast'));
}

/** Gives the style sheet the same palette, as `--series-0` to `--series-7`, `--warm` and `--cool`. */
export const paletteStyle = ({ series, warm, cool }: Theme): string =>
  `${series.map((colour, index) => `--series-${index}: ${colour}; `).join('')}--warm: ${warm}; --cool: ${cool}`;

/** Calls `listener` now and whenever the editor's theme changes. */
export function followTheme(listener: () => void): void {
  const observer = new MutationObserver(listener);
  observer.observe(document.body, { attributeFilter: ['data-vscode-theme-kind', 'data-vscode-theme-name'] });
  listener();
}
