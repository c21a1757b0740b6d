import { useResizeObserver } from '@vueuse/core'
import { shallowRef, type Ref } from 'vue'
import { MAX_NAME_LENGTH } from '@/domain'

/** The most letters that names may have for the `text` to fit on one line, and never fewer than `least`. */
export type NameRoom = (text: (letters: number) => string, least: number) => number

let pen: CanvasRenderingContext2D | null | undefined

/** On a canvas, since to measure the page would lay it out in the middle of a tap. */
function widthIn(font: string, text: string): number {
  pen ??= document.createElement('canvas').getContext('2d')
  if (!pen) return Infinity
  pen.font = font
  // The page gives every digit the same width.
  return pen.measureText(text.replace(/\d/g, '0')).width
}

/** Follows the width and the type of a `line`, whose width does not depend on what is in it. */
export function useNameRoom(line: Readonly<Ref<HTMLElement | null | undefined>>): NameRoom {
  const [width, font] = [shallowRef(0), shallowRef('')]
  useResizeObserver(line, ([entry]) => {
    if (!entry) return
    const { fontWeight, fontSize, fontFamily } = getComputedStyle(entry.target)
    width.value = Math.floor(entry.contentRect.width) - 1
    font.value = `${fontWeight} ${fontSize} ${fontFamily}`
  })
  return (text, least) => {
    const whole = text(Infinity)
    const fits = (cut: string): boolean => width.value > 0 && widthIn(font.value, cut) <= width.value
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
