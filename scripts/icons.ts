// Draws the app's icons into public/. Run `npm run icons` after changing the picture.
import { mkdirSync, writeFileSync } from 'node:fs'
import { launchBrowser } from '../tests/browser/support.ts'

type Point = [x: number, y: number]

const FIVE: Point[] = [
  [-1, -1],
  [1, -1],
  [0, 0],
  [-1, 1],
  [1, 1],
]
const ONE: Point[] = [[0, 0]]

const gradient = (id: string, from: string, to: string): string =>
  `<linearGradient id="${id}" x2=".3" y2="1"><stop stop-color="${from}"/><stop offset="1" stop-color="${to}"/></linearGradient>`

const DEFS = `<defs>
<radialGradient id="felt" cx=".4" cy=".3" r=".85"><stop stop-color="#1d6a4e"/><stop offset=".7" stop-color="#0f3d2e"/><stop offset="1" stop-color="#0b2f23"/></radialGradient>
${gradient('ivory', '#fffdf6', '#f0e6cc')}${gradient('ink', '#081f17', '#22503f')}${gradient('amber', '#d9861a', '#f2a93b')}
<filter id="blur" x="-30%" y="-30%" width="160%" height="160%"><feGaussianBlur stdDeviation="5"/></filter>
</defs>`

/** A die 100 units wide, seen from just above so that its lower edge gives it weight. */
function die(pips: Point[], [x, y]: Point, turn: number, scale: number): string {
  const body = (drop: number, paint: string): string =>
    `<rect x="-50" y="-50" width="100" height="100" rx="22" transform="translate(0 ${drop}) rotate(${turn})" ${paint}/>`
  const paint = pips === ONE ? 'r="18" fill="url(#amber)"' : 'r="9.5" fill="url(#ink)"'
  const dots = pips.map(([across, down]) => `<circle cx="${across * 25}" cy="${down * 25}" ${paint}/>`)
  return `<g transform="translate(${x} ${y}) scale(${scale})">
${body(12, 'fill="#03150e" opacity=".6" filter="url(#blur)"')}${body(7, 'fill="#c4b38a"')}${body(0, 'fill="url(#ivory)"')}
<g transform="rotate(${turn})">${dots.join('')}</g></g>`
}

/** The two faces that score alone. */
const PAIR = die(ONE, [337, 176], 16, 1.8) + die(FIVE, [195, 301], -13, 2.15)

function icon(dice: string, corner: number, zoom: number): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">${DEFS}
<rect width="512" height="512" rx="${corner}" fill="url(#felt)"/>
<g transform="translate(256 256) scale(${zoom}) translate(-256 -256)">${dice}</g></svg>
`
}

const PICTURES = [
  { name: 'icon-192', size: 192, svg: icon(PAIR, 112, 1) },
  { name: 'icon-512', size: 512, svg: icon(PAIR, 112, 1) },
  // Launchers may crop a maskable icon to a circle four fifths of its width.
  { name: 'maskable-512', size: 512, svg: icon(PAIR, 0, 0.8) },
  // iOS rounds the corners itself.
  { name: 'apple-touch-icon', size: 180, svg: icon(PAIR, 0, 0.98) },
]

mkdirSync('public/icons', { recursive: true })
// At 16 pixels there is room for only one die.
writeFileSync('public/favicon.svg', icon(die(FIVE, [256, 244], -10, 3.5), 112, 1))

const browser = await launchBrowser()
for (const { name, size, svg } of PICTURES) {
  const page = await browser.newPage({ viewport: { width: size, height: size } })
  await page.setContent(`<style>body { margin: 0 } svg { display: block }</style>${svg}`)
  await page.screenshot({ path: `public/icons/${name}.png`, omitBackground: true })
}
await browser.close()
