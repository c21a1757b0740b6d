import { describe, expect, it } from 'vitest'
import {
  mayCount,
  playEntry,
  PRESETS,
  winners,
  type Game,
  type Log,
  type Player,
  type TurnLine,
} from '@/domain'
import { highlightsOf, awardsOf, praiseOf, type Award } from '@/domain/stats'
import { claimsOf } from '@/domain/stats/awards'
import { FEATS, type Feat } from '@/domain/stats/feats'
import { change, act, amend, attempt, logOf, nextId, turnLines, turns } from '../../support/logs'
import { BANK, FARKLE } from '../../support/moves'
import { pick, randomRulesWithOptions, seeded } from '../../support/random'
import { randomAction, randomChange } from '../../support/random-play'

const RULES = { ...PRESETS.classic, opening: 0, penalty: null }
const DICE_FEATS: Feat[] = ['bigRoll', 'longTurn', 'hotDice', 'daring']
const said = (log: Log): string[] => awardsOf(log).map((award) => `${award.feat} ${award.figure}`)
const featsOf = (log: Log): Feat[] => claimsOf(log).map(({ feat }) => feat)

describe('awards', () => {
  it('gives each player their rarest feat, and a kind word to someone who had no turn', () => {
    const level = turns(logOf(RULES, 'ABC'), 50, 50, 'skip')
    const log = turns(level, 2000, 100, 'skip', 'farkle', 1500, 'skip', 'farkle', 1500, 'skip')
    expect(said(log)).toEqual(['biggestTurn 2000', 'comeback 1900', 'goodCompany 3'])
  })

  it('gives a comeback the figure that Review gives it', () => {
    const log = turns(logOf(RULES, 'AB'), 3000, 50, 2000, 1700, 'farkle', 1700, 'farkle', 1700)
    expect(said(log)[1]).toBe('comeback 3250')
    expect(highlightsOf(log).find(({ kind }) => kind === 'comeback')?.points).toBe(3250)
  })

  it('sees no comeback where Review and the records see none: in round 1, or from a small share behind', () => {
    const hasComeback = (...banks: number[]): boolean =>
      featsOf(turns(logOf(RULES, 'AB'), ...banks)).includes('comeback')
    expect(hasComeback(2500, 400, 50, 3000)).toBe(false)
    expect(hasComeback(50, 50, 1250, 50, 50, 9000)).toBe(false)
    expect(hasComeback(50, 50, 1250, 50, 50, 3000)).toBe(true)
  })

  it('sees no comeback in someone who ended every round in front', () => {
    const feats = (first: number): Feat[] =>
      awardsOf(turns(logOf(RULES, 'AB'), 100, first, 2500, 1450, 100, 1300)).map(({ feat }) => feat)
    expect([feats(50)[1], feats(1200)[1] === 'comeback']).toEqual(['comeback', false])
  })

  it('calls a finish close within a tenth of the winning total, and for the runner-up only', () => {
    const log = turns(logOf({ ...RULES, rounds: 1 }, 'ABCD'), 1000, 900, 950, 850)
    expect(said(log).filter((award) => award.startsWith('close'))).toEqual(['closeFinish 50'])
    expect(featsOf(log).filter((feat) => feat === 'closeFinish')).toHaveLength(1)
    const isClose = (...totals: number[]): boolean =>
      featsOf(turns(logOf({ ...RULES, rounds: 1 }, 'ABC'), ...totals)).includes('closeFinish')
    expect([isClose(1000, 900, 50), isClose(1000, 850, 50), isClose(1000, 1000, 900)]).toEqual([
      true,
      false,
      true,
    ])
  })

  it('sees no grand finale in someone who sat out the last rounds', () => {
    const away = change(turns(logOf(RULES, 'ABC'), 50, 50, 50, 600, 50, 50), {
      type: 'sit-out',
      player: 'p1',
    })
    const hasFinale = (rounds: number): boolean =>
      featsOf(turns(away, ...Array(2 * rounds).fill(50))).includes('strongFinish')
    expect([hasFinale(1), hasFinale(2)]).toEqual([true, false])
  })

  it('gives no finale to someone who walked out', () => {
    const played = turns(logOf(RULES, 'ABC'), 50, 50, 50, 600, 50, 50)
    const finales = (log: Log) => claimsOf(log).filter(({ feat }) => feat === 'strongFinish').length
    expect([finales(played), finales(change(played, { type: 'leave', player: 'p1' }))]).toEqual([1, 0])
  })

  it('praises nobody for a game that ended before its first turn', () => {
    expect(praiseOf(change(logOf(RULES), { type: 'end' }))).toEqual([])
  })

  it('makes no shining moment or nest egg of 50 points', () => {
    expect(featsOf(turns(logOf(RULES), 50, 50))).toEqual(['firstToBank', 'goodSport', 'goodSport'])
  })

  it('calls no turn the biggest when another equals it', () => {
    expect(featsOf(turns(logOf(RULES), 600, 600))).not.toContain('biggestTurn')
  })

  it('has something kind for those who never scored, and repeats it only when it must', () => {
    const log = turns(logOf(RULES, 'ABC'), ...Array<'farkle'>(6).fill('farkle'))
    expect(said(log)).toEqual(['toTheEnd 2', 'goodSport 2', 'toTheEnd 2'])
  })

  it('leaves out nobody when a correction ends the game before their turn', () => {
    const log = turns(logOf({ ...RULES, ending: 'immediate' }, 'ABC'), 500, 600, 700)
    expect(said(amend(log, 1, 10_000))).toEqual(['firstToBank 500', 'biggestTurn 10000', 'goodCompany 3'])
  })

  it('says nothing of the dice in a turn that was corrected', () => {
    const ones = { type: 'keep', dice: [1, 1, 1, 1, 1, 1] } as const
    const hot = act(logOf(RULES), { ...ones, dice: [...ones.dice] }, BANK)
    const log = act(hot, { type: 'keep', dice: [6, 6, 6] }, FARKLE)
    expect(featsOf(log)).toEqual(expect.arrayContaining(['bigRoll', 'hotDice', 'daring']))
    expect(featsOf(amend(amend(log, 0, 500), 1, 300)).filter((feat) => DICE_FEATS.includes(feat))).toEqual([])
  })
})

