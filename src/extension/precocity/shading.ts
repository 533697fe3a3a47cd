import * as vscode from 'vscode';
import type { Span } from '../../language/span';
import type { TrackedPassage } from './heated-text';

export const SHADED_LEVELS = [3, 2, 1, -1, -2, -3];

// Okabe and Ito's orange and blue, which colour-blind readers can tell apart, and thin enough to read through.
const HUES = { light: ['#0072b2', '#e07b00'], dark: ['#3d9fe6', '#f08c3a'] };
const OPACITIES = ['1a', '33', '52'];

const hueOf = (level: number, theme: keyof typeof HUES) => HUES[theme][Number(level > 0)];

export const shadeOf = (level: number, theme: keyof typeof HUES): string =>
  hueOf(level, theme) + OPACITIES[Math.abs(level) - 1];

const themed = (
  options: (theme: keyof typeof HUES) => vscode.ThemableDecorationRenderOptions,
  overviewRulerLane?: vscode.OverviewRulerLane,
) =>
  vscode.window.createTextEditorDecorationType({
    light: options('light'),
    dark: options('dark'),
    overviewRulerLane,
    rangeBehavior: vscode.DecorationRangeBehavior.ClosedClosed,
  });

interface Layer {
  type: vscode.TextEditorDecorationType;
  spansOf: (passage: TrackedPassage) => Span[];
}

/** Paints heat. The overview ruler has the passages behind on its left and those ahead on its right. */
export class Shading implements vscode.Disposable {
  private readonly layers: Layer[] = [
    ...SHADED_LEVELS.map((level) => ({
      type: themed(
        (theme) => ({
          backgroundColor: shadeOf(level, theme),
          overviewRulerColor: hueOf(level, theme) + ['44', '99', 'ee'][Math.abs(level) - 1],
        }),
        level > 0 ? vscode.OverviewRulerLane.Right : vscode.OverviewRulerLane.Left,
      ),
      spansOf: (passage: TrackedPassage) => (passage.level === level && !passage.isEdited ? [passage] : []),
    })),
    ...[1, -1].map((sign) => ({
      type: themed((theme) => ({
        textDecoration: `underline ${sign > 0 ? 'solid' : 'dotted'} ${hueOf(sign, theme)} 2px`,
      })),
      spansOf: ({ level, sentences }: TrackedPassage) => (Math.sign(level) === sign ? sentences : []),
    })),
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
