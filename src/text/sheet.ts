import { playerOf, type Effect, type Line, type TableChange, type TurnLine, type TurnResult } from '@/domain'
import type { Game } from '@/domain'
import { rulesChange } from './rules-change'
import { counted, does, midSentence, named, names, points, signed, whose } from './format'

export const SHEET = {
  title: 'Score sheet',
  round: 'Round',
  roundShort: '#',
  total: 'Total',
  empty: 'Every turn will appear here, with running totals.',
  earlier: 'Press Sheet for the earlier rounds.',
  tapToFix: 'Tap any turn to correct it.',
  farkle: 'Farkle',
  skip: 'Skip',
  up: 'Up now',
  left: 'left',
  notCounted: 'not counted',
  was: 'was',
  inserted: 'inserted',
  onBoard: 'opened',
  beganEnd: 'target!',
  piggyback: 'piggyback',
  streakReset: 'streak reset',
  print: 'Print',
  adjust: 'Adjust a total',
}

export function resultText(result: TurnResult): string {
  return result.kind === 'bank' ? points(result.points) : SHEET[result.kind]
}

const WHY_NOT = { 'too-small': 'too few points to bank', 'after-end': 'after the end of the game' }

/** A cell in full, for those who cannot see its marks. */
export function cellText(line: TurnLine): string {
  const player = playerOf(line.after, line.player)
  return [
    `${named(player)}, round ${line.round}: ${resultText(line.outcome)}`,
    line.status !== 'counted' && `${SHEET.notCounted}, ${WHY_NOT[line.status]}`,
    line.penalty !== null && `penalty ${points(line.penalty)}`,
    line.penalty === 0 && SHEET.streakReset,
    line.replaced.length > 0 && `${SHEET.was} ${line.replaced.map(resultText).join(', then ')}`,
    `total ${points(player.total)}`,
  ]
    .filter(Boolean)
    .join(', ')
}

/** `game` is the game before the change. */
export function changeText(change: TableChange, game: Game): string {
  const who = 'player' in change ? named(playerOf(game, change.player)) : ''
  switch (change.type) {
    case 'join':
      return `${named(change.entrant)} joined${change.entrant.score ? ` on ${points(change.entrant.score)}` : ''}`
    case 'leave':
      return `${who} left`
    case 'sit-out':
      return `${who} sat out`
    case 'return':
      return `${who} came back`
    case 'rename':
      return `${who} is now ${named(change)}`
    case 'reorder':
      return `Seats are now ${change.order.map((id) => named(playerOf(game, id))).join(', ')}`
    case 'adjust':
      return `${who} ${signed(change.points)}${change.note && `: ${change.note}`}`
    case 'rules':
      return `New rules from the next turn: ${rulesChange(game.nextRules ?? game.rules, change.rules)}`
    case 'end':
      if (change.counts) return 'The table counted the result'
      return game.endedEarly && change.counts === false && !game.abandoned
        ? 'The table set the result aside'
        : 'The game was ended early'
  }
}

export const unfinishedText = (player: { name: string }, lost: number): string =>
  `${whose(player)} unfinished turn (${points(lost)}) was not counted`

/** Anything on the sheet that is not a turn. */
export function noteText(line: Exclude<Line, TurnLine>): string {
  if (line.kind === 'table') return changeText(line.change, line.before)
  return unfinishedText(playerOf(line.before, line.player), line.points)
}

export const CORRECTION = {
  title: (line: TurnLine): string => `${whose(playerOf(line.after, line.player))} turn, round ${line.round}`,
  now: (line: TurnLine): string =>
    `Now: ${resultText(line.outcome)}` +
    (line.status === 'counted' ? '' : `, ${SHEET.notCounted}: ${WHY_NOT[line.status]}`) +
    (line.replaced.length > 0 ? ` (${SHEET.was} ${line.replaced.map(resultText).join(', then ')})` : ''),
  result: 'This turn was',
  kinds: { bank: 'A score', farkle: 'A farkle', skip: 'A skip' },
  points: 'Points',
  insert: 'A turn was missed here',
  insertHint: 'Put this in its place, and move the later entries on to the right players',
  remove: 'This turn never happened',
  removeHint: 'Take it off the sheet, and move the later entries back to the right players',
  saveRemove: 'Remove the turn',
  effect: 'What this changes',
  save: 'Save correction',
  saveInsert: 'Insert the turn',
  player: 'Player',
  direction: 'Add or take away',
  directions: { add: 'Add', take: 'Take away' },
  note: 'Note',
  saveAdjust: 'Save adjustment',
}

const turnName = (line: TurnLine): string =>
  `${whose(playerOf(line.after, line.player))} ${resultText(line.outcome).toLowerCase()} in round ${line.round}`

export function winText(winners: { name: string }[]): string {
  const [only] = winners
  if (!only) return 'No winner'
  return winners.length === 1 ? does(only, 'wins', 'win') : `${names(winners)} tie`
}

export function effectText(effect: Effect): string {
  switch (effect.kind) {
    case 'total':
      return `${named(effect.player)}: ${points(effect.from)} → ${points(effect.player.total)}`
    case 'stops-counting':
      return `${turnName(effect.line)} stops counting`
    case 'counts-again':
      return `${turnName(effect.line)} counts again`
    case 'penalty-falls':
      return `${turnName(effect.line)} now brings the penalty`
    case 'penalty-lifted':
      return `${turnName(effect.line)} no longer brings the penalty`
    case 'turns-move':
      return `${counted(effect.count, 'entry moves', 'entries move')} ${effect.back ? 'back to the player before' : 'to the next player'}`
    case 'removed':
      return `${turnName(effect.line)} comes off the sheet`
    case 'turn-in-play':
      return effect.fate === 'moves'
        ? `The turn in play is ${midSentence(whose(effect.player))}, with ${points(effect.points)} so far`
        : `${whose(effect.player)} turn in play (${points(effect.points)}) will not count`
    case 'game-reopens':
      return 'The game is open again'
    case 'final-turns-off':
      return 'The final turns are off'
    case 'final-turns':
      return `${does(effect.startedBy, 'starts', 'start')} the final turns`
    case 'result':
      return `The game is over: ${winText(effect.winners)}`
    case 'up':
      return `${does(effect.player, 'is', 'are')} up`
  }
}
