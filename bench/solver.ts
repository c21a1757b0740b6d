// Times the solver beside the plain one, in processor time. Exits with 1 if any claim fails.
// An argument names another module that exports `solveDuel(rules)`, to be timed as well.
import { pathToFileURL } from 'node:url'
import { frozenRules, newGame, PRESETS, type Rules } from '../src/domain'
import { chooseMove, solve, solveDuel, type Duel } from '../src/domain/strategy'
import { seeded } from '../tests/support/random'
import { largestGap, solvePlainly } from './solver-plain'
import { report } from './solver-report'
import { playOut, type Bot } from './tournament-play'

const MEGABYTE = 2 ** 20
const simple = frozenRules({ ...PRESETS.simple, ending: 'immediate' })

function timed<T>(work: () => T): { result: T; ms: number } {
  const start = process.cpuUsage()
  const result = work()
  const { user, system } = process.cpuUsage(start)
  return { result, ms: (user + system) / 1000 }
}

const seconds = (ms: number): string => `${(ms / 1000).toFixed(2)} s`

// The first solve is cold, as it is in the app's worker.
const residentBefore = process.memoryUsage.rss()
const fast = timed(() => solveDuel(simple))
const megabytes = (process.resourceUsage().maxRSS * 1024 - residentBefore) / MEGABYTE
report(
  'Simple, immediate, in at most 64 MB',
  megabytes <= 64,
  `${seconds(fast.ms)}, ${megabytes.toFixed(0)} MB`,
)

const classic = timed(() => solve(PRESETS.classic))
const ratio = classic.ms / fast.ms
report('Classic in at most 3 times as long', ratio <= 3, `${seconds(classic.ms)}, ${ratio.toFixed(1)} times`)

const decisions: number[] = []
const master: Bot = (game) => {
  const { result, ms } = timed(() => chooseMove(game, 'master', classic.result))
  decisions.push(ms)
  return result
}
for (let seed = 0; seed < 20; seed++) {
  const game = newGame({ rules: PRESETS.classic, players: ['A', 'B', 'C', 'D'] })
  Array.from(playOut(game, Array<Bot>(4).fill(master), seeded(seed)))
}
decisions.sort((a, b) => a - b)
const quantile = (share: number): number => decisions[Math.floor(share * (decisions.length - 1))] ?? NaN
report(
  "Master's decisions in under 10 ms",
  quantile(0.99) < 10,
  `median ${quantile(0.5).toFixed(2)} ms, 99% within ${quantile(0.99).toFixed(2)} ms, of ${decisions.length}`,
)

function compare(name: string, solver: (rules: Rules) => Duel): void {
  const slow = timed(() => solver(simple))
  const times = slow.ms / fast.ms
  const gap = largestGap(fast.result, slow.result, simple)
  report(`10 times as fast as ${name}`, times >= 10, `${times.toFixed(0)} times; it took ${seconds(slow.ms)}`)
  report(`Within 1e-4 of ${name}`, gap <= 1e-4, `largest gap ${gap.toExponential(1)}`)
}

compare('the plain solver', solvePlainly)
const [, , path] = process.argv
if (path) compare('the other solver', (await import(pathToFileURL(path).href)).solveDuel)
