import { POINT_STEP, type Refusal } from '@/domain'
import words from '@/locales/en/play.json'
import { diceInWords } from './scoring'

export function refusalText(refusal: Refusal): string {
  switch (refusal.code) {
    case 'wrong-dice-count':
      return words.refusal.wrongDiceCount(refusal)
    case 'too-many-dice':
      return words.refusal.tooManyDice(refusal)
    case 'dead-dice':
      return words.refusal.deadDice({ dice: diceInWords(refusal.dice, 'label'), count: refusal.dice.length })
    case 'unlikely-total':
      return words.refusal.unlikelyTotal(refusal)
    case 'below-opening':
      return words.refusal.belowOpening(refusal)
    case 'below-minimum':
      return words.refusal.belowMinimum(refusal)
    case 'below-target':
      return words.refusal.belowTarget(refusal)
    case 'would-overshoot':
      return words.refusal.wouldOvershoot(refusal)
    case 'not-a-step':
      return refusal.step === 1 ? words.refusal.notWhole : words.refusal.notAStep(refusal)
    case 'out-of-range':
      return words.refusal.outOfRange(refusal)
    case 'tray-full':
      return words.refusal.trayFull(refusal)
    case 'table-full':
      return words.refusal.tableFull(refusal)
    case 'bad-name':
      return words.refusal.badName(refusal)
    case 'long-note':
      return words.refusal.longNote(refusal)
    default:
      return words.refusal.fixed[refusal.code]
  }
}

export const notANumber = (typed: string): string =>
  typed.trim() ? words.refusal.notANumber({ text: typed.trim() }) : words.refusal.noNumber

/** The same in a button's small print, which has room for few words. */
export function refusalInShort(refusal: Refusal): string {
  if (refusal.code === 'would-overshoot') return words.refusal.short.wouldOvershoot(refusal)
  // The keypad takes nothing above the range, and the range's foot is one step.
  if (refusal.code === 'out-of-range') return words.refusal.notAStep({ step: POINT_STEP })
  if (refusal.code === 'dead-dice' && new Set(refusal.dice).size > 1)
    return words.refusal.short.deadDice({ count: refusal.dice.length })
  return refusal.code === 'one-roll-only' ? words.refusal.short.oneRoll : refusalText(refusal)
}
