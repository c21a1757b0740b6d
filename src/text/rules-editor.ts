import type { Face, RuleError, RuleField } from '@/domain'
import words from '@/locales/en/rules.json'
import { points } from './format'
import { alike } from './scoring'

type AlikeField = Extract<RuleField, `alike-${string}`>

export const isAlikeField = (field: RuleField): field is AlikeField => field.startsWith('alike-')

export function alikeIn(field: AlikeField): { face: Face; count: number } {
  const [, face, count] = field.split('-')
  return { face: Number(face) as Face, count: Number(count) }
}

export function fieldName(field: RuleField): string {
  if (!isAlikeField(field)) return words.editor.fields[field]
  const { face, count } = alikeIn(field)
  return count === 1 ? words.editor.single({ face }) : alike(face, count, 'label')
}

export function ruleErrorText(error: RuleError): string {
  if (!('field' in error)) return words.editor.unplayable[error.code]
  const field = fieldName(error.field)
  if (error.code === 'out-of-range') return words.editor.outOfRange({ ...error, field })
  return error.step === 1 ? words.editor.notWhole({ field }) : words.editor.notAStep({ ...error, field })
}

export const EDITOR = {
  ...words.editor,
  about: (rounds: number): string => words.editor.about({ rounds: Math.max(1, Math.round(rounds)) }),
  usual: (label: string): string => words.editor.usual({ label }),
  value: (value: number): string => (value === 0 ? words.editor.off : points(value)),
}
