import { existsSync } from 'node:fs'
import { findOnPath } from './shell.js'

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']
const USUAL_PLACES = [
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
]

/** @returns {string | undefined} */
export function findChromium() {
  return process.env.CHROMIUM || COMMANDS.map(findOnPath).find(Boolean) || USUAL_PLACES.find(existsSync)
}