const totalIn = (game: Game, id: string): number =>
  game.players.find((player) => player.id === id)?.total ?? NaN
const rivalsIn = (game: Game, id: string): Player[] =>
  game.players.filter((player) => player.id !== id && player.status !== 'left')
const gain = (line: TurnLine): number =>
  Math.max(
    0,
    line.outcome.kind === 'bank' ? totalIn(line.after, line.player) - totalIn(line.before, line.player) : 0,
  )
const counted = (log: Log): TurnLine[] =>
  turnLines(log).filter(({ status, outcome }) => status !== 'after-end' && outcome.kind !== 'skip')

/** What each award's words say, read off the totals and the actions entered. */
function isTrue(log: Log, { id, total, status }: Player, { feat, figure }: Award & { feat: Feat }): boolean {
  const all = counted(log)
  const own = all.filter(({ player }) => player === id)
  const gains = own.map(gain)
  const entered = own.filter(({ replaced }) => replaced.length === 0)
  const ends = [...new Map(all.map((line) => [line.round, line])).values()].filter((end) =>
    own.some(({ round }) => round === end.round),
  )
  const behind = ({ after }: TurnLine): number =>
    Math.max(...rivalsIn(after, id).map((rival) => rival.total)) - totalIn(after, id)
  const leads = (line: TurnLine): boolean =>
    behind(line) < 0 &&
    rivalsIn(line.after, id).length > 0 &&
    line.after.players.some((player) => player.id === id && player.status !== 'left')
  const keepsIn = ({ actions }: TurnLine): number =>
    actions.filter(({ type }) => type.startsWith('keep')).length
  const checks: Record<Feat, () => boolean> = {
    biggestTurn: () =>
      Math.max(...gains) === figure && all.every((line) => line.player === id || gain(line) < figure),
    comeback: () =>
      all.some(
        (low, at) => behind(low) === figure && own.some((line) => all.indexOf(line) > at && leads(line)),
      ),
    closeFinish: () =>
      !log.game.abandoned &&
      Math.max(...rivalsIn(log.game, id).map((rival) => rival.total)) === total + figure,
    noFarkle: () => own.length === figure && own.every(({ outcome }) => outcome.kind === 'bank'),
    bigRoll: () =>
      entered.some(({ turn }) => turn.keeps.some(({ points, call }) => points === figure && !call)),
    longTurn: () => entered.some((line) => gain(line) > 0 && keepsIn(line) >= figure),
    hotDice: () =>
      entered.some(
        ({ round, turn }) =>
          round === figure &&
          (turn.takenOver !== null || turn.keeps.flatMap(({ dice }) => dice).length >= (turn.diceCount ?? 6)),
      ),
    inFront: () => ends.filter(leads).length === figure,
    greatTurns: () => gains.filter((points) => points >= 1000).length === figure,
    run: () =>
      gains
        .map((points) => (points > 0 ? 'x' : ' '))
        .join('')
        .includes('x'.repeat(figure)),
    strongFinish: () => gains.at(-1) === figure,
    bounceBack: () => own.some(({ outcome }, at) => outcome.kind === 'farkle' && gains[at + 1] === figure),
    firstToBank: () => all.find(gain)?.player === id && gains.find(Boolean) === figure,
    goodStart: () => gains[0] === figure,
    daring: () =>
      entered.some(
        ({ actions, turn }) =>
          ['roll', 'farkle'].includes(actions.at(-1)?.type ?? '') && turn.points === figure,
      ),
    bestTurn: () => Math.max(...gains) === figure,
    banked: () => gains.reduce((a, b) => a + b) === figure,
    scoringTurns: () => gains.filter(Boolean).length === figure,
    toTheEnd: () => status !== 'left' && own.length >= figure && all.every(({ round }) => round <= figure),
    goodSport: () => own.length === figure,
  }
  return figure > 0 && checks[feat]()
}

