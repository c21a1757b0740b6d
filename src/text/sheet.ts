import {
  beganEnd,
  callsIn,
  endedTooLate,
  fellOffBoard,
  gotOnBoard,
  isLateJoiner,
  joinedTooLate,
  movedTooLate,
  playedAlone,
  playerOf,
  roundShown,
  playOffOf,
  replacedIn,
  restartedFinalTurns,
  whyNotCounted,
} from '@/domain'
import type { Effect, Game, Line, TableChange, TurnLine, TurnResult } from '@/domain'
import type { Renaming } from '@/domain/people'
import words from '@/locales/en/sheet.json'
import {
  inOrder,
  isolated,
  named,
  names,
  points,
  signed,
  who,
  withCommas,
  type Named,
  withDots,
} from './format'
import { rulesChange } from './rules-change'

export const SHEET = words.sheet

/** What a turn came to, in a figure or a word. */
export function resultText(result: TurnResult): string {
  switch (result.kind) {
    case 'bank':
      return points(result.points)
    case 'cost':
      return points(0 - result.points)
    case 'win':
      return SHEET.winningCall
    default:
      return result.kind === 'farkle' ? SHEET.farkle : SHEET.skip
  }
}

export const callNames = (calls: string[]): string => withCommas(calls.map(isolated))

const withCalls = (result: TurnResult, calls: string[]): string =>
  calls.length > 0
    ? SHEET.withCalls({ result: resultText(result), calls: callNames(calls) })
    : resultText(result)

/** Farkle (Off the table) */
const outcomeText = (line: TurnLine): string => withCalls(line.outcome, callsIn(line))

/** The player goes by the name that they have in `game`. */
const whoseTurn = (line: TurnLine, game: Game): ReturnType<typeof who> & { round: number } => ({
  ...who(playerOf(game, line.player)),
  round: roundShown(line),
})

/** What a turn was before each correction: 1,500 (Wild die) */
export const replacedTexts = (line: TurnLine): string[] =>
  replacedIn(line).map(({ result, calls }) => withCalls(result, calls))

const earlierResults = (line: TurnLine): string => inOrder(replacedTexts(line))

/** The small print of a cell. It is empty for most turns. */
export function cellRemarks(line: TurnLine): string {
  const { status } = line
  return withCommas([
    ...callsIn(line).map(isolated),
    playOffOf(line) && SHEET.playOff,
    status !== 'counted' && (status === 'overshot' ? SHEET.overshot : SHEET.notCounted),
    line.origin === 'inserted' && SHEET.inserted,
    line.turn.takenOver !== null && SHEET.piggyback,
    line.penalty !== null && (line.penalty === 0 ? SHEET.streakReset : SHEET.penaltyRemark),
    fellOffBoard(line) && SHEET.offBoard,
    restartedFinalTurns(line) && SHEET.newLeader,
    beganEnd(line) ? SHEET.beganEnd : gotOnBoard(line) && SHEET.onBoard,
  ])
}

/** A cell in full, for those who cannot see its marks. Its player may have another `name` by now. */
export function cellText(line: TurnLine, name?: string): string {
  const player = playerOf(line.after, line.player)
  const why = whyNotCounted(line)
  return withCommas([
    SHEET.cell({
      ...who({ ...player, name: name ?? player.name }),
      round: roundShown(line),
      result: outcomeText(line),
    }),
    playOffOf(line) && SHEET.playOff,
    why && SHEET.notCountedFor({ why: SHEET.whyNot[why] }),
    line.penalty !== null && SHEET.penalty({ points: line.penalty }),
    line.penalty === 0 && SHEET.streakReset,
    fellOffBoard(line) && SHEET.offBoard,
    line.replaced.length > 0 && SHEET.wasBefore({ results: earlierResults(line) }),
    SHEET.totalAfter(player),
  ])
}

/** Bob is now Rob */
export const newNamesText = (newNames: Renaming[]): string =>
  withDots(
    newNames.map(({ was, now }) =>
      words.change.renamed({ ...who({ name: was }), name: named({ name: now }) }),
    ),
  )

