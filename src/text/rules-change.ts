import { fieldsOf, presetOf, type Rules } from '@/domain'
import { RULE_SETS } from './rule-sets'
import { EDITOR, fieldName } from './rules-editor'
import { points } from './format'

const MOST_NAMED = 4

/** "Zilch", or what differs: "piggyback on; target 5,000". */
export function rulesChange(before: Rules, after: Rules): string {
  const preset = presetOf(after)
  if (preset) return RULE_SETS.presets[preset].name
  const was = new Map(fieldsOf(before).map(({ field, value }) => [field, value]))
  const numbers = fieldsOf(after).filter(
    ({ field, value }) => field !== 'penaltyFloor' && value !== was.get(field),
  )
  const floor = after.penalty?.floor
  const changes = [
    after.hotDice !== before.hotDice && `hot dice ${EDITOR.hotDiceModes[after.hotDice]}`,
    after.ending !== before.ending && `at the target, ${EDITOR.endings[after.ending]}`,
    after.piggyback !== before.piggyback && `piggyback ${after.piggyback ? 'on' : 'off'}`,
    before.penalty && !after.penalty && 'no penalty',
    ...numbers.map(({ field, value }) => `${fieldName(field)} ${EDITOR.value(value)}`),
    floor !== undefined &&
      floor !== before.penalty?.floor &&
      `${fieldName('penaltyFloor')} ${floor === null ? 'none' : points(floor)}`,
  ].filter(Boolean)
  const more = changes.length > MOST_NAMED ? [`${changes.length - MOST_NAMED} more`] : []
  return [...changes.slice(0, MOST_NAMED), ...more].join('; ').toLowerCase()
}
