import { expect, it } from 'vitest'
import { newLog, PRESETS } from '@/domain'
import { sheetCsv } from '@/components/history/sheet-csv'
import { keptAsText } from '@/components/history/spreadsheet'
import { change } from '../support/logs'

it.each([
  ...['1E+5', '1.5e-3', '¥500', '5 kr', '50%', '(5)', '１２', '١٢', '1 1/2'],
  ...['May 5', '5 May', 'Sept 5th', 'MARCH1', 'Jan-24', '5. März', '5 de mayo', '5月5日', 'Mon 5 May 2025'],
  ...['5 PM', '5:30 a.m.', '5p', '2025-05-05T10:00Z'],
  ...['#N/A', '#DIV/0!', '#NAME?', 'WAHR', ' true', '\t=1'],
])('marks %j as text', (text) => expect(keptAsText(text)).toBe(`'${text}`))

it.each([
  ...[
    'May',
    'April',
    'Player 1',
    'Rank 2',
    'Sam (2)',
    'Ana 2',
    'Mark 2',
    'R2D2',
    'P1',
    'E5',
    '2Pac',
    '50 Cent',
  ],
  ...['Zoë', "O'Neil", 'Mary-Jo', 'Truely', '李明', '🎲', 'Paid on May 5', ''],
])('leaves %j as it is', (text) => expect(keptAsText(text)).toBe(text))

it('keeps names and notes as text in the CSV', () => {
  const start = newLog({ rules: PRESETS.classic, players: ['May 5', '#N/A'] })
  const log = change(start, { type: 'adjust', player: 'p2', points: -50, note: '1E+5' })
  expect(sheetCsv(log, ',')).toContain("1,'#N/A,Adjustment,-50,,-50,'1E+5\r\n,'May 5,")
})
