import { describe, expect, it } from 'vitest'
import { newLog, PRESETS, summaryOf } from '@/domain'
import { sharedResultText } from '@/text/history'
import { separatorFor, sheetCsv } from '@/components/history/sheet-csv'
import { amend, change, logOf, turns } from '../support/logs'

describe('the CSV', () => {
  it('has a byte-order mark, CRLF, plain numbers and a row for each line of the sheet', () => {
    let log = newLog({
      rules: { ...PRESETS.zilch, penalty: { after: 1, points: 500, floor: null } },
      players: ['Zoë', 'B'],
    })
    log = change(turns(log, 1200, 'farkle', 300), {
      type: 'adjust',
      player: 'p2',
      points: -50,
      note: 'a, "b"',
    })
    expect(sheetCsv(amend(log, 2, 100), ',').split('\r\n')).toEqual([
      '\ufeffRound,Player,Entry,Points,Penalty,Total,Note',
      '1,Zoë,Bank,1200,,1200,',
      '1,B,Farkle,0,-500,-500,',
      '2,Zoë,Bank,0,,1200,Not counted: 100 too small to bank',
      '2,B,Adjustment,-50,,-550,"a, ""b"""',
      ',Zoë,Total so far,,,1200,Rank 1',
      ',B,Total so far,,,-550,Rank 2',
      '',
    ])
  })

  it.each(['=1+1', '+1', '-Al', '@home', '＝1', '007', '3/4', '1e5', 'TRUE'])(
    'keeps the name %s as text',
    (name) => {
      expect(sheetCsv(newLog({ rules: PRESETS.classic, players: [name, 'B'] }), ';')).toContain(
        `\n;'${name};`,
      )
    },
  )

  it('uses the separator that Excel expects in the locale', () => {
    expect(['en-GB', 'de-DE', 'fr-FR'].map(separatorFor)).toEqual([',', ';', ';'])
    expect(separatorFor('de-CH')).toBe(';')
  })
})

it('words a result with shared ranks and a leaver', () => {
  const log = change(
    turns(logOf(PRESETS.classic, 'ABCD'), 9000, 50, 1500, 1500),
    { type: 'leave', player: 'p1' },
    { type: 'end' },
  )
  expect(sharedResultText(summaryOf(log), 'Classic')).toBe(
    'Farkle Table: C and D shared the win\n1. C 1,500\n1. D 1,500\n3. B 50\nA 9,000 (left)\nClassic',
  )
})

it.each([
  [['You', 'Ben'], [800, 500], 'I won\n1. Me 800\n2. Ben 500'],
  [['You', 'Ben'], [500, 800], 'Ben won\n1. Ben 800\n2. Me 500'],
  [['You', 'Ben'], [500, 500], 'Me and Ben shared the win\n1. Me 500\n1. Ben 500'],
  [['You'], [500], 'I scored 500\n1. Me 500'],
])("words a result in the sender's voice: %j, %j", (players, banks, text) => {
  const log = turns(newLog({ rules: { ...PRESETS.classic, opening: 0, rounds: 1 }, players }), ...banks)
  expect(sharedResultText(summaryOf(log), 'Classic')).toBe(`Farkle Table: ${text}\nClassic`)
})
