import { fieldsOf, presetOf, type RuleField, type Rules } from '@/domain'
import words from '@/locales/en/rules.json'
import { withSemicolons } from './format'
import { alikeIn, isAlikeField } from './rules-editor'
import { alike } from './scoring'

const MOST_NAMED = 4

function newValue(field: RuleField, value: number): string {
  if (!isAlikeField(field)) return words.rulesChange.value({ field, value })
  const { face, count } = alikeIn(field)
  return count === 1
    ? words.rulesChange.single({ face, value })
    : words.rulesChange.alike({ dice: alike(face, count), value })
}

/** "Zilch", or what differs: "piggyback on; target 5,000". */
export function rulesChange(before: Rules, after: Rules): string {
  const preset = presetOf(after)
  if (preset) return words.ruleSets.presets[preset].name
  const was = new Map(fieldsOf(before).map(({ field, value }) => [field, value]))
  const numbers = fieldsOf(after).filter(
    ({ field, value }) => field !== 'penaltyFloor' && value !== was.get(field),
  )
  const floor = after.penalty?.floor
  const changes = [
    after.hotDice !== before.hotDice && words.rulesChange.hotDice[after.hotDice],
    after.ending !== before.ending && words.rulesChange.endings[after.ending],
    after.piggyback !== before.piggyback &&
      (after.piggyback ? words.rulesChange.piggybackOn : words.rulesChange.piggybackOff),
    before.penalty && !after.penalty && words.rulesChange.noPenalty,
    ...numbers.map(({ field, value }) => newValue(field, value)),
    floor !== undefined &&
      floor !== before.penalty?.floor &&
      (floor === null ? words.rulesChange.noFloor : words.rulesChange.floor({ floor })),
  ].filter(Boolean)
  const count = changes.length - MOST_NAMED
  return withSemicolons([...changes.slice(0, MOST_NAMED), count > 0 && words.rulesChange.more({ count })])
}
