// Draws the PNG icons in public/ from icon.svg.
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { launchOptions } from '../browsers/chromium.mjs';

const rounded = readFileSync('tools/pictures/icon.svg', 'utf8');
// The system cuts its own shape out of these, so the colour runs to the edge and the art keeps to the safe zone.
const fullBleed = (scale) => rounded.replace(/ rx="\d+"/, '').replace('scale(1)', `scale(${scale})`);
// A slow phone takes 70 ms to draw an SVG for its tab. Upright, with no gradient or rain, a PNG is nearly as small.
const plain = rounded
  .replace('url(#a)', '#364a97')
  .replace(/<path [^>]*#8fc1ff[^>]*>/, '')
  .replace('rotate(-8)', '');
const ICONS = [
  ['favicon', 32, plain],
  ['icon-192', 192, rounded],
  ['icon-512', 512, rounded],
  ['icon-maskable', 512, fullBleed(0.8)],
  ['apple-touch-icon', 180, fullBleed(0.95)],
];

const browser = await chromium.launch(launchOptions());
for (const [name, size, svg] of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<style>body { margin: 0 } svg { display: block }</style>${svg}`);
  await page.screenshot({ path: `public/${name}.png`, omitBackground: true });
}
await browser.close();
