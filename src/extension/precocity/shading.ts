import * as vscode from 'vscode';
import type { Span } from '../../language/span';
import type { TrackedPassage } from './heated-text';

export const BARRED_LEVELS = [3, 2, -2, -3];

// Orange and violet, which colour-blind readers can tell apart. Blue would look like a selection.
const HUES = { light: ['#7b3fa0', '#e07b00'], dark: ['#c792ea', '#ffa23e'] };
const HIGHLIGHTS = { light: '#ffb13d73', dark: '#d9730d80' };

type Theme = keyof typeof HUES;

const hueOf = (level: number, theme: Theme) => HUES[theme][Number(level > 0)];

export const barOf = (level: number, theme: Theme): string => hueOf(level, theme) + (Math.abs(level) > 2 ? 'ff' : '66');

function barIcon(level: number, theme: Theme): vscode.Uri {
  const bar = `<rect x="5" width="4" height="16" fill="${barOf(level, theme)}"/>`;
  const picture = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16">${bar}</svg>`;
  return vscode.Uri.parse(`data:image/svg+xml;base64,${Buffer.from(picture).toString('base64')}`);
}

const themed = (
  options: (theme: Theme) => vscode.ThemableDecorationRenderOptions,
  more?: vscode.DecorationRenderOptions,
) =>
  vscode.window.createTextEditorDecorationType({
    light: options('light'),
    dark: options('dark'),
    rangeBehavior: vscode.DecorationRangeBehavior.ClosedClosed,
    ...more,
  });

const sentencesWhere =
  (sign: number) =>
  ({ level, sentences }: TrackedPassage) =>
    Math.sign(level) === sign ? sentences : [];

interface Layer {
  type: vscode.TextEditorDecorationType;
  spansOf: (passage: TrackedPassage) => Span[];
}

/**
 * Paints heat. A passage fills a screen, so its level is only a bar beside it, and the text itself is coloured in a
 * few sentences. The overview ruler has the passages behind on its left and those ahead on its right.
 */
export class Shading implements vscode.Disposable {
  private readonly layers: Layer[] = [
    ...BARRED_LEVELS.map((level) => ({
      type: themed((theme) => ({ gutterIconPath: barIcon(level, theme), overviewRulerColor: barOf(level, theme) }), {
        gutterIconSize: 'cover',
        overviewRulerLane: level > 0 ? vscode.OverviewRulerLane.Right : vscode.OverviewRulerLane.Left,
      }),
      spansOf: (passage: TrackedPassage) => (passage.level === level && !passage.isEdited ? [passage] : []),
    })),
    { type: themed((theme) => ({ backgroundColor: HIGHLIGHTS[theme] })), spansOf: sentencesWhere(1) },
    {
      type: themed((theme) => ({ textDecoration: `underline dotted ${hueOf(-1, theme)}` })),
      spansOf: sentencesWhere(-1),
    },
    {
      type: themed(() => ({ backgroundColor: '#80808026' })),
      spansOf: (passage) => (passage.isEdited ? [passage] : []),
    },
  ];

  paint(editor: vscode.TextEditor, passages: TrackedPassage[]): void {
    const { document } = editor;
    for (const { type, spansOf } of this.layers) {
      const ranges = passages
        .flatMap(spansOf)
        .map(({ start, end }) => new vscode.Range(document.positionAt(start), document.positionAt(end)));
      editor.setDecorations(type, ranges);
    }
  }

  dispose(): void {
    for (const { type } of this.layers) type.dispose();
  }
}
