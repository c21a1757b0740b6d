import { PRESETS, replay, type Action, type Entry, type Setup } from '@/domain'

// How the time to open a game grows with its log. Ratios, since milliseconds differ between machines.

const SETUP: Setup = { rules: { ...PRESETS.classic, target: 100_000 }, players: [...'ABCDEFGH'] }
const RUNS = 21
const LIMITS = { tenfold: 15, undos: 2 }

/** Rounds of farkles after a keep, so that the game never ends. After every `correctEvery` turns comes a correction. */
function logOf(length: number, correctEvery = Infinity): Entry[] {
  const entries: Entry[] = []
  for (let turn = 0; entries.length < length; turn++) {
    const [id, player] = [`t${turn}`, `p${(turn % SETUP.players.length) + 1}`]
    const play = (suffix: string, action: Action): Entry => ({
      id: id + suffix,
      type: 'play',
      turn: id,
      player,
      actions: [action],
    })
    entries.push(play('', { type: 'keep', dice: [1] }), play('f', { type: 'farkle' }))
    if (turn % correctEvery === correctEvery - 1) {
      entries.push({
        id: `${id}c`,
        type: 'amend',
        turn: `t${turn - 3}`,
        result: { kind: 'bank', points: 50 },
      })
    }
  }
  return entries
}

function withUndos(entries: Entry[], count: number): Entry[] {
  const undone = entries.slice(-count).reverse()
  return [...entries, ...undone.map(({ id }): Entry => ({ id: `u${id}`, type: 'undo', target: id }))]
}

/** The median time of each log, taken by turns so that all of them meet the same machine. */
function timesOf(logs: Entry[][]): number[] {
  const times = logs.map((): number[] => [])
  for (let run = 0; run < RUNS; run++) {
    for (const [at, entries] of logs.entries()) {
      const start = performance.now()
      if (!replay(SETUP, entries).ok) throw new Error('The log does not replay.')
      times[at]?.push(performance.now() - start)
    }
  }
  return times.map((all) => all.sort((a, b) => a - b)[RUNS >> 1] ?? NaN)
}

const CASES: [string, Entry[], Entry[], number][] = [
  ['18,000 entries against 1,800', logOf(18_000), logOf(1800), LIMITS.tenfold],
  ['The same, with every 20th turn corrected', logOf(18_000, 20), logOf(1800, 20), LIMITS.tenfold],
  ['1,800 entries and 120 undos against none', withUndos(logOf(1800), 120), logOf(1800), LIMITS.undos],
  ['1,800 entries and 1,000 undos against none', withUndos(logOf(1800), 1000), logOf(1800), LIMITS.undos],
]

for (const [name, large, small, limit] of CASES) {
  const [slow = NaN, fast = NaN] = timesOf([large, small])
  console.log(
    `${name}: ${slow.toFixed(1)} ms to ${fast.toFixed(1)} ms, x${(slow / fast).toFixed(2)} (limit ${limit})`,
  )
  if (!(slow / fast <= limit)) process.exitCode = 1
}
