import { fullHand, keepEndsTurn, forfeit } from '@/domain'
import type { Face, Game, Key, Pattern, Reading, Refusal, TrayReading } from '@/domain'
import words from '@/locales/en/play.json'
import { diceCount, named, points, sentences, shownName, who, withDots, type Named } from './format'
import { refusalInShort, refusalText } from './refusals'
import { alike, patternName, readingName } from './scoring'

export const KEEPER = {
  ...words.keeper,
  add: (face: Face, count = 1): string => words.keeper.add({ dice: alike(face, count) }),
  triple: (face: Face): string => String(face).repeat(3),
  patternName: (pattern: Pattern): string => patternName(pattern, 'label'),
  manyAlike: (count: number): string => words.keeper.manyAlike({ count }),
  trayDie: (face: Face, scores: boolean): string => words.keeper.trayDie({ face, scores }),
  prompt: (count: number): string => words.keeper.prompt({ count }),
  reading: (reading: Reading): string => withDots([readingName(reading, 'label'), points(reading.points)]),
  diceLeft: (count: number): string => words.keeper.diceLeft({ count }),
  hotDiceNext(game: Game, turnPoints: number): string {
    const { rules } = game
    const mustRoll = rules.hotDice === 'optional' && !!forfeit(turnPoints, game)
    return words.keeper.hotDiceNext({ rule: mustRoll ? 'required' : rules.hotDice, dice: fullHand(rules) })
  },
  separateRolls: (points: number): string => words.keeper.separateRolls({ points }),
  otherReading: (count: number, points: number): string => words.keeper.otherReading({ count, points }),
  oneMore: (face: Face): string => words.keeper.oneMore({ face }),
  drop: (count: number): string => words.keeper.drop({ count }),
  farkleCosts: (points: number): string => words.keeper.farkleCosts({ points }),
  rollDice: diceCount,
  keyName: (key: Key): string =>
    key === 'back' ? words.keeper.backspace : key === '+' ? words.keeper.plus : key,
  typeRest: (points: number): string => words.keeper.typeRest({ points }),
  replaces: (points: number): string => words.keeper.replaces({ points }),
  turnKept: (player: Named, points: number): string => words.keeper.turnKept({ ...who(player), points }),
}

/** The line under the dice. */
export interface Message {
  text: string
  more?: string
  tone?: 'plain' | 'good' | 'hot' | 'bad'
}

/** What a legal keep of so many dice scores, and what comes after it. */
export function keepMessage(keep: Reading, count: number, game: Game): Message {
  const left = game.turn.diceInHand - count
  const points = game.turn.points + keep.points
  const ends = keepEndsTurn(game, points, left === 0)
  const text = KEEPER.reading(keep)
  const lost = ends && forfeit(points, game)
  if (lost && ends === 'overshoot') return { text, more: refusalText(lost), tone: 'bad' }
  if (ends === 'one-roll') return { text, more: KEEPER.turnEnds, tone: 'good' }
  return left > 0
    ? { text, more: KEEPER.diceLeft(left), tone: 'good' }
    : { text: sentences([KEEPER.hotDice, text]), more: KEEPER.hotDiceNext(game, points), tone: 'hot' }
}

/** More faces than this take three lines beside the tray's buttons, so they are counted. The tray dims them. */
const MOST_DEAD_FACES = 2

/** What the tray comes to; nothing while it is empty. */
export function trayText({ state, keep, dead, hot }: TrayReading): string {
  const worded = new Set(dead).size > MOST_DEAD_FACES ? refusalInShort : refusalText
  if (state === 'dead') return worded({ code: 'dead-dice', dice: dead })
  if (state === 'farkle') return KEEPER.nothingScores
  if (state === 'none-kept') return refusalText({ code: 'must-keep' })
  return keep ? sentences([hot && KEEPER.hotDice, KEEPER.reading(keep)]) : ''
}

/** Why a tap on the pad was refused. A full tray also names the button that goes on from it. */
export function refusalMessage(refusal: Refusal, { state, ends }: TrayReading): Message {
  const message: Message = { text: refusalText(refusal), tone: 'bad' }
  if (refusal.code !== 'tray-full') return message
  if (state === 'farkle') return { ...message, more: KEEPER.confirmFarkle }
  return state === 'scores' && !ends ? { ...message, more: KEEPER.rollOrRemove } : message
}

export const SEATS = {
  ...words.seats,
  /** The names of a seat's controls, which say whose they are. */
  controls(player: Named): Record<'name' | 'rename' | 'sitOut' | 'comeBack' | 'leave', string> {
    const whose = { name: shownName(player) }
    return {
      name: words.seats.whose.name(whose),
      rename: words.seats.whose.rename(whose),
      sitOut: words.seats.whose.sitOut(whose),
      comeBack: words.seats.whose.comeBack(whose),
      leave: words.seats.whose.leave(whose),
    }
  },
  edit: (player: Named): string => words.seats.edit({ name: shownName(player) }),
  renaming(
    was: Named,
    to: Named & { everywhere?: true; person?: string | null; swapsWith?: string },
  ): string {
    if (to.swapsWith) return words.seats.swaps({ ...who(was), name: named(to) })
    if (to.everywhere) return words.seats.renamed({ ...who(was), name: named(to) })
    return to.person === null ? words.seats.countsForNobody : words.seats.countsFor(who(to))
  },
  atRisk: (points: number): string => words.seats.atRisk({ points }),
  comesBack: (player: Named & { total: number }): string =>
    words.seats.comesBack({ ...who(player), total: player.total }),
  roundsLeft: (round: number, rounds: number): string => words.seats.roundsLeft({ round, rounds }),
  isBack: (player: Named): string => words.seats.isBack(who(player)),
  status: { playing: '', ...words.seats.status },
  seatAfter: (player: Named): string => words.seats.seatAfter({ name: shownName(player) }),
}
