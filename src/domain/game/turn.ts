import { checkValue } from '../rules/points'
import { PATTERNS, POINT_STEP, type Pattern, type Rules } from '../rules/rules'
import { areDice, diceAfter, sorted, without, type Face } from '../scoring/dice'
import { deadDice, isFarkle } from '../scoring/keeps'
import { facesOf, PATTERN_SIZE, scoreKeep } from '../scoring/reading'
import { MAX_TURN_POINTS, type Action } from './action'
import { availablePiggyback, bankRefusal, tooSmall } from './banking'
import { FRESH_TURN, hasHotDice, hasStarted, type Game, type Kept, type Player, type Turn } from './game'
import { refuse, type Refused } from './refusal'

/** How a turn ended. Whether a bank was large enough is settled afterwards. */
export type TurnResult = { kind: 'bank'; points: number } | { kind: 'farkle' } | { kind: 'skip' }

/** The turn after an action and, if that ended it, its result. */
export type AfterAction = { ok: true; turn: Turn; result?: TurnResult } | Refused

export const TURN_POINTS = { min: POINT_STEP, max: MAX_TURN_POINTS }

const FARKLE: TurnResult = { kind: 'farkle' }
const REAL_DICE_ONLY: Action['type'][] = ['keep-pattern', 'farkle', 'total', 'take-back', 'skip']

function roll({ turn, rules }: Game, dice: Face[]): AfterAction {
  if (!areDice(dice)) return refuse({ code: 'not-dice' })
  if (turn.roll) return refuse({ code: 'must-keep' })
  if (dice.length !== turn.diceInHand) {
    return refuse({ code: 'wrong-dice-count', inHand: turn.diceInHand, given: dice.length })
  }
  return isFarkle(dice, rules)
    ? { ok: true, turn, result: FARKLE }
    : { ok: true, turn: { ...turn, roll: [...dice] } }
}

function setAside({ turn: before, rules }: Game, kept: Kept): AfterAction {
  const turn: Turn = {
    ...before,
    points: before.points + kept.points,
    diceInHand: diceAfter(before.diceInHand, kept.dice.length),
    roll: null,
    keeps: [...before.keeps, kept],
  }
  const ends = rules.hotDice === 'disabled' && hasHotDice(turn)
  return ends ? { ok: true, turn, result: { kind: 'bank', points: turn.points } } : { ok: true, turn }
}

function tooMany({ diceInHand: inHand }: Turn, given: number): Refused | null {
  return given > inHand ? refuse({ code: 'too-many-dice', inHand, given }) : null
}

function keep(game: Game, dice: Face[]): AfterAction {
  const { turn, rules } = game
  if (!areDice(dice)) return refuse({ code: 'not-dice' })
  if (!turn.roll && game.dice === 'digital') return refuse({ code: 'must-roll' })
  if (dice.length === 0) return refuse({ code: 'must-keep' })
  if (turn.roll && !without(turn.roll, dice)) return refuse({ code: 'not-in-roll' })
  const reading = scoreKeep(dice, rules)
  return (
    tooMany(turn, dice.length) ??
    (reading
      ? setAside(game, { ...reading, dice: sorted(dice) })
      : refuse({ code: 'dead-dice', dice: deadDice(dice, rules) }))
  )
}

/** The dice of a pattern entered by name: null for each whose face the name does not tell. */
export function patternDice(kind: Pattern): (Face | null)[] {
  return facesOf({ kind, points: 0 }) ?? Array<null>(PATTERN_SIZE[kind]).fill(null)
}

/** A pattern entered by name, with the legal keep `beside` it, if there is one. */
export function keptPattern(pattern: Pattern, beside: Face[], rules: Rules): Kept {
  const combination = { kind: pattern, points: rules.scoring[pattern] }
  const rest = scoreKeep(beside, rules)
  return {
    points: combination.points + (rest?.points ?? 0),
    combinations: [combination, ...(rest?.combinations ?? [])],
    dice: [...patternDice(pattern), ...(rest ? beside : [])],
  }
}

function keepPattern(game: Game, pattern: Pattern, beside: Face[]): AfterAction {
  const { turn, rules } = game
  if (!areDice(beside)) return refuse({ code: 'not-dice' })
  if (turn.roll) return refuse({ code: 'must-keep' })
  if (!PATTERNS.includes(pattern) || !rules.scoring[pattern]) return refuse({ code: 'pattern-off' })
  if (beside.length > 0 && !scoreKeep(beside, rules)) return refuse({ code: 'dead-dice', dice: beside })
  return (
    tooMany(turn, PATTERN_SIZE[pattern] + beside.length) ??
    setAside(game, keptPattern(pattern, beside, rules))
  )
}

function total({ turn, rules }: Game, player: Player, points: number): AfterAction {
  if (hasStarted({ ...turn, takenOver: null })) return refuse({ code: 'turn-started' })
  const refusal = checkValue(points, TURN_POINTS) ?? tooSmall(points, player, rules)
  if (refusal) return refuse(refusal)
  if (points <= turn.points) return refuse({ code: 'only-taken-over' })
  // A correction to the earlier bank changes a piggyback's points, so the turn has to record them.
  return {
    ok: true,
    turn: turn.takenOver === null ? turn : { ...turn, points },
    result: { kind: 'bank', points },
  }
}

/** Plays one action inside the turn of `player`, who is up. */
export function playAction(game: Game, player: Player, action: Action): AfterAction {
  const { turn } = game
  if (game.dice === 'digital' && REAL_DICE_ONLY.includes(action.type))
    return refuse({ code: 'real-dice-only' })
  switch (action.type) {
    case 'roll':
      return roll(game, action.dice)
    case 'keep':
      return keep(game, action.dice)
    case 'keep-pattern':
      return keepPattern(game, action.pattern, action.dice)
    case 'bank': {
      const refusal = bankRefusal(game)
      return refusal ? refuse(refusal) : { ok: true, turn, result: { kind: 'bank', points: turn.points } }
    }
    case 'farkle':
      return turn.roll ? refuse({ code: 'must-keep' }) : { ok: true, turn, result: FARKLE }
    case 'total':
      return total(game, player, action.points)
    case 'take-over': {
      const piggyback = availablePiggyback(game)
      if (!piggyback) return refuse({ code: 'no-offer' })
      const { points, diceInHand } = piggyback
      return { ok: true, turn: { ...turn, points, diceInHand, takenOver: points } }
    }
    case 'take-back':
      return { ok: true, turn: FRESH_TURN }
    case 'skip':
      return { ok: true, turn, result: { kind: 'skip' } }
    default:
      return refuse({ code: 'unknown-action' })
  }
}
