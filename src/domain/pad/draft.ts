import * as v from 'valibot'
import { PATTERNS } from '../rules/rules'
import { FACES } from '../scoring/dice'
import { EMPTY_TRAY, type Tray } from './tray'

/** What has been entered but not yet logged. */
export interface Draft {
  tray: Tray
  /** The keypad's text. */
  typed: string
  /** The positions of the digital dice that are selected. */
  selected: number[]
}

export const EMPTY_DRAFT: Draft = { tray: EMPTY_TRAY, typed: '', selected: [] }

export const DRAFT_SCHEMA: v.GenericSchema<unknown, Draft> = v.object({
  tray: v.object({
    pattern: v.nullable(v.picklist(PATTERNS)),
    dice: v.array(v.object({ face: v.picklist(FACES), single: v.boolean(), leftOut: v.boolean() })),
  }),
  typed: v.pipe(v.string(), v.regex(/^[\d+]*$/)),
  selected: v.array(v.number()),
})

/** Parsing a stored draft may put its keys in another order, so they are listed here. */
export function isSameDraft(one: Draft, other: Draft): boolean {
  const keys = ['tray', 'pattern', 'dice', 'face', 'single', 'leftOut', 'typed', 'selected']
  return JSON.stringify(one, keys) === JSON.stringify(other, keys)
}
