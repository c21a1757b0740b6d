import { isLateJoiner, type Player } from '@/domain'
import words from '@/locales/en/sheet.json'
import { who } from './format'

/** Why someone has no rank: they left, or a correction has ended the game before they came. */
export const unrankedText = (cameTooLate: boolean): string =>
  cameTooLate ? words.sheet.tooLate : words.sheet.left

/** Nothing for someone who is still in the game. */
export const absenceText = (player: Pick<Player, 'status' | 'place'>): string =>
  player.status === 'left' ? unrankedText(isLateJoiner(player)) : ''

/** The same as a sentence: Ben left. */
export const absenceNote = (player: Player): string =>
  (isLateJoiner(player) ? words.change.joinedLate : words.change.left)(who(player))
