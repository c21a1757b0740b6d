// Seeded tournaments between the CPUs. Exits with 1 if any claim fails.
import { frozenRules, PRESETS, type Rules } from '../src/domain'
import { solve, solveDuel } from '../src/domain/strategy'
import { report } from './solver-report'
import { cpu, lookAhead, playMatch, type Match, type Share } from './tournament-play'

const { classic } = PRESETS
const penalised = frozenRules({ ...classic, penalty: { after: 3, points: 1000, floor: null } })
const short = frozenRules({ ...classic, target: 2000 })

const percent = (share: number): string => `${(100 * share).toFixed(2)}%`
const interval = ({ mean, margin }: Share): string => `${percent(mean)} ± ${percent(margin)}`

function masterAt(rules: Rules): Pick<Match, 'rules' | 'solution' | 'hero'> {
  const solution = solve(rules)
  return { rules, solution, hero: cpu('master', solution) }
}

const master = masterAt(classic)
const hard = cpu('hard')
const MATCHES: Record<string, Omit<Match, 'seed'>> = {
  'Medium over Easy': { ...master, hero: cpu('medium'), rival: cpu('easy'), players: 2, games: 100 },
  'Hard over Medium': { ...master, hero: hard, rival: cpu('medium'), players: 2, games: 200 },
  'Master over Hard': { ...master, rival: hard, players: 2, games: 200 },
  'Master over three Hards': { ...master, rival: hard, players: 4, games: 200 },
  'Master over Hard, 3 farkles cost 1,000': { ...masterAt(penalised), rival: hard, players: 2, games: 200 },
  'Master over Hard, Dice 10000': { ...masterAt(PRESETS.dice10000), rival: hard, players: 2, games: 200 },
  'Master over a one-roll look-ahead': { ...master, rival: lookAhead(classic), players: 2, games: 100 },
}

Object.entries(MATCHES).forEach(([claim, match], number) => {
  const { won, lessLuck } = playMatch({ ...match, seed: number + 1 })
  const figures = `${interval(lessLuck)} less luck; ${interval(won)} of ${match.games} games as counted`
  report(claim, lessLuck.mean - lessLuck.margin > 1 / match.players, figures)
})

// Taking luck out would leave the prediction by construction, so this one goes by the count alone.
const mirror = masterAt(short)
const games = 3000
const { won } = playMatch({ ...mirror, rival: mirror.hero, players: 2, games, seed: 0, starts: true })
const predicted = solveDuel(short).winChance(0, 0)
report(
  'Master against itself, to 2,000',
  Math.abs(won.mean - predicted) < won.margin,
  `the starter won ${interval(won)} of ${games} games; predicted ${percent(predicted)}`,
)
