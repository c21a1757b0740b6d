import * as v from 'valibot'
import { FACES, MAX_DICE } from '../scoring/dice'
import { ENDINGS, HOT_DICE_MODES, PATTERNS, type Rules } from './rules'

/** The shape of rules that come from outside. `checkRules` judges their values. */
export const RULES_SHAPE: v.GenericSchema<unknown, Rules> = v.object({
  scoring: v.object({
    ofAKind: v.pipe(v.array(v.pipe(v.array(v.number()), v.length(MAX_DICE))), v.length(FACES.length)),
    ...v.entriesFromList(PATTERNS, v.number()),
  }),
  target: v.number(),
  opening: v.number(),
  minimumBank: v.number(),
  hotDice: v.picklist(HOT_DICE_MODES),
  ending: v.picklist(ENDINGS),
  penalty: v.nullable(v.object({ after: v.number(), points: v.number(), floor: v.nullable(v.number()) })),
  piggyback: v.boolean(),
})
