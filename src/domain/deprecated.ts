// Names that a release has exported, and that have better ones now. Nothing in the app uses them.
// The main entry point re-exports this file, so it must import nothing from strategy or stats.

import type { Action } from './game/action'
import { availablePiggyback } from './game/banking'
import type { Piggyback } from './game/game'
import type { Refused } from './game/refusal'
import type { Undoable } from './log/entry'
import type { PadResult } from './pad/tray'
import { FULL_HAND } from './scoring/dice'

/** @deprecated Use `FULL_HAND`. */
export const DICE = FULL_HAND

/** @deprecated Use `Piggyback`. */
export type Offer = Piggyback

/** @deprecated Use `availablePiggyback`. */
export const openOffer = availablePiggyback

/** @deprecated Use `Undoable`. */
export type Deed = Undoable

/** @deprecated Use `PadResult`. */
export type Tapped = PadResult

/** @deprecated Use `PadResult | Refused`. */
export type Plan = { ok: true; actions: Action[] } | Refused
