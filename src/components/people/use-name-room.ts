import type { Ref } from 'vue'
import { MAX_NAME_LENGTH } from '@/domain'
import { useTextShare } from '../base/use-text-share'

/** The most letters that names may have for the `text` to fit on one line, and never fewer than `least`. */
export type NameRoom = (text: (letters: number) => string, least: number) => number

/** Follows the width and the type of a `line`, whose width does not depend on what is in it. */
export const useNameRoom = (line: Readonly<Ref<HTMLElement | null | undefined>>): NameRoom =>
  nameRoom(useTextShare(line))

/** The same for a line that `useTextShare` already follows. */
export function nameRoom(shareOf: (text: string) => number): NameRoom {
  function fits(text: string): boolean {
    const share = shareOf(text)
    return share > 0 && share <= 1
  }
  return (text, least) => {
    const whole = text(Infinity)
    if (whole === text(least)) return least
    if (fits(whole)) return Infinity
    let [low, high] = [least, MAX_NAME_LENGTH]
    while (high - low > 1) {
      const middle = (low + high) >> 1
      if (fits(text(middle))) low = middle
      else high = middle
    }
    return low
  }
}