/** `game` is the game before the change. */
export function changeText(change: TableChange, game: Game): string {
  const player = (id: string): ReturnType<typeof who> => who(playerOf(game, id))
  switch (change.type) {
    case 'join': {
      const { entrant } = change
      return entrant.score
        ? words.change.joinedOn({ ...who(entrant), points: entrant.score })
        : words.change.joined(who(entrant))
    }
    case 'leave':
      return words.change.left(player(change.player))
    case 'sit-out':
      return words.change.satOut(player(change.player))
    case 'return':
      return words.change.cameBack(player(change.player))
    case 'rename':
      return words.change[change.swapsWith ? 'swapped' : 'renamed']({
        ...player(change.player),
        name: named(change),
      })
    case 'reorder':
      return words.change.reordered({
        players: withCommas(
          change.order
            .map((id) => playerOf(game, id))
            .flatMap((one) => (one.status === 'left' && !isLateJoiner(one) ? [] : named(one))),
        ),
      })
    case 'adjust': {
      const values = { ...player(change.player), amount: signed(change.points), note: change.note }
      return change.note ? words.change.adjustedWithNote(values) : words.change.adjusted(values)
    }
    case 'rules':
      return words.change.newRules({ changes: rulesChange(game.nextRules ?? game.rules, change.rules) })
    case 'end':
      if (change.counts) return words.change.counted
      return game.endedEarly && change.counts === false && !game.abandoned
        ? words.change.setAside
        : words.change.endedEarly
  }
}

export const unfinishedText = (player: Named, lost: number): string =>
  SHEET.unfinished({ ...who(player), points: lost })

/** Anything on the sheet that is not a turn. */
export function noteText(line: Exclude<Line, TurnLine>): string {
  const late = joinedTooLate(line)
  if (late) return words.change.joinedLate(who(late))
  if (endedTooLate(line)) return words.change.endedLate
  if (line.kind === 'table')
    return withDots([changeText(line.change, line.before), movedTooLate(line) && SHEET.notCounted])
  return unfinishedText(playerOf(line.before, line.player), line.points)
}

export const CORRECTION = {
  ...words.correction,
  insertHint: words.correction.hints.insert,
  removeHint: words.correction.hints.remove,
  title: (line: TurnLine, game: Game): string => words.correction.title(whoseTurn(line, game)),
  now(line: TurnLine): string {
    const why = whyNotCounted(line)
    return words.correction.now({
      result: outcomeText(line),
      counted: !why,
      why: why ? SHEET.whyNot[why] : '',
      corrected: line.replaced.length > 0,
      results: earlierResults(line),
    })
  },
}

export function winText(winners: Named[]): string {
  const [only] = winners
  if (!only) return SHEET.noWinner
  return winners.length === 1 ? SHEET.wins(who(only)) : SHEET.tie({ players: names(winners) })
}

/** `game` is the game that is being corrected. */
export function effectText(effect: Effect, game: Game): string {
  switch (effect.kind) {
    case 'total':
      return words.effect.total({ ...who(effect.player), from: effect.from, to: effect.player.total })
    case 'turns-move':
      return effect.back ? words.effect.moveBack(effect) : words.effect.moveOn(effect)
    case 'turn-in-play': {
      const values = { ...who(effect.player), points: effect.points }
      return effect.fate === 'moves' ? words.effect.turnMoves(values) : words.effect.turnLost(values)
    }
    case 'game-reopens':
      return words.effect.reopens
    case 'play-off':
      return words.effect.playOff({ players: names(effect.players) })
    case 'play-off-dropped':
      return words.effect.playOffDropped
    case 'early-end-dropped':
      return words.change.endedLate
    case 'final-turns-off':
      return words.effect.finalTurnsOff
    case 'final-turns':
      return words.effect.finalTurns(who(effect.startedBy))
    case 'result':
      if (playedAlone(game)) return words.effect.finished
      return (game.current === null ? words.effect.newResult : words.effect.result)({
        result: winText(effect.winners),
      })
    case 'end-moves':
      return words.effect.endMoves(effect)
    case 'up':
    case 'seated':
    case 'unseated':
      return words.effect[effect.kind](who(effect.player))
    default: {
      const { outcome, status } = effect.line
      const banked = outcome.kind === 'bank' ? outcome.points : 0
      if (effect.kind === 'stops-counting' && status === 'overshot')
        return words.effect.overshoots({ ...whoseTurn(effect.line, game), points: banked })
      return words.effect.ofTurn[effect.kind]({
        ...whoseTurn(effect.line, game),
        result: outcome.kind,
        points: banked,
      })
    }
  }
}
