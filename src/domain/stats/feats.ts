import type { Kept, Player } from '../game/game'
import { rankOf, winners } from '../game/standings'
import type { TurnLine } from '../log/line'
import type { Log } from '../log/log'
import { sum } from '../strategy/units'
import { behindIn, gapsMadeUp } from './gaps'
import { roundEnds } from './race'
import { isComeback } from './story'
import { bankedIn, hotDiceIn } from './tally'

/** One player's part in a game. */
export interface Part {
  log: Log
  player: Player
  /** Everyone's turns. */
  all: TurnLine[]
  /** This player's turns. There is at least one. */
  own: TurnLine[]
}

/** About one good turn. Less than this is nothing to tell of. */
const GOOD = 500
export const GREAT_TURN = 1000
/** A finish is close within this share of the winning total. */
const CLOSE = 0.1

const most = (figures: number[]): number => Math.max(0, ...figures)
const from = (least: number, figure: number): number => (figure >= least ? figure : 0)
const banksOf = ({ own }: Part): number[] => own.map(bankedIn)

/** A correction says that the dice entered were not what happened. */
const asPlayed = ({ own }: Part): TurnLine[] => own.filter(({ replaced }) => replaced.length === 0)
const rolled = ({ turn }: TurnLine): Kept[] => turn.keeps.filter(({ call }) => !call)
const banked = (part: Part): TurnLine[] => asPlayed(part).filter((line) => bankedIn(line) > 0)

const leadsAlone = ({ after }: TurnLine, { id }: Player): boolean => behindIn(after, id) < 0

/** The furthest behind before a lead. Unlike Review's highlight it is praise, so the lead must come of their own turn. */
function comeback({ log, all, player }: Part): number {
  const lastLead = all.findLastIndex((line) => line.player === player.id && leadsAlone(line, player))
  const race = all.map((turn) => ({ turn, game: turn.after }))
  const gaps = gapsMadeUp(race, lastLead, player.id)
  return from(GREAT_TURN, gaps.find(({ behind, round }) => isComeback(log, behind, round))?.behind ?? 0)
}

/** For the runner-up only: from further down it would slight someone who came closer. */
function closeFinish({ log: { game }, player }: Part): number {
  const won = winners(game)
  const [winner] = won
  if (!winner || game.wonByCall || rankOf(game, player) !== won.length + 1) return 0
  const gap = winner.total - player.total
  return gap <= winner.total * CLOSE ? gap : 0
}

function longestRun(part: Part): number {
  let run = 0
  return most(banksOf(part).map((points) => (run = points > 0 ? run + 1 : 0)))
}

/**
 * What a player can be praised for, the rarest first. Each gives its figure, or 0 where it is not true of them.
 * Those that speak of dice look only at dice that were entered, and hold whatever the other turns were.
 */
export const FEATS = {
  comeback,
  biggestTurn: (part) => {
    const others = part.all.filter(({ player }) => player !== part.player.id).map(bankedIn)
    return from(most(others) + 1, most(banksOf(part)))
  },
  closeFinish,
  noFarkle: (part) => (banksOf(part).includes(0) ? 0 : from(3, part.own.length)),
  bigRoll: (part) =>
    from(GREAT_TURN, most(banked(part).flatMap((line) => rolled(line).map(({ points }) => points)))),
  longTurn: (part) => from(4, most(banked(part).map((line) => rolled(line).length))),
  /** The first round in which it happened. */
  hotDice: (part) => asPlayed(part).find(({ turn }) => hotDiceIn(turn) > 0)?.round ?? 0,
  inFront({ all, own, player }) {
    const played = roundEnds(all).filter(({ round }) => own.some((line) => line.round === round))
    return from(3, played.filter((line) => leadsAlone(line, player)).length)
  },
  greatTurns: (part) => from(2, banksOf(part).filter((points) => points >= GREAT_TURN).length),
  run: (part) => from(3, longestRun(part)),
  /** Not for someone who was away at the end. The last round may be cut short before their turn. */
  strongFinish: (part) => {
    const roundsMissed = (part.all.at(-1)?.round ?? 0) - (part.own.at(-1)?.round ?? 0)
    return roundsMissed > 1 || part.player.status === 'left'
      ? 0
      : from(GOOD, banksOf(part).slice(1).at(-1) ?? 0)
  },
  bounceBack: ({ own }) =>
    from(GOOD, most(own.filter((_, at) => own[at - 1]?.outcome.kind === 'farkle').map(bankedIn))),
  firstToBank: ({ all, player }) => {
    const first = all.find((line) => bankedIn(line) > 0)
    return first?.player === player.id ? bankedIn(first) : 0
  },
  goodStart: (part) => from(GOOD, banksOf(part)[0] ?? 0),
  daring: (part) => {
    const lost = asPlayed(part).filter(({ outcome }) => outcome.kind === 'farkle' && !outcome.call)
    return from(GOOD, most(lost.map(({ turn }) => turn.points)))
  },
  bestTurn: (part) => from(GOOD, most(banksOf(part))),
  banked: (part) => from(GOOD, sum(banksOf(part))),
  scoringTurns: (part) => from(2, banksOf(part).filter((points) => points > 0).length),
  toTheEnd: ({ all, own, player }) => {
    const rounds = all.at(-1)?.round ?? 0
    const inEvery = new Set(own.map(({ round }) => round)).size === rounds
    return inEvery && player.status !== 'left' ? from(2, rounds) : 0
  },
  goodSport: ({ own }) => own.length,
} satisfies Record<string, (part: Part) => number>

export type Feat = keyof typeof FEATS
