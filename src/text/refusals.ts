import type { Refusal } from '@/domain'
import { capitalised, diceCount, points } from './format'
import { diceInWords } from './scoring'

type Sentences = {
  [Code in Refusal['code']]: string | ((refusal: Extract<Refusal, { code: Code }>) => string)
}

const SENTENCES: Sentences = {
  'game-over': 'The game is over',
  'waiting-for-players': 'A game needs two players',
  'unknown-action': 'That is not a move in this game',
  'real-dice-only': 'That is only for games with real dice',
  'not-dice': 'Dice show 1 to 6',
  'wrong-dice-count': ({ inHand, given }) => `This roll takes ${diceCount(inHand)}, not ${given}`,
  'too-many-dice': ({ inHand, given }) => `That makes ${given} dice, and this roll has only ${inHand}`,
  'must-roll': 'Roll first',
  'must-keep': 'Keep a scoring die first',
  'not-in-roll': 'Those dice are not in the roll',
  'dead-dice': ({ dice }) =>
    `${capitalised(diceInWords(dice))} ${dice.length === 1 ? "doesn't" : "don't"} score`,
  'pattern-off': "That doesn't score under these rules",
  'nothing-to-bank': 'Nothing to bank yet',
  'only-taken-over': 'Roll and score before you bank',
  'unlikely-total': ({ points: typed }) => `${points(typed)} is far more than a usual turn`,
  'below-opening': ({ short }) => `${points(short)} more to get on the board`,
  'below-minimum': ({ short }) => `${points(short)} more before you can bank`,
  'hot-dice-required': 'Hot dice must be rolled',
  'turn-started': 'This turn has begun already',
  'no-offer': 'There is no bank to piggyback on',
  'not-a-step': ({ step }) => (step === 1 ? 'Use a whole number' : `Points go in steps of ${step}`),
  'out-of-range': ({ min, max }) => `Use a number from ${points(min)} to ${points(max)}`,
  'off-script': 'That is allowed in a game, but here please follow the lesson',
  'tray-empty': 'Roll, then tap the dice you keep',
  'tray-full': ({ inHand }) => `This roll has only ${diceCount(inHand)}. Press Roll, or remove one`,
  'tray-is-farkle': 'Nothing scores. Press Farkle, or fix a die',
  'no-hot-dice': 'Every die is used, so the turn ends here',
  'table-full': ({ max }) => `The table seats ${max}`,
  'end-has-begun': 'Nobody can join once the final turns have begun',
  'no-result': 'A result counts only once everyone has had a turn and somebody has scored',
  'last-player': 'Someone has to stay at the table. End the game instead',
  'unknown-player': 'That player is not at the table',
  'bad-name': ({ max }) => `A name takes 1 to ${max} characters`,
  'long-note': ({ max }) => `A note takes up to ${max} characters`,
  'bad-order': 'The seats have changed. Try again',
  'bad-rules': 'Those rules cannot be played',
  'unknown-turn': 'That turn is not on the sheet',
  'wrong-turn': 'That turn is not the one in play',
  'nothing-to-undo': 'Nothing to undo',
  'nothing-to-redo': 'Nothing to redo',
}

export function refusalText(refusal: Refusal): string {
  const sentence = SENTENCES[refusal.code] as string | ((refusal: Refusal) => string)
  return typeof sentence === 'string' ? sentence : sentence(refusal)
}

export const notANumber = (typed: string): string =>
  typed.trim() ? `“${typed.trim()}” is not a whole number` : 'Type a number'
