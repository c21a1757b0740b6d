/** In UTF-16 units, as a text field counts. */
export const MAX_NAME_LENGTH = 40

/** Something that draws: no space, control, lone accent, joiner or filler. */
const VISIBLE = /[^\s\p{Cc}\p{Cf}\p{M}\p{Default_Ignorable_Code_Point}]/u

/**
 * A name as it is stored: one form of each accent, and no stray or invisible spacing. It is cut at the
 * limit, as its field would have cut it, since a phone's keyboard can type past that. One with nothing to see is empty.
 */
export function cleanName(typed: string): string {
  const name = typed
    .normalize('NFC')
    .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g, '')
    .replace(/[\s\p{Cc}\u115f\u1160\u2800\u3164\uffa0]+/gu, ' ')
    .trim()
    .slice(0, MAX_NAME_LENGTH)
    .replace(/\p{Cs}$/u, '')
    .trimEnd()
  return VISIBLE.test(name) ? name : ''
}
