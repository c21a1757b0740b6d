import type { Log } from '@/domain'
import { sheetRows, type Cell } from '@/text/sheet-rows'
import { keptAsText } from './spreadsheet'

function written(cell: Cell | undefined): string {
  if (typeof cell !== 'string') return String(cell ?? '')
  const text = keptAsText(cell)
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text
}

/** Excel splits on semicolons wherever the comma is the decimal sign. */
export const separatorFor = (locale?: string): string =>
  (0.5).toLocaleString(locale).includes(',') ? ';' : ','

/** The byte-order mark is how Excel knows that it is UTF-8. */
export function sheetCsv(log: Log, separator = separatorFor()): string {
  const rows = sheetRows(log)
  const [headings = []] = rows
  return `\ufeff${rows.map((row) => `${headings.map((_, at) => written(row[at])).join(separator)}\r\n`).join('')}`
}
