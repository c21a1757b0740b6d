// Names that a release has exported, and that have better ones now. Nothing in the app uses them.

import type { Action } from './game/action'
import type { Refused } from './game/refusal'
import type { Undoable } from './log/entry'
import type { PadResult } from './pad/tray'

/** @deprecated Use `Undoable`. */
export type Deed = Undoable

/** @deprecated Use `PadResult`. */
export type Tapped = PadResult

/** @deprecated Use `PadResult | Refused`. */
export type Plan = { ok: true; actions: Action[] } | Refused
