import { act } from '../shared/host';
import { paletteStyle, PAPER } from '../shared/theme';
import { printed } from './printed';

/** Saves the whole page as one file that needs no script. */
export async function saveReport(name: string): Promise<void> {
  const [main] = (await printed(document.querySelector('main')!)) as HTMLElement[];
  main.style.cssText = paletteStyle(PAPER);
  const title = Object.assign(document.createElement('title'), { textContent: name });
  const content = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="generator" content="Lectio">
${title.outerHTML}
<style>${document.getElementById('panel-style')?.textContent}</style>
</head>
<body class="printed">${main.outerHTML}</body>
</html>
`;
  await act('saveFile', { name, format: 'html', content });
}