const RULE_SETS = [RULES, ...Array.from({ length: 9 }, (_, seed) => randomRulesWithOptions(seeded(seed)))]

function randomGame(seed: number): Log {
  const random = seeded(seed)
  let log = logOf(pick(random, RULE_SETS), pick(random, ['AB', 'ABC', 'ABCDE', 'ABCDEFGHIJKL']))
  const changes = pick(random, [0, 0.05, 0.25])
  for (let step = 0; step < 250 && log.game.current !== null; step++) {
    const call = random() < 0.03 && pick(random, log.game.rules.calls ?? [])
    const action = call ? ({ type: 'call', call } as const) : randomAction(random, log.game)
    const next = attempt(
      log,
      random() < changes ? randomChange(random, log, RULE_SETS) : playEntry(log, [action], nextId(log)),
    )
    if (next.ok) log = next.log
  }
  const ended = attempt(log, { type: 'end', counts: mayCount(log.game) })
  return ended.ok ? ended.log : log
}

it('gives everyone a true award and the winner their rarest, in random games with corrections, joiners and new rules', () => {
  const seen = new Set<Feat>()
  for (let seed = 0; seed < 200; seed++) {
    const log = randomGame(seed)
    const { players } = log.game
    const [claims, awards] = [claimsOf(log), awardsOf(log)]
    const untrue = claims.filter((claim) => !isTrue(log, players[claim.seat] as Player, claim))
    expect(untrue, `seed ${seed}`).toEqual([])
    expect(awards.map(({ feat }) => feat !== 'goodCompany')).toEqual(
      players.map(({ id }) => counted(log).some(({ player }) => player === id)),
    )

    const [winner, another] = winners(log.game).map((player) => players.indexOf(player))
    const rarest = claims.find(({ seat }) => seat === winner)
    if (rarest && another === undefined) expect(awards[winner].feat, `seed ${seed}`).toBe(rarest.feat)

    const given = awards.map((award) => award.feat)
    awards.forEach((award, seat) => {
      if (award.feat === 'goodCompany') return
      expect(claims).toContainEqual({ ...award, seat })
      if (given.indexOf(award.feat) === given.lastIndexOf(award.feat)) return
      expect(claims.filter((claim) => claim.seat === seat && !given.includes(claim.feat))).toEqual([])
    })
    for (const { feat } of claims) seen.add(feat)
  }
  expect([...seen].sort()).toEqual(Object.keys(FEATS).sort())
})
